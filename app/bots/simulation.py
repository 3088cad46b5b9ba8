"""Whole wars between bots, with no database."""

import hashlib
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

from app.bots.play import bot_sheet
from app.engine.desk import desk_of
from app.engine.ruleset import Ruleset
from app.engine.seats import ALIEN
from app.engine.state.world import World
from app.engine.turn import Outcome, Setup, advance, start
from app.maps.boards import generated_board


@dataclass(frozen=True)
class War:
    seed: int
    winner: str  # "humans" or "aliens"
    weeks: int
    hot_since: int | None
    survivors: int  # countries that neither fell nor changed sides


def dice_from(seed: int) -> str:
    """The dice's secret, for a war that is meant to be repeatable."""
    return hashlib.sha256(f"dice:{seed}".encode()).hexdigest()


def begin_war(ruleset: Ruleset, seed: int, countries: int, difficulty: str) -> World:
    board = generated_board(ruleset.public, seed, countries)
    board.difficulty = difficulty
    return start(Setup(board), ruleset, dice_from(seed)).world


def play_phase(world: World, map_seed: int) -> Outcome:
    seats = [ALIEN, *(country.id for country in world.board.living)]
    return advance(world, {seat: bot_sheet(desk_of(world, seat), map_seed) for seat in seats})


def play_war(ruleset: Ruleset, seed: int, countries: int, difficulty: str) -> War:
    world = begin_war(ruleset, seed, countries, difficulty)
    while world.board.winner is None:
        world = play_phase(world, seed).world
    survivors = sum(not nation.sympathizer for nation in world.living)
    return War(seed, world.board.winner, world.board.week, world.board.hot_since, survivors)


def simulate(
    ruleset: Ruleset, games: int, countries: int, seed: int, difficulty: str, jobs: int
) -> Iterator[War]:
    """The wars of `seed` and the seeds after it, in that order however many jobs fight them."""
    play = partial(play_war, ruleset, countries=countries, difficulty=difficulty)
    seeds = range(seed, seed + games)
    if min(jobs, games) <= 1:
        yield from map(play, seeds)
        return
    pool = ProcessPoolExecutor(min(jobs, games))
    try:
        yield from pool.map(play, seeds)
    finally:
        pool.shutdown(cancel_futures=True)  # a caller that stops early need not wait for the rest
