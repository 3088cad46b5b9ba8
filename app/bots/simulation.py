"""Whole wars between bots, with no database."""

import gc
import hashlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from app.bots.pace import Pace, share_researched
from app.bots.play import ORDINARY, bot_sheet
from app.engine.desk import desk_of
from app.engine.events import Event
from app.engine.rules.founding import dealt_position
from app.engine.ruleset import Ruleset
from app.engine.seats import ALIEN
from app.engine.state.board import REACTIONS
from app.engine.state.world import World
from app.engine.turn import Outcome, Setup, advance, start
from app.maps.boards import generated_board

IDLER = 1  # the country


@dataclass(frozen=True)
class Terms:
    """What every war of a simulation shares."""

    countries: int = 6
    difficulty: str = "normal"
    plan: str = ORDINARY
    alien_plan: str = ORDINARY
    one_deadline: bool = False
    idler: bool = False  # the first country sends no orders, and has no doctrine


@dataclass
class Fate:
    """One country's war."""

    style: str
    size: str
    morale: list[float] = field(default_factory=list)  # as each week ended
    ruined_week: int | None = None  # when its population first ran out
    fallen_week: int | None = None
    survived: bool = True  # it ended the war loyal, and with people


@dataclass(frozen=True)
class War:
    seed: int
    winner: str  # "humans" or "aliens"
    weeks: int
    fates: list[Fate]
    public_week: int | None = None
    assault_week: int | None = None  # of the first attack on the mothership that was fought
    pace: Pace = field(default_factory=Pace)
    researched: float = 0


def dice_from(seed: int) -> str:
    """The dice's secret, for a war that is meant to be repeatable."""
    return hashlib.sha256(f"dice:{seed}".encode()).hexdigest()


def begin_war(
    ruleset: Ruleset, seed: int, countries: int, difficulty: str, one_deadline: bool = False
) -> World:
    """Styles and positions move round from seed to seed, so that each meets every size."""
    board, styles = generated_board(ruleset.public, seed, countries), list(ruleset.styles)
    board.difficulty, board.one_deadline = difficulty, one_deadline
    board.public_from, positions = ruleset.length.public_from, {}
    for country in board.countries:
        country.style = styles[(styles.index(country.style) + seed) % len(styles)]
        if position := dealt_position(ruleset, country.id + seed // len(styles)):
            positions[country.id] = position
    return start(Setup(board, positions=positions), ruleset, dice_from(seed)).world


def play_phase(
    world: World,
    map_seed: int,
    plan: str = ORDINARY,
    alien_plan: str = ORDINARY,
    absent: int | None = None,
) -> Outcome:
    plans = {ALIEN: alien_plan} | {c.id: plan for c in world.board.living if c.id != absent}
    return advance(
        world, {seat: bot_sheet(desk_of(world, seat), map_seed, plans[seat]) for seat in plans}
    )


def play_war(ruleset: Ruleset, terms: Terms, seed: int) -> War:
    world = begin_war(ruleset, seed, terms.countries, terms.difficulty, terms.one_deadline)
    if terms.idler:
        world.nation(IDLER).doctrine = None
    fates, assault = [Fate(country.style, country.size) for country in world.board.countries], None
    pace = Pace()
    while world.board.winner is None:
        before, (world, events) = world, _play_week(world, terms, seed, pace)
        pace.note(before, events, world)
        _note(fates, world, before.board.week)
        assault = assault or (before.board.week if pace.stage_odds else None)
    public = world.board.hot_since and world.board.hot_since - 1
    winner, weeks = world.board.winner, world.board.week
    return War(seed, winner, weeks, fates, public, assault, pace, share_researched(world))


def _play_week(world: World, terms: Terms, seed: int, pace: Pace) -> tuple[World, list[Event]]:
    events: list[Event] = []
    while True:
        absent = IDLER if terms.idler else None
        outcome = play_phase(world, seed, terms.plan, terms.alien_plan, absent)
        pace.note_choices(world, outcome.played)
        world = outcome.world
        events += [event for _, event in outcome.events]
        if world.board.phase != REACTIONS:
            return world, events


def _note(fates: list[Fate], world: World, week: int) -> None:
    for fate, nation in zip(fates, world.nations, strict=True):
        fate.morale.append(nation.morale)
        fate.survived = nation.population > 0 and not nation.sympathizer
        if not nation.population:
            fate.ruined_week = fate.ruined_week or week
        if world.board.country(nation.id).fallen:
            fate.fallen_week = fate.fallen_week or week


def simulate(ruleset: Ruleset, terms: Terms, seeds: range, jobs: int) -> Iterator[War]:
    """One war for each seed, in that order however many jobs fight them."""
    play, jobs = partial(play_war, ruleset, terms), min(jobs, len(seeds))
    if jobs <= 1:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_collect_seldom)
    try:
        yield from pool.map(play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)  # a caller that stops early need not wait for the rest


def _collect_seldom() -> None:
    """A war makes few cycles, and at Python's own pace the search for them slows it."""
    gc.freeze()
    gc.set_threshold(50_000)
