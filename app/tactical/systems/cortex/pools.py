"""Dice pools, and ratings that go up and down by die sizes."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from app.tactical.dice import Dice

Pool = list[tuple[str, int]]  # each die's name and sides

SMALLEST, LARGEST = 4, 12
WORST = 18  # a rating counts on past d12, as far as the third degree of panic


def steps_in(rating: int) -> int:
    """None is 0, d4 is 1, d12 is 5."""
    return rating // 2 - 1 if rating else 0


def stepped(rating: int, steps: int) -> int:
    count = steps_in(rating) + steps
    return min(2 * count + 2, WORST) if count > 0 else 0


def worsened(rating: int, die: int) -> int:
    """A larger die replaces a rating. Any other raises it one step."""
    return die if die > rating else stepped(rating, 1)


def written(rating: int) -> str:
    return f"d{rating}" if rating <= LARGEST else f"d12+{(rating - LARGEST) // 2}"


def pool_of(*dice: tuple[str, int]) -> Pool:
    """Without the ratings that a figure lacks."""
    return [(name, sides if sides < LARGEST else LARGEST) for name, sides in dice if sides]


class Roll(NamedTuple):
    pool: Pool
    faces: list[int]
    total: int
    unkept: int  # the sides of the highest die that was not added

    def __str__(self) -> str:
        dice = ", ".join([f"{name} d{sides}" for name, sides in self.pool])
        return f"{dice} rolled {', '.join(map(str, self.faces))} for {self.total}"


def roll(pool: Pool, dice: Dice) -> Roll:
    """A 1 is out of the roll. Between equal faces, the larger die is the one left unkept."""
    faces = [dice.roll(sides) for _, sides in pool]
    live = [(face, -die[1]) for face, die in zip(faces, pool, strict=True) if face > 1]
    live.sort(reverse=True)
    spare = [(face, -less) for face, less in live[2:]]
    total = sum([face for face, _ in live[:2]])
    return Roll(pool, faces, total, max(spare)[1] if spare else SMALLEST)


def chance(pool: Pool, against: Pool) -> Fraction:
    """That the first pool's total is the higher."""
    return _chance(_sizes(pool), _sizes(against))


def _sizes(pool: Pool) -> tuple[int, ...]:
    return tuple(sorted([sides for _, sides in pool]))


@lru_cache(maxsize=8192)
def _chance(pool: tuple[int, ...], against: tuple[int, ...]) -> Fraction:
    ours, theirs = _totals(pool), _totals(against)
    wins = sum(ours[high] * theirs[low] for high in ours for low in theirs if high > low)
    return Fraction(wins, ours.total() * theirs.total())


@lru_cache(maxsize=1024)
def _totals(pool: tuple[int, ...]) -> Counter[int]:
    """The ways to reach each total, found by following the best two faces die by die."""
    pairs = Counter({(0, 0): 1})
    for sides in pool:
        before, pairs = pairs, Counter()
        for (best, second), ways in before.items():
            for face in (0, *range(2, sides + 1)):
                pairs[max(best, face), max(second, min(best, face))] += ways
    totals: Counter[int] = Counter()
    for pair, ways in pairs.items():
        totals[sum(pair)] += ways
    return totals
