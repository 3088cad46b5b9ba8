"""The engine's doors, and the week as lists of steps."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field

from app.common.hexes import Hex
from app.common.refusal import Refusal
from app.engine.acts import Act
from app.engine.dice import Roll, seal
from app.engine.doctrine.pledges import post_pledges
from app.engine.doctrine.supplies import issue_supplies
from app.engine.events import Event
from app.engine.intake import take_orders
from app.engine.orders import Order
from app.engine.resolution import Faces, Played, Resolution
from app.engine.rules import (
    aid,
    air_combat,
    arrivals,
    battles,
    bribes,
    calls,
    card_draws,
    construction,
    deals,
    deployments,
    detection,
    dilemmas,
    endings,
    engagements,
    evolution,
    flights,
    founding,
    goals,
    going_public,
    hive,
    invasions,
    leads,
    leverage,
    manufacturing,
    missions,
    morale,
    mothership,
    objectives,
    orbit,
    paper,
    raids,
    research,
    sharing,
    sympathizers,
    upkeep,
    weekly,
    witch_hunts,
)
from app.engine.ruleset import Ruleset
from app.engine.seats import SeatNumber
from app.engine.sheets import Line
from app.engine.state.board import BATTLES, ORDERS, OVER, REACTIONS, Board
from app.engine.state.hive import Hive
from app.engine.state.secrets import Secrets
from app.engine.state.world import World

Step = Callable[[Resolution], None]

WAR_BEGINS: list[Step] = [
    research.roll_costs,
    objectives.brief,
    evolution.inherit,
    hive.read_countries,
]
WEEK_OPENS: list[Step] = [
    hive.feed_hive,
    goals.reward,
    evolution.grow,
    goals.offer_goals,
    leads.open_leads,
    mothership.share_its_position,
    mothership.fix_its_force,
    battles.muster_troopers,
    issue_supplies,
    post_pledges,
    paper.go_to_press,
    card_draws.draw_cards,
]
ORDERS_TAKEN: list[Step] = [  # in any phase
    deals.carry_deals,
    calls.carry_calls,
]
ORDERS_CLOSE: list[Step] = [
    leverage.choose_defaults,
    bribes.take_bribes,
    sympathizers.exchange_vows,
    invasions.announce,
    flights.fly,
    detection.sweep,
    sharing.pass_on_sightings,
    air_combat.break_off_chases,
    air_combat.land,
    detection.report_contacts,
    air_combat.catch_in_the_air,
    detection.update_contacts,
    deployments.recall_the_lost,
]
REACTIONS_CLOSE: list[Step] = [
    sympathizers.exchange_vows,
    air_combat.fight_in_the_air,
]
BATTLES_OPEN: list[Step] = [
    battles.muster_troopers,
    battles.join_battles,
]
WEEK_CLOSES: list[Step] = [
    invasions.call_off_invasions,
    orbit.fight_in_orbit,
    engagements.fight_on_the_ground,
    raids.fight_raids,
    invasions.fight_invasions,
    missions.carry_out_missions,
    detection.update_contacts,
    deployments.come_home,
    detection.forget_old_news,
    battles.stand_easy,
    dilemmas.settle_dilemmas,
    morale.settle_morale,
    upkeep.settle_accounts,
    research.research,
    manufacturing.manufacture,
    upkeep.grow,
    aid.deliver_aid,
    deals.settle_deals,
    calls.close_calls,
    sympathizers.deliver_gifts,
    arrivals.deliver,
    construction.finish_dismantling,
    arrivals.recover,
    objectives.train,
    objectives.check_objectives,
    sympathizers.check_errands,
    going_public.go_public,
    witch_hunts.hunt,
    weekly.report_week,
    endings.fall,
    bribes.carry_bribes,
    endings.decide_the_war,
    hive.read_countries,
]


@dataclass(frozen=True)
class Setup:
    board: Board
    first_bases: Mapping[int, Hex] = field(default_factory=dict)  # the capital if not given
    positions: Mapping[int, str] = field(default_factory=dict)  # dealt in turn if not given
    with_doctrine: Collection[int] = ()  # with one deadline, every country has one


@dataclass(frozen=True)
class Outcome:
    world: World
    events: list[tuple[int, Event]]  # each with its week
    rolls: list[Roll]
    played: dict[SeatNumber, list[Line]]
    results: dict[str, Faces] = field(default_factory=dict)  # that the GM could set, by roll


def start(setup: Setup, ruleset: Ruleset, seed: str) -> Outcome:
    """`seed` is the secret behind every die: 256 bits, as hexadecimal."""
    board = setup.board.clone()
    board.seal = seal(seed)
    res = Resolution(World(ruleset, board, [], Hive(), Secrets(dice=seed)))
    for country in board.countries:
        hex = setup.first_bases.get(country.id) or board.atlas.capital(country.id)
        founding.found_nation(res, country.id, hex, setup.positions.get(country.id))
        if board.one_deadline or country.id in setup.with_doctrine:
            founding.adopt_doctrine(res, country.id)
    events = _run(res, WAR_BEGINS + WEEK_OPENS)
    return Outcome(res.world, events, res.rolls, {})


def advance(
    world: World, sheets: Mapping[SeatNumber, Sequence[Order]], fought: Played | None = None
) -> Outcome:
    """End the phase. A seat that is missing from `sheets` sent nothing, and a fight that is
    missing from `fought` is rolled."""
    if world.board.phase == OVER:
        raise Refusal("The war is over.")
    res = Resolution(world.clone(), battles=fought or {})
    board = res.board
    played = _end_phase(res, sheets)
    if board.phase == REACTIONS and board.one_deadline:
        for seat, lines in _end_phase(res, {}).items():
            played.setdefault(seat, []).extend(lines)
    res.world.secrets.fixed = []
    events = _run(res, [])
    if board.phase == ORDERS:
        board.week += 1
        events += _run(res, WEEK_OPENS)
    elif board.phase == OVER:
        events += [(week + 1, each) for week, each in _run(res, [paper.go_to_press])]
    return Outcome(res.world, events, res.rolls, played, res.results)


def after_orders(world: World, sheets: Mapping[SeatNumber, Sequence[Order]]) -> World:
    """As it is when doctrine acts, which with one deadline is never stored."""
    res = Resolution(world.clone())
    _end_phase(res, sheets)
    return res.world


def _end_phase(
    res: Resolution, sheets: Mapping[SeatNumber, Sequence[Order]]
) -> dict[SeatNumber, list[Line]]:
    board = res.board
    if board.phase == ORDERS:
        weekly.open_books(res)
    played = take_orders(res, sheets)
    steps, following = _closing(board)
    for step in ORDERS_TAKEN + steps:
        step(res)
    board.phase = OVER if board.winner else following
    return played


def _closing(board: Board) -> tuple[list[Step], str]:
    """The steps that end the open phase, and the phase that follows."""
    if board.phase == ORDERS:
        return ORDERS_CLOSE + [deployments.recall_the_idle] * board.one_deadline, REACTIONS
    if board.phase == BATTLES:
        return WEEK_CLOSES, ORDERS
    if board.tactics:
        return REACTIONS_CLOSE + BATTLES_OPEN, BATTLES
    return REACTIONS_CLOSE + WEEK_CLOSES, ORDERS


def amend(world: World, act: Act) -> Outcome:
    """Change the world within a phase."""
    res = Resolution(world.clone())
    return Outcome(res.world, _run(res, [act.apply]), res.rolls, {})


def _run(res: Resolution, steps: Sequence[Step]) -> list[tuple[int, Event]]:
    for step in steps:
        step(res)
    events, res.events = res.events, []
    return [(res.week, event) for event in events]
