"""What autoplay does with a figure's action."""

from collections.abc import Sequence

from app.tactical.system import Step
from app.tactical.systems.savage_worlds import aid, attacks, blasts, command, finesse, wits
from app.tactical.systems.savage_worlds.finesse import GOOD_SHOT, POOR_SHOT
from app.tactical.systems.savage_worlds.readying import may_draw, may_rest_bipod, take_in_hand
from app.tactical.systems.savage_worlds.rules import Gear
from app.tactical.systems.savage_worlds.scene import has_mind
from app.tactical.systems.savage_worlds.state import FIGHTERS, Figure
from app.tactical.systems.savage_worlds.turn import Turn
from app.tactical.systems.savage_worlds.view import View


def must_close(view: View, figure: Figure) -> bool:
    """It has no ammunition, and a melee weapon or no gun at all."""
    if any(figure.loaded[key] + figure.spare[key] for key in figure.loaded):
        return False
    return bool(finesse.blade(view, figure)) or not view.gun(figure)


def arm(view: View, turn: Turn, charging: bool = False) -> list[Step]:
    """Take the best gun that has ammunition: one that stuns while a captive is wanted, or a
    launcher if its blast would catch a crowd. For a charge, take a melee weapon while it can
    still be drawn."""
    figure, gear = turn.figure, view.rules.gear
    stunning = view.wants_captive and not view.captives()

    def merit(key: str) -> tuple[int, ...]:
        gun = gear[key]
        ready = figure.loaded[key] > 0 or "Combat Reload" in gun.keywords
        fit = not gun.blast or (ready and _crowd(view, figure, gun) > 1)
        own, primary = key in figure.bought, gun.slot == "primary"
        stuns = "Non-Lethal" in gun.keywords
        useless = stuns and not _in_range(view, figure, gun)
        kept = key == figure.hand and (own or primary) and not useless  # as a player drew it
        return (
            stunning and stuns and not useless,
            fit,
            gun.blast,
            own and finesse.outshoots(view, figure, key),
            kept,
            primary,
            own,
            gun.price,
        )

    keys = [k for k in figure.loaded if figure.loaded[k] + figure.spare[k] and k != figure.dropped]
    blade = finesse.blade(view, figure) if charging else ""
    best = blade or max(keys, key=merit, default=figure.hand)
    if best == figure.hand or (figure.dropped and not figure.hand):
        return []
    take_in_hand(figure, best)
    return [Step(figure.id, "draw", how=best)]


def _in_range(view: View, figure: Figure, gun: Gear) -> bool:
    return any(figure.hex.distance(each.hex) <= gun.ranges[1] for each in view.targets(figure))


def _crowd(view: View, figure: Figure, weapon: Gear) -> int:
    """The most enemies that a blast on one of them would catch, at short range."""
    near = [f for f in view.targets(figure) if figure.hex.distance(f.hex) <= weapon.ranges[0]]
    return max((blasts.blast_worth(view, figure, f.hex, weapon.blast) for f in near), default=0)


def brawl(view: View, turn: Turn, foes: list[Figure], stance: str) -> list[Step]:
    """A pistol if there is one; a wild attack, unless outnumbered; a trick on the unhittable."""
    figure, id = turn.figure, turn.figure.id
    if stance == "hide":
        return [Step(id, "defend")]
    target, weapon = min(foes, key=lambda each: (not each.shaken, each.parry)), view.weapon(figure)
    for key, rounds in figure.loaded.items() if not weapon or weapon.slot != "melee" else ():
        if rounds and "Pistol" in view.rules.gear[key].keywords and may_draw(view, figure, key):
            return [Step(id, "draw", how=key)] * (key != figure.hand) + [Step(id, "shoot")]
    if attacks.blow(view, turn, target, wild=True).worth(target) < POOR_SHOT and has_mind(target):
        return [Step(id, "trick", target.id, how=_wiliest(figure, target))]
    return [Step(id, "strike", target.id, how="wild" * (len(foes) == 1))]


def _wiliest(figure: Figure, target: Figure) -> str:
    return max(
        ("agility", "smarts"), key=lambda t: figure.traits.get(t, 0) - target.traits.get(t, 0)
    )


def duty(view: View, turn: Turn, steps: Sequence[Step], stance: str) -> Step | None:
    """What comes before fighting: a dropped weapon, and the fallen within reach."""
    figure = turn.figure
    if figure.dropped and stance in ("auto", "hold"):
        return Step(figure.id, "pick_up")
    if stance != "auto" or figure.kind != "trooper" or figure.shaken:
        return None
    tended = {step.target for step in steps if step.do in aid.NEEDS}
    lull = not view.foes(figure)  # in which a wound that has felled nobody is worth seeing to
    for do in ("mend", "stabilise") if any(each.wounds for each in view.figures) else ():
        for each in aid.patients(view, figure, do):
            near = view.field.walks(figure.hex)[each.hex] <= turn.reach() + 1
            urgent = do == "mend" or each.rounds_left <= 2 or lull
            if near and urgent and (lull or not each.able) and each.id not in tended:
                return Step(figure.id, do, each.id)
    return None


def shoot(view: View, turn: Turn) -> list[Step]:
    """At whoever is best by then. With nobody in sight, that becomes overwatch if it can."""
    figure, gun = turn.figure, view.gun(turn.figure)
    if not gun:
        return []
    if not attacks.tactics(figure, gun):
        if not figure.spare[figure.hand]:
            return []
        fires = not view.engaging(figure) and finesse.reload_and_fire(view, turn, gun)
        return [Step(figure.id, "reload")] + [Step(figure.id, "shoot")] * fires
    if view.engaging(figure) and "Pistol" not in gun.keywords:
        return [Step(figure.id, "strike")]
    return [Step(figure.id, "shoot")]


def act(view: View, turn: Turn, steps: Sequence[Step], stance: str) -> list[Step]:
    """From where the figure's move has put it."""
    figure, gun = turn.figure, view.gun(turn.figure)
    if any(step.do == "ugv_watch" and step.target == figure.id for step in steps):
        return []
    if not gun or figure.kind not in FIGHTERS or view.engaging(figure):
        return shoot(view, turn)
    best = attacks.best_shot(view, turn, gun, attacks.tactics(figure, gun))
    worth, part = finesse.best_call(view, turn, gun, *best) if best else (0, "")
    special = _blast(view, turn, gun, worth) or _power(view, figure, worth)
    if not special and stance == "auto" and figure.kind == "trooper" and worth <= GOOD_SHOT:
        special = command.word_to_others(view, figure, steps)
    if not special and finesse.bipod_pays(view, turn, gun, worth):
        special = Step(figure.id, "bipod")
    if not special and worth < POOR_SHOT and figure.loaded[figure.hand]:
        special = _instead(view, turn, gun, steps, best[1] if best else None)
    if special:
        return [special]
    return [Step(figure.id, "call", how=part)] * bool(part) + shoot(view, turn)


def _blast(view: View, turn: Turn, gun: Gear, worth: float) -> Step | None:
    figure, gear = turn.figure, view.rules.gear
    if blasts.may_airburst(figure, gun):
        hex = blasts.best_burst(view, figure, gun)
        return Step(figure.id, "airburst", place=hex) if hex else None
    # A grenade is kept for a crowd, unless the gun is doing little or the battle is ending.
    spare = worth < POOR_SHOT or view.state.round >= view.rules.rounds - 1
    for key in sorted(dict.fromkeys(figure.gear), key=lambda key: -sum(gear[key].damage)):
        if gear[key].slot == "expendable" and _crowd(view, figure, gear[key]) > (not spare):
            return Step(figure.id, "throw", how=key)
    return None


def _power(view: View, figure: Figure, worth: float) -> Step | None:
    if "panic" in figure.powers:
        steady = [each for each in wits.minds(view, figure, view.rules.voice) if not each.shaken]
        if len(steady) / 5 > worth:
            return Step(figure.id, "panic")
    if "psionics" in figure.powers and worth < GOOD_SHOT:
        for each in wits.minds(view, figure, figure.sight):
            if not each.shaken:
                return Step(figure.id, "psionics", each.id)
    return None


def _instead(
    view: View, turn: Turn, gun: Gear, steps: Sequence[Step], target: Figure | None
) -> Step | None:
    """With a poor shot, or none."""
    figure, id = turn.figure, turn.figure.id
    for each in view.near(figure.hex, 1):
        if each.shaken and each.id != id and each.side == figure.side and each.kind in FIGHTERS:
            return Step(id, "rally" if "healing" in figure.traits else "help", each.id)
    if may_rest_bipod(view, figure) and not figure.bipod and not turn.moved:
        return Step(id, "bipod")
    if target:
        return _harry(view, turn, gun, target)
    if figure.spare[figure.hand] and figure.loaded[figure.hand] < gun.shots / 3:
        return Step(id, "reload")
    for each in view.team(view.side):
        if each.operator == id and all(step.figure != each.id for step in steps):
            return None if view.foes(figure) else Step(id, "ugv_watch", each.id, how="any")
    return command.tactics(view, figure)


def _harry(view: View, turn: Turn, gun: Gear, target: Figure) -> Step | None:
    figure = turn.figure
    if not target.height and attacks.may_suppress(figure, gun):
        crowd = blasts.blast_worth(view, figure, target.hex, view.rules.reach.suppression)
        if crowd > 1 and blasts.may_aim_at(view, figure, gun, target.hex):
            return Step(figure.id, "suppress", place=target.hex)
    for skill in wits.JEERS:
        if skill in figure.traits and target in wits.minds(view, figure, view.rules.voice):
            return Step(figure.id, "jeer", target.id, how=skill)
    if not (figure.aim or turn.moved):
        return Step(figure.id, "aim")
    watch = (
        finesse.contingency(view, turn, gun, target) if turn.may_watch and not figure.aim else ""
    )
    return Step(figure.id, "overwatch", how=watch) if watch else None
