"""What a side is shown."""

from collections.abc import Mapping, Sequence
from typing import Literal

from app.common.words import plural, signed
from app.tactical.brief import HUMANS
from app.tactical.picture import Cover, Picture, Tile, Token
from app.tactical.system import Step
from app.tactical.systems.savage_worlds.initiative import card_name, in_order
from app.tactical.systems.savage_worlds.leading import ORDERS
from app.tactical.systems.savage_worlds.options_attack import dice_words
from app.tactical.systems.savage_worlds.planning import planned
from app.tactical.systems.savage_worlds.rules import Gear
from app.tactical.systems.savage_worlds.state import EDGES, OFF_THE_FIELD, POLICIES, Figure
from app.tactical.systems.savage_worlds.view import View

SHAPES: dict[str, Literal["trooper", "alien", "machine", "civilian", "ally"]] = {
    "trooper": "trooper", "alien": "alien", "ally": "ally", "civilian": "civilian",
    "uav": "machine", "ugv": "machine",
}  # fmt: skip


def picture(view: View, given: Sequence[Step]) -> Picture:
    team, own = view.team(view.side), {each.id for each in view.own()}
    tiles = [
        Tile(hex, cover, any(view.in_view(each, hex) for each in team), view.on_objective(hex))
        for hex, cover in view.field.cover.items()
    ]
    tokens = [
        Token(
            each.id, each.name, SHAPES[each.kind], each.hex,
            own=each.side == view.side and each.kind not in ("ally", "civilian"),
            state="down" if not each.able else "shaken" if each.shaken else "able",
            status=", ".join(filter(None, _status(view, each, given, each.id in own))),
            traits=_traits(view, each),
        )
        for each in view.figures
        if each.health not in OFF_THE_FIELD
    ]  # fmt: skip
    loud = [each.hex for each in view.civilians if each.able and each.order != "leave"]
    hindered = [
        h
        for h in view.field.ground
        if any(h.distance(x) <= view.rules.reach.civilians for x in loud)
    ]
    return Picture(tiles, tokens, _notes(view), _legend(view.rules.cover), hindered)


def _legend(cover: Mapping[str, int]) -> dict[Cover, str]:
    return {
        "light": f"{signed(-cover['light'])} to be shot",
        "medium": f"{signed(-cover['medium'])} to be shot; rests a bipod",
        "heavy": f"{signed(-cover['heavy'])} to be shot; rests a bipod",
        "wall": "Stops movement, sight and blasts",
    }


def _notes(view: View) -> list[str]:
    troopers, aliens = view.holders("trooper"), view.holders("alien")
    holder = "the humans hold it" if troopers > aliens else "the humans do not hold it"
    notes = [
        "The humans hold the objective if they end with more troopers than aliens on it, or no "
        f"alien is left. As far as you know, {holder}: {troopers} to {aliens}.",
        "Your cards: "
        + ", ".join(f"{each.name} {card_name(each.card)}" for each in in_order(view.own()))
        + ".",
        "Each action beyond a figure's first costs all of them −2.",
        "An attack's chance is that of a hit, before Bennies. Damage is rolled afterwards.",
    ]
    if view.state.night:
        notes.append("It is night, and sight is short.")
    if any(each.able and each.order != "leave" for each in view.civilians):
        zone = plural(view.rules.reach.civilians, "hex")
        notes.append(f"Each civilian within {zone} costs −1 to every roll.")
    return notes if view.own() else notes[:1]


def _status(view: View, figure: Figure, given: Sequence[Step], own: bool) -> list[str]:
    wounds = f"{figure.wounds} of {plural(figure.capacity, 'wound')}"
    if figure.health == "dying" and figure.side == view.side and figure.kind != "civilian":
        return [f"dying, {plural(figure.rounds_left, 'round')} to live"]
    if not figure.able:
        return [figure.health]
    if figure.kind == "civilian":
        return ["leaving" if figure.order == "leave" else "panicking"]
    words = [
        "Shaken" * bool(figure.shaken),
        wounds,
        f"flying {figure.height}" if figure.height else figure.posture * (figure.kind != "ugv"),
        f"−{view.cover(figure)} to be shot" * bool(view.cover(figure)),
        f"told to {ORDERS[figure.order]}" if figure.kind == "ally" and view.side == HUMANS else "",
        "no operator" * (bool(figure.operator) and not own),
    ]
    return words + (_readiness(view, figure, given) if own else [])


def _readiness(view: View, figure: Figure, given: Sequence[Step]) -> list[str]:
    turn, gun = planned(view, given, figure.id)[1], view.gun(figure)
    bennies = f"{figure.bennies} {'Benny' if figure.bennies == 1 else 'Bennies'}"
    return [
        card_name(figure.card),
        "on overwatch" * bool(figure.watch),
        f"Stealth {figure.stealth}" * bool(figure.stealth),
        "aiming" * figure.aim,
        "bipod set" * figure.bipod,
        "disarmed" * bool(figure.dropped),
        f"−{view.din(figure)} for civilians" * bool(view.din(figure)),
        f"{figure.loaded[figure.hand]}+{figure.spare[figure.hand]} rounds" if gun else "",
        f"{bennies} (to {POLICIES[turn.figure.policy]})".replace("to keep them", "kept")
        * bool(figure.bennies),
        f"{plural(turn.reach(), 'hex')} of movement left",
        f"{turn.actions - 1} actions at −{2 * (turn.actions - 2)}" * (turn.actions > 2),
    ]


def _traits(view: View, figure: Figure) -> str:
    if figure.kind == "civilian":
        return "Blocks sight, and distracts everyone nearby."
    weapon, gear = view.weapon(figure), view.rules.gear
    rest = [gear[key].label for key in figure.gear if key != figure.hand]
    armour = f" ({figure.armour} armour)" * bool(figure.armour)
    parts = [
        f"Toughness {figure.toughness + figure.armour}{armour}, Parry {figure.parry}, "
        f"Pace {figure.pace}",
        trait_words(figure.traits, figure.wild),
        ", ".join(
            [*(EDGES[e][0] for e in figure.edges if e in EDGES), *figure.powers]
        ).capitalize(),
        f"In hand: {gear_words(weapon)}" if weapon else "",
        f"Carries: {', '.join(rest)}" * bool(rest),
        f"Operator: {view.by_id[figure.operator].name}" if figure.operator else "",
    ]
    return ". ".join(filter(None, parts)) + "."


def trait_words(traits: Mapping[str, int], wild: int) -> str:
    named = {**traits, "wild die": wild}
    return ", ".join(
        f"{name.replace('_', ' ').title()} d{die}" for name, die in named.items() if die
    )


def gear_words(gear: Gear) -> str:
    facts = [
        "Strength+" * (gear.slot == "melee") + dice_words(gear.damage, gear.bonus),
        f"range {'/'.join(map(str, gear.ranges))}" * bool(gear.ranges),
        f"ROF {gear.rof}" * (gear.rof > 1),
        f"AP {gear.ap}" * bool(gear.ap),
        f"blast {gear.blast}" * bool(gear.blast),
        f"armour {gear.armour}" * bool(gear.armour),
        *(word for word in gear.keywords if word.lower() not in gear.label.lower()),
    ]
    return f"{gear.label} ({', '.join(filter(None, facts))})" if any(facts) else gear.label
