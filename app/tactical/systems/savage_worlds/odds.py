"""Exact chances, with dice that ace."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

Mods = list[tuple[int, str]]  # each with its reason

BASE, RAISE = 4, 4


@dataclass(slots=True)
class Check:
    """A trait roll that is yet to be made."""

    die: int
    wild: int
    mods: Mods
    need: int = BASE

    @property
    def short(self) -> int:
        """What a die must show."""
        return self.need - sum(value for value, _ in self.mods)

    def chance(self, raises: int = 0) -> float:
        return _chance(self.die, self.wild, self.short + RAISE * raises)


def wins(total: int, need: int) -> int:
    """None for a failure, one for a success, and one more for each raise."""
    return max(0, (total - need) // RAISE + 1)


@cache
def die_reaches(sides: int, need: int) -> Fraction:
    if need <= sides:
        return Fraction(sides - max(need, 1) + 1, sides)
    return die_reaches(sides, need - sides) / sides


def trait_reaches(die: int, wild: int, need: int) -> Fraction:
    wild_fails = 1 - die_reaches(wild, need) if wild else 1
    return 1 - (1 - die_reaches(die, need)) * wild_fails


@cache
def _chance(die: int, wild: int, need: int) -> float:
    return float(trait_reaches(die, wild, need))


@cache
def sum_reaches(dice: tuple[int, ...], need: int) -> Fraction:
    if need <= len(dice) or not dice:
        return Fraction(need <= len(dice))
    first, rest = dice[0], dice[1:]
    return die_reaches(first, need) + sum(
        (die_reaches(first, face) - die_reaches(first, face + 1)) * sum_reaches(rest, need - face)
        for face in range(1, need)
    )


def beats(check: Check, other: Check) -> float:
    """The chance of a contest, which a tie loses. What lies beyond 60 is too small to show."""
    lead = (check.need - check.short) - (other.need - other.short)
    return sum(
        (_chance(other.die, other.wild, face) - _chance(other.die, other.wild, face + 1))
        * _chance(check.die, check.wild, face + 1 - lead)
        for face in range(1, 60)
    )


@cache
def harm(die: int, wild: int, short: int, dice: tuple[int, ...], gap: int, shaken: bool) -> float:
    """About how many wounds an attack is worth, with Shaken as half of one. `gap` is what its
    damage dice must reach."""
    worths = (0.9, 0.1, 0.7) if shaken else (0.5, 0.6, 0.7)
    total = 0.0
    for raises in range(3):
        hit = _chance(die, wild, short + RAISE * raises)
        hit -= _chance(die, wild, short + RAISE * (raises + 1)) if raises < 2 else 0
        for step, worth in enumerate(worths):
            total += hit * worth * float(sum_reaches(dice + (6,) * raises, gap + RAISE * step))
    return total
