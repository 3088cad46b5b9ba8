"""What a side is shown, in terms that one page can draw for every system."""

from dataclasses import dataclass, field
from typing import Literal

from app.common.hexes import Hex

Cover = Literal["open", "light", "medium", "heavy", "wall"]


@dataclass(frozen=True)
class Tile:
    hex: Hex
    cover: Cover
    in_sight: bool = True
    objective: bool = False
    name: str = ""  # a zone has one, and holds many figures


@dataclass(frozen=True)
class Token:
    id: int
    name: str
    shape: Literal["trooper", "alien", "machine", "civilian", "ally"]
    hex: Hex
    own: bool  # the viewer gives it orders
    state: Literal["able", "shaken", "down"] = "able"  # the dead are left out
    status: str = ""  # what matters now: "1 wound, prone, 3 TUs left"
    traits: str = ""  # what it is and carries, as far as the viewer knows


@dataclass(frozen=True)
class Picture:
    tiles: list[Tile]
    tokens: list[Token]
    notes: list[str] = field(default_factory=list)  # the first says how the objective is held
    legend: dict[Cover, str] = field(default_factory=dict)  # what each cover does here
    hindered: list[Hex] = field(default_factory=list)  # where civilians get in the way
