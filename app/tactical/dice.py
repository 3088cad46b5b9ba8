"""A battle's dice. Each round has its own, so what one round showed tells nothing of the next."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """All goes through `roll` to `random()`, the one method that Python keeps stable."""

    def __init__(self, *key: object) -> None:
        self._random = Random(":".join(map(str, key))).random  # a text seed is hashed, by SHA-512

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1

    def pick(self, among: Sequence[T]) -> T:
        return among[self.roll(len(among)) - 1]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.roll(len(left)) - 1) for _ in items]


class RecordedDice(Dice):
    """It keeps each roll's sides and face, so that they can be checked after the war."""

    def __init__(self, *key: object) -> None:
        super().__init__(*key)
        self.rolls: list[tuple[int, int]] = []

    def roll(self, sides: int) -> int:
        self.rolls.append((sides, face := super().roll(sides)))
        return face


def round_dice(seed: str, round: int) -> RecordedDice:
    return RecordedDice(seed, "played", round)
