"""The truth of a battle, as it is stored."""

from dataclasses import dataclass
from typing import Literal

from app.common.hexes import Hex
from app.tactical.brief import Side
from app.tactical.field import Rows

Condition = Literal["able", "disabled", "removed"]


@dataclass(frozen=True, slots=True)
class Traits:
    """Fixed for the battle. They follow from the brief, so both sides may know them."""

    aim: int = 0
    cq: int = 0
    defence: int = 0
    armour: int = 0
    sight: int = 1
    role: Literal["", "leader", "medic", "tank"] = ""
    ammunition: bool = False
    wounded: bool = False


@dataclass(slots=True)
class Model:
    id: int
    name: str
    side: Side
    hex: Hex
    traits: Traits
    group: str = ""  # its Group's name
    condition: Condition = "able"
    astray: bool = False  # revived away from its Group, under the stragglers rule

    @property
    def unit(self) -> str | int:
        """The same for all who act together."""
        return self.id if self.astray else self.group or self.id

    def copy(self) -> "Model":
        return Model(
            self.id, self.name, self.side, self.hex, self.traits, self.group, self.condition,
            self.astray,
        )  # fmt: skip

    def glimpse(self) -> "Model":
        """What anyone can tell by looking. Being astray would tell where its Group is not."""
        return Model(
            self.id, self.name, self.side, self.hex, self.traits, self.group, self.condition
        )


@dataclass
class State:
    rows: Rows
    objective: Hex  # its middle
    models: list[Model]
    prize: str = "the objective"
    air_support: bool = False
    round: int = 1
    captive: bool = False  # the humans mean to take one
    people: bool = False  # or to keep the aliens from those who shelter at the objective
