"""Setting up: the field, the units and their traits."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from string import ascii_uppercase
from typing import Any

from app.common.hexes import Hex
from app.tactical.brief import ALIENS, FIRST_ALIEN, FIRST_OTHER, HUMANS, Brief
from app.tactical.dice import Dice
from app.tactical.field import Rows, lay_field
from app.tactical.interiors import lay_interior, prize_of
from app.tactical.systems.rogue_planet.ground import Ground, ground_of
from app.tactical.systems.rogue_planet.rules import Profile, Rules, Site
from app.tactical.systems.rogue_planet.state import Model, State, Traits
from app.tactical.troopers import Trooper

COLUMNS, ROWS = 13, 17
USUAL_SIDE = 8  # the field widens for more models than this on a side
INDOOR_CLUTTER = 30  # percent
CITY = 3  # people
ANY_SITE = Site(label="the objective", clutter=0)


def set_up(rules: Rules, brief: Brief, dice: Dice) -> State:
    most = max(len(brief.troopers) + brief.tanks, brief.aliens)
    columns = COLUMNS + 2 * (max(0, most - USUAL_SIDE + 3) // 4)
    site, centre = rules.sites.get(brief.site, ANY_SITE), Hex.at(columns // 2, ROWS // 2)
    thicket = rules.thicket("city" if brief.people >= CITY else brief.terrain)
    if brief.indoors:
        site = Site(label=f"the {prize_of(brief).lower()}", clutter=INDOOR_CLUTTER)
        rows = lay_interior(brief, columns, ROWS, dice)
    else:
        rows = lay_field(thicket, columns, ROWS, dice)
    rows = _cluttered(rows, centre.within(rules.objective_radius), site.clutter, dice)
    ground = ground_of(rows, centre, rules.objective_radius, rules.groups.coherency)
    humans, aliens = _humans(rules, brief, centre), _aliens(rules, brief, centre)
    taken: set[Hex] = set()
    _deploy(ground, humans, ROWS - 1, taken)
    _deploy(ground, aliens, 0, taken)
    state = State(rows, centre, humans + aliens, site.label, brief.air_support)
    return replace(state, captive=brief.captive, people=brief.aim == "people")


def _cluttered(rows: Rows, hexes: Sequence[Hex], percent: int, dice: Dice) -> Rows:
    signs = [list(row) for row in rows]
    for hex in hexes:
        if dice.roll(100) <= percent and signs[hex.row][hex.column] == ".":
            signs[hex.row][hex.column] = "+"
    return tuple("".join(row) for row in signs)


def _traits(*profiles: Profile, less: int = 0, **rest: Any) -> Traits:
    return Traits(
        aim=sum(each.aim for each in profiles) - less,
        cq=sum(each.cq for each in profiles) - less,
        defence=sum(each.defence for each in profiles) - less,
        armour=sum(each.armour for each in profiles),
        **rest,
    )


def trooper_traits(rules: Rules, trooper: Trooper, tier: int, **rest: Any) -> Traits:
    profiles = rules.traits.troopers[tier - 1], rules.traits.ranks[trooper.rank]
    wounded = trooper.wounds > 0
    return _traits(*profiles, less=rules.wounds.penalty * wounded, wounded=wounded, **rest)


def _humans(rules: Rules, brief: Brief, hex: Hex) -> list[Model]:
    """The highest rank leads. A squad with medical kit makes the last of the others its Medic."""
    leader = max(brief.troopers, key=lambda trooper: trooper.rank)
    medics = {
        each.squad: each for each in brief.troopers
        if each is not leader and "medical" in brief.kit(each)
    }  # fmt: skip
    models = []
    for number, trooper in enumerate(brief.troopers, 1):
        kit = brief.kit(trooper)
        role = "leader" if trooper is leader else "medic" * (medics.get(trooper.squad) is trooper)
        traits = trooper_traits(
            rules, trooper, brief.tier,
            role=role, ammunition="ammunition" in kit, sight=_sight(rules, brief, "lights" in kit),
        )  # fmt: skip
        models.append(Model(number, trooper.name, HUMANS, hex, traits))
    _form_groups(models, rules.groups.size, "Group")
    profiles = rules.traits.troopers[brief.tier - 1], rules.traits.tank
    tank = _traits(*profiles, role="tank", sight=_sight(rules, brief, lights=True))
    return models + [
        Model(FIRST_OTHER + n, f"Tank {n + 1}", HUMANS, hex, tank) for n in range(brief.tanks)
    ]


def _sight(rules: Rules, brief: Brief, lights: bool) -> int:
    sight = rules.sight
    return sight.day if not brief.night else sight.lights if lights else sight.night


def _aliens(rules: Rules, brief: Brief, hex: Hex) -> list[Model]:
    profile = rules.traits.aliens[brief.alien_tier - 1]
    plain = _traits(profile, sight=rules.sight.aliens_at_night if brief.night else rules.sight.day)
    leader = replace(
        _traits(profile, rules.traits.ranks[rules.alien_leader_rank]),
        role="leader",
        sight=plain.sight,
    )
    models = [
        Model(FIRST_ALIEN + n, f"{brief.species} {n + 1}", ALIENS, hex, plain if n else leader)
        for n in range(brief.aliens)
    ]
    _form_groups(models, rules.groups.size, f"{brief.species} Pack")
    return models


def _form_groups(models: Sequence[Model], size: int, label: str) -> None:
    """One left over is a unit by itself. A Medic stays in, so that its kit costs no strength."""
    plain = [model for model in models if model.traits.role != "leader"]
    for number, first in zip(count(), range(0, len(plain), size)):
        members = plain[first : first + size]
        for member in members if len(members) > 1 else []:
            member.group = f"{label} {ascii_uppercase[number % len(ascii_uppercase)]}"


def _deploy(ground: Ground, models: Sequence[Model], row: int, taken: set[Hex]) -> None:
    """Units stand along their edge, from the middle outwards, with each Group together."""
    units: dict[str | int, list[Model]] = {}
    for model in models:
        units.setdefault(model.unit, []).append(model)
    middle = ground.centre.column
    for number, unit in enumerate(sorted(units.values(), key=len, reverse=True)):
        aside = 3 * ((number + 1) // 2) * (-1) ** number
        near = ground.field.walks(Hex.at((middle + aside) % (2 * middle + 1), row))
        for model in unit:
            model.hex = next(hex for hex in near if hex not in taken)
            taken.add(model.hex)
            near = ground.field.walks(unit[0].hex)
