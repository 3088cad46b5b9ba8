"""A Cortex battle as it is stored. Traits and ratings are dice, by their sides; 0 is none."""

from dataclasses import dataclass, field
from typing import Literal

from app.common.hexes import Hex
from app.tactical.brief import Side
from app.tactical.field import Rows
from app.tactical.systems.cortex.pools import LARGEST, stepped

Kind = Literal["trooper", "alien", "machine", "civilian"]

FROZEN, FLEEING, BERSERK = 1, 2, 3

# The Rank die joins one roll of these kinds, or stands in for one of these traits.
OFFENCE, DEFENCE, MANOEUVRE = "offence", "defence", "manoeuvre"
SOLDIER, AGENT = "soldier", "agent"


@dataclass
class Figure:
    id: int
    name: str
    side: Side
    kind: Kind
    zone: Hex
    rank: int
    soldier: int
    agent: int = 0  # a figure with none has no morale
    inquisitive: int = 0
    weapon: int = 0
    dread: int = 0
    medikit: bool = False
    sight: int = 0
    tus: int = 0
    wounded: int = 0
    shaken: int = 0
    bloodied: bool = False  # it has been hit in this battle
    dead: bool = False
    in_cover: bool = False
    dropped: Hex | None = None  # where its weapon and medikit lie
    rank_use: str = ""
    sheltered: int = 0  # the die that covering fire gives it this round

    def copy(self) -> "Figure":
        twin = object.__new__(Figure)
        twin.__dict__ = self.__dict__.copy()
        return twin

    def glimpse(self) -> "Figure":
        """What anyone can tell by looking: its dice and its condition. That it is unarmed shows,
        but not where its gear lies."""
        return Figure(
            self.id, self.name, self.side, self.kind, self.zone, self.rank, self.soldier,
            agent=self.agent, inquisitive=self.inquisitive, weapon=self.weapon, dread=self.dread,
            medikit=self.medikit, sight=self.sight, wounded=self.wounded, shaken=self.shaken,
            in_cover=self.in_cover, dropped=self.zone if self.dropped else None,
            rank_use=self.rank_use if self.propped else "",
        )  # fmt: skip

    def stand_in(self, trait: int) -> int:
        """The trait as its Rank die would make it. An equal die is worth a step, up to d12."""
        return min(stepped(trait, 1), LARGEST) if self.rank == trait else max(self.rank, trait)

    @property
    def toughness(self) -> int:
        """The most Wounded that it can bear."""
        return self.stand_in(self.soldier) if self.rank_use == SOLDIER else self.soldier

    @property
    def nerve(self) -> int:
        """The most Shaken that it can bear."""
        return self.stand_in(self.agent) if self.rank_use == AGENT else self.agent

    @property
    def out(self) -> bool:
        """Unconscious or dead."""
        return self.wounded > self.soldier and self.wounded > self.toughness

    @property
    def panic(self) -> int:
        """Its degree, or 0."""
        if self.shaken <= self.agent or self.out:
            return 0
        return min(max(self.shaken - self.nerve, 0) // 2, BERSERK)

    @property
    def able(self) -> bool:
        """It takes orders."""
        return not (self.out or self.panic or self.kind == "civilian")

    @property
    def propped(self) -> bool:
        """Only its Rank die keeps it in the fight."""
        return (
            self.soldier < self.wounded <= self.toughness or self.agent < self.shaken <= self.nerve
        )


@dataclass
class State:
    rows: Rows
    names: dict[Hex, str]
    objective: Hex
    figures: list[Figure]
    night: bool = False
    spotter: bool = False  # an aircraft watches the objective for the humans
    wrecked: list[Hex] = field(default_factory=list)
    round: int = 1
    captive: bool = False  # the humans mean to take one

    def place(self, zone: Hex) -> str:
        return f"{self.names[zone]} ({zone})"
