"""Laying the zones and putting the figures on them."""

from collections.abc import Iterator
from itertools import cycle

from app.common.hexes import Hex
from app.tactical.brief import ALIENS, FIRST_ALIEN, FIRST_OTHER, HUMANS, Brief
from app.tactical.dice import Dice
from app.tactical.field import SIGNS
from app.tactical.interiors import CORRIDORS, prize_of, zones_of
from app.tactical.picture import Cover
from app.tactical.systems.cortex.pools import LARGEST, SMALLEST, stepped
from app.tactical.systems.cortex.rules import Rules
from app.tactical.systems.cortex.state import Figure, State
from app.tactical.troopers import Trooper

ROWS = 5


def set_up(rules: Rules, brief: Brief, dice: Dice) -> State:
    crowd = len(brief.troopers) + brief.tanks + brief.aliens
    columns = 3 if crowd <= 6 else 4 if crowd <= 20 else 5
    state = _ground(rules, brief, columns, dice)
    # Both sides fill their back row from the middle outwards.
    order = sorted(range(columns), key=lambda column: abs(column - state.objective.column))
    south, north = (cycle([Hex.at(column, row) for column in order[:3]]) for row in (ROWS - 1, 0))
    state.figures = [
        *(_trooper(rules, brief, n, each, next(south)) for n, each in enumerate(brief.troopers, 1)),
        *(_alien(rules, brief, n, next(north)) for n in range(brief.aliens)),
        *(_tank(rules, n, next(south)) for n in range(brief.tanks)),
        *_civilians(rules, brief, state, dice),
    ]
    for figure in state.figures:
        if figure.kind != "civilian":
            figure.tus = rules.tus_of(figure.rank)
            figure.sight = figure.sight or (rules.night_sight if brief.night else rules.day_sight)
    return state


def _ground(rules: Rules, brief: Brief, columns: int, dice: Dice) -> State:
    """Zones are dealt like cards, so every kind turns up before any is repeated."""
    kinds: list[tuple[str, Cover]] = list(rules.zones.get(brief.terrain, rules.usual_zones).items())
    prize = rules.objectives.get(brief.site, "Objective")
    if brief.indoors:
        kinds, prize = zones_of(brief), prize_of(brief)
    deck = [kind for _ in range(0, columns * ROWS, len(kinds)) for kind in dice.shuffled(kinds)]
    if brief.site == "defence":  # no room is there twice
        deck = dice.shuffled((kinds + CORRIDORS * columns * ROWS)[: columns * ROWS])
    zones = {Hex.at(column, row): deck.pop(0) for row in range(ROWS) for column in range(columns)}
    objective = Hex.at(dice.roll(columns - 2), ROWS // 2)
    zones[objective] = (prize, rules.objective_cover)
    rows = tuple(
        "".join(SIGNS[zones[Hex.at(column, row)][1]] for column in range(columns))
        for row in range(ROWS)
    )
    names = {zone: name for zone, (name, _) in zones.items()}
    return State(rows, names, objective, [], brief.night, brief.air_support, captive=brief.captive)


def rank_die(trooper: Trooper) -> int:
    return min(stepped(SMALLEST, trooper.rank), LARGEST)


def _trooper(rules: Rules, brief: Brief, number: int, trooper: Trooper, zone: Hex) -> Figure:
    """However bad the last battle was, a trooper starts this one awake and in hand."""
    tier, kit = rules.troopers[brief.tier - 1], brief.kit(trooper)
    shaken = max(stepped(0, trooper.shaken), rules.night_shaken * brief.night)
    return Figure(
        number, trooper.name, HUMANS, "trooper", zone, rank_die(trooper), tier.soldier, tier.agent,
        inquisitive=tier.inquisitive,
        weapon=min(stepped(tier.weapon, rules.ammunition_steps * ("ammunition" in kit)), LARGEST),
        medikit="medical" in kit,
        sight=rules.day_sight * ("lights" in kit),
        wounded=min(stepped(0, trooper.wounds), tier.soldier),
        shaken=min(shaken, tier.agent),
    )  # fmt: skip


def _alien(rules: Rules, brief: Brief, number: int, zone: Hex) -> Figure:
    tier = rules.aliens[brief.alien_tier - 1]
    rank = rules.alien_ranks[number % len(rules.alien_ranks)]
    return Figure(
        FIRST_ALIEN + number, f"{brief.species} {number + 1}", ALIENS, "alien", zone, rank,
        tier.alien, tier.alien, weapon=tier.weapon, dread=tier.dread,
    )  # fmt: skip


def _tank(rules: Rules, number: int, zone: Hex) -> Figure:
    tank, name = rules.tank, f"Tank {number + 1}"
    return Figure(
        FIRST_OTHER + number, name, HUMANS, "machine", zone, tank.rank, tank.soldier,
        weapon=tank.weapon,
    )  # fmt: skip


def _civilians(rules: Rules, brief: Brief, state: State, dice: Dice) -> Iterator[Figure]:
    between_the_lines = [zone for zone in state.names if 0 < zone.row < ROWS - 1]
    for number in range(rules.civilians if brief.site == "terror" else 0):
        yield Figure(
            FIRST_OTHER + brief.tanks + number, f"Civilian {number + 1}", HUMANS, "civilian",
            dice.pick(between_the_lines), 0, rules.civilian_die, in_cover=True,
        )  # fmt: skip
