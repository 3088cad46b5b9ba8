"""Things that happen. Each is written for its audience and is never redacted."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from app.common.hexes import Hex
from app.engine.seats import SeatNumber


@dataclass(frozen=True)
class Event(ABC):
    kind: ClassVar[str]  # what readers filter reports by
    milestone: ClassVar[str | None] = None  # its name in the chronicle

    to: SeatNumber
    hex: Hex | None = field(default=None, kw_only=True)
    about: int | None = field(default=None, kw_only=True)  # one of its reader's contacts

    @abstractmethod
    def text(self) -> str: ...

    def facts(self) -> dict[str, Any] | None:
        """Stored beside its text, for pictures and the chronicle. Its reader may know them all."""
        return {"milestone": self.milestone} if self.milestone else None


def movement(mover: str, starts: Iterable[Hex | None]) -> dict[str, Any]:
    """The facts by which the map plays a report back: what went to its hex, and from where."""
    return {"mover": mover, "from": sorted({str(hex) for hex in starts if hex})}


@dataclass(frozen=True)
class Ruled(Event):
    kind = "ruling"
    words: str
    reason: str
    told: bool

    def text(self) -> str:
        secret = "" if self.told else " Nobody was told."
        return f"The GM rules: {self.words}.\nReason: {self.reason}{secret}"
