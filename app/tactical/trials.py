"""Measuring a plan: even battles, ranked against one pool of autoplay's."""

from collections.abc import Iterator
from statistics import mean

from app.tactical.brief import Brief, scratch_squad
from app.tactical.ranking import COMPARISONS, Plan, fight, standing
from app.tactical.system import AnySystem

FIGURES = 5  # an infantry squad's
FIELDS = 40  # one field can favour a plan, so there are many
GROUNDS = ["plains", "forest", "city", "hills", "farmland", "desert", "jungle", "tundra"]


def even_battle(number: int) -> Brief:
    terrain = GROUNDS[number % len(GROUNDS)]
    return Brief(
        troopers=scratch_squad(FIGURES),
        kits={1: ["medical"]},
        aliens=FIGURES,
        terrain=terrain,
        people=3 * (terrain == "city"),
        night=number % 2 == 1,
    )


def margins(system: AnySystem, games: int, seed: int, plan: Plan, pool: bool) -> Iterator[float]:
    """The pool has the same fields as the plan's battles, and other dice."""
    for game in range(games):
        ground = game * FIELDS // games
        yield fight(system, even_battle(ground), f"{seed}:{ground}", (pool, game), plan)


def mean_die(played: list[float], pool: list[float]) -> float:
    """A tie counts as half, which is what breaking it at random gives."""
    ranks = [standing(each, pool) for each in played]
    return 1 + COMPARISONS * mean(beaten + tied / 2 for beaten, tied in ranks) / len(pool)
