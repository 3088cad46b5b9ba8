"""Measuring a plan: even battles, ranked against one pool of autoplay's."""

from collections.abc import Iterator
from statistics import mean
from typing import Any

from app.tactical.brief import MOST_FIGURES, Brief, scratch_squad
from app.tactical.ranking import COMPARISONS, Plan, fight, standing
from app.tactical.system import AnySystem

FIGURES = 5  # an infantry squad's
FIELDS = 40  # one field can favour a plan, so there are many
GROUNDS = ["plains", "forest", "city", "hills", "farmland", "desert", "jungle", "tundra"]
TWO_SQUADS = {"troopers": scratch_squad(2 * FIGURES), "aliens": 2 * FIGURES}
ABOARD = TWO_SQUADS | {"site": "mothership", "people": 0, "night": False}
BASE = ["barracks", "laboratory", "hangar", "hangar", "radar", "manufacturing_bay"]
# How each kind of fight differs from one in the field.
FIGHTS: dict[str, dict[str, Any]] = {
    "field": {},
    "large": {"troopers": scratch_squad(MOST_FIGURES), "aliens": MOST_FIGURES},
    "defence": TWO_SQUADS | {"site": "defence", "people": 0, "rooms": BASE},
    "hull": ABOARD,
    "vaults": ABOARD | {"stage": 1},
    "choir": ABOARD | {"stage": 2},
    "captive": TWO_SQUADS | {"aim": "captive"},
    "people": TWO_SQUADS | {"aim": "people", "site": "terror"},
}


def even_battle(number: int, kind: str = "field") -> Brief:
    terrain = GROUNDS[number % len(GROUNDS)]
    return Brief(
        troopers=scratch_squad(FIGURES),
        kits={1: ["medical"]},
        aliens=FIGURES,
        terrain=terrain,
        people=3 * (terrain == "city"),
        night=number % 2 == 1,
    ).model_copy(update=FIGHTS[kind])


def margins(
    system: AnySystem, games: int, seed: int, plan: Plan, pool: bool, kind: str = "field"
) -> Iterator[float]:
    """The pool has the same fields as the plan's battles, and other dice."""
    for game in range(games):
        ground = game * FIELDS // games
        yield fight(system, even_battle(ground, kind), f"{seed}:{ground}", (pool, game), plan)


def mean_die(played: list[float], pool: list[float]) -> float:
    """A tie counts as half, which is what breaking it at random gives."""
    ranks = [standing(each, pool) for each in played]
    return 1 + COMPARISONS * mean(beaten + tied / 2 for beaten, tied in ranks) / len(pool)
