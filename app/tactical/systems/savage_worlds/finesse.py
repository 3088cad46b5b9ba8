"""Autoplay's finer choices: blades, called shots, lying prone, bipods, overwatch and Bennies."""

from dataclasses import replace

from app.tactical.systems.savage_worlds import attacks, leading
from app.tactical.systems.savage_worlds.readying import load, may_rest_bipod
from app.tactical.systems.savage_worlds.rules import Gear
from app.tactical.systems.savage_worlds.scene import has_mind
from app.tactical.systems.savage_worlds.state import FIGHTERS, Figure
from app.tactical.systems.savage_worlds.turn import Turn
from app.tactical.systems.savage_worlds.view import View

POOR_SHOT = 0.15  # in wounds. Nearly anything else is a better use of an action.
GOOD_SHOT = 3 * POOR_SHOT
CLEARLY = 1.25  # times as good, to be worth a change of weapon
LAMED = 0.5  # for an enemy that must close to do harm
DISARMED = 0.5  # it costs an action, much as being Shaken does


def blade(view: View, figure: Figure) -> str:
    """Its best melee weapon, if it carries any."""
    gear = view.rules.gear
    keys = [key for key in figure.gear if gear[key].slot == "melee" and key != figure.dropped]
    return max(keys, key=lambda k: sum(gear[k].damage) / 2 + gear[k].bonus + gear[k].ap, default="")


def best_call(
    view: View, turn: Turn, gun: Gear, worth: float, target: Figure, how: str
) -> tuple[float, str]:
    """The part to aim at, if any beats a plain shot of that worth, and what the shot is then
    worth. Armour makes the head or the arm pay, and the leg slows one that has no gun."""
    if gun.blast or not has_mind(target):
        return worth, ""
    worths = {"": worth}

    def limb(part: str, trait: str, prize: float) -> float:
        shot = attacks.shot(view, turn, gun, target, how, part)
        return shot.worth(target) + prize * shot.chance * (1 - view.check(target, trait).chance())

    if target.armour > gun.ap:
        worths["head"] = attacks.shot(view, turn, gun, target, how, "head").worth(target)
        if target.hand:
            worths["arm"] = limb("arm", "strength", DISARMED)
    weapon = view.weapon(target)
    if weapon and weapon.slot == "melee" and turn.figure.hex.distance(target.hex) > target.pace:
        worths["leg"] = limb("leg", "vigor", LAMED)
    part = max(worths, key=worths.__getitem__)
    return worths[part], part


def should_lie(view: View, turn: Turn) -> bool:
    """Where it means to stay, with poor cover, and no enemy near enough to walk up and strike."""
    figure = turn.figure
    if figure.kind not in FIGHTERS or view.shelter(figure.hex) >= view.rules.postures["prone"]:
        return False
    if turn.moved and not view.on_objective(figure.hex):
        return False
    foes = [each for each in view.foes(figure) if not each.height]
    return bool(foes) and all(figure.hex.distance(each.hex) > each.pace + 1 for each in foes)


def bipod_pays(view: View, turn: Turn, gun: Gear, worth: float) -> bool:
    """Two shots from it must beat three without, and there must be time for them."""
    figure = turn.figure
    if figure.bipod or turn.moved or view.state.round > view.rules.rounds - 2:
        return False
    if not may_rest_bipod(view, figure):
        return False
    rested = Turn(replace(figure, bipod=True), 0)
    best = attacks.best_shot(view, rested, gun, attacks.tactics(rested.figure, gun))
    return best is not None and 2 * best[0] > 3 * worth


def contingency(view: View, turn: Turn, gun: Gear, target: Figure) -> str:
    """What to hold fire for, in place of a poor shot at the target."""
    figure, state = turn.figure, view.state
    if state.round >= view.rules.rounds - 1 and view.in_view(figure, state.objective):
        return "objective" * (not view.on_objective(target.hex))
    span = figure.hex.distance(target.hex)
    if gun.ranges[0] < span <= gun.ranges[0] + target.pace:
        return "close"
    return "attacks" * any(each.shaken for each in leading.teammates(view, figure))


def benny_policy(view: View, figure: Figure) -> str:
    """A change, if one is due. Bennies are no use after the last round; before it, the wounded
    keep their last to soak with. One that a player has changed is left alone."""
    if figure.policy != "shake" or not figure.bennies:
        return ""
    if view.state.round == view.rules.rounds:
        return "reroll"
    return "soak" * (figure.bennies == 1 and figure.wounds > 0)


def reload_and_fire(view: View, turn: Turn, gun: Gear) -> bool:
    """Whether a shot is still worth having with the penalty for two actions."""
    figure = turn.figure.copy()
    load(figure, gun)
    hurried = Turn(figure, turn.left, actions=2, moved=turn.moved)
    best = attacks.best_shot(view, hurried, gun, attacks.tactics(figure, gun))
    return best is not None and best[0] > POOR_SHOT


def shot_of(view: View, figure: Figure) -> tuple[float, Figure, str] | None:
    gun = view.gun(figure)
    if not gun:
        return None
    return attacks.best_shot(view, Turn(figure, 0), gun, attacks.tactics(figure, gun))


def outshoots(view: View, figure: Figure, key: str) -> bool:
    """Whether that gun would do clearly more from here than the one in hand."""
    if key == figure.hand or view.rules.gear[key].blast:
        return False
    held, other = shot_of(view, figure), shot_of(view, replace(figure, hand=key, bipod=False))
    return other is not None and other[0] > CLEARLY * (held[0] if held else 0)


def blade_pays(view: View, turn: Turn) -> bool:
    """It has bought a blade, and a blow on an enemy within a walk beats its best shot."""
    figure, key = turn.figure, blade(view, turn.figure)
    if key not in figure.bought:
        return False
    steps, armed = view.field.walks(figure.hex), Turn(replace(figure, hand=key), 0)
    near = [f for f in view.foes(figure) if not f.height and steps[f.hex] <= turn.reach() + 1]
    blows = [attacks.blow(view, armed, foe, wild=True).worth(foe) for foe in near]
    shot = shot_of(view, figure)
    return max(blows, default=0) > CLEARLY * (shot[0] if shot else 0)
