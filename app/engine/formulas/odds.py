"""The ground roll and its table, and the air tables."""

import math
from bisect import bisect_right
from fractions import Fraction
from itertools import pairwise

from app.engine.ruleset.public import AirResult, GroundResult, PublicRules

DISASTER = AirResult(aircraft="destroyed")
KILL = AirResult(craft="killed")


def modifier(human: float, alien: float) -> int:
    """What is added to the d100. Both forces are above 0."""
    if human < alien:
        return _percent(human, alien) - 100
    return 100 - _percent(alien, human)


def _percent(part: float, whole: float) -> int:
    return math.floor(100 * Fraction(part) / Fraction(whole) + Fraction(1, 2))


def ground_result(rules: PublicRules, total: int) -> GroundResult:
    return next(row for row in rules.ground.results if row.up_to is None or total <= row.up_to)


def ground_odds(rules: PublicRules, human: float, alien: float) -> list[int]:
    """The percent chance of each row of the table, worst first."""
    totals = [0] * 100
    if human:
        bonus = modifier(human, alien)
        totals = [*range(1 + bonus, 101 + bonus)]
    limits = [row.up_to for row in rules.ground.results if row.up_to is not None]
    at_most = [0, *(bisect_right(totals, limit) for limit in limits), 100]
    return [upper - lower for lower, upper in pairwise(at_most)]


def chance_of(rules: PublicRules, verdict: str, human: float, alien: float) -> int:
    odds = zip(rules.ground.results, ground_odds(rules, human, alien), strict=True)
    return sum(percent for row, percent in odds if row.verdict == verdict)


def air_result(rules: PublicRules, posture: str, total: int) -> AirResult:
    results = rules.air.postures[posture].results
    return DISASTER if total < 1 else KILL if total > len(results) else results[total - 1]


def against_hull(blow: str, hull: str) -> str:
    """What an air result's "damaged" or "crashed" comes to."""
    softened = {
        "sturdy": {"damaged": "shrugged", "crashed": "damaged"},
        "fragile": {"damaged": "crashed"},
    }
    return softened.get(hull, {}).get(blow, blow)
