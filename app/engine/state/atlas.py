"""The terrain of a campaign. It never changes, so every world and desk shares one copy."""

from collections.abc import Iterable

from pydantic import BaseModel

from app.engine.hexes import Hex

OCEAN = "ocean"
CITY = "city"


class Cell(BaseModel):
    hex: Hex
    terrain: str
    multiplier: int = 0
    country: int | None = None  # the owner when the war began; Board.owner knows today's
    name: str = ""


class Atlas:
    def __init__(self, cells: Iterable[Cell]) -> None:
        self.cells = {cell.hex: cell for cell in cells}
        self.homelands: dict[int, list[Hex]] = {}
        for cell in self.cells.values():
            if cell.country is not None:
                self.homelands.setdefault(cell.country, []).append(cell.hex)

    def __getitem__(self, hex: Hex) -> Cell:
        """Beyond the map's edge lies open sea."""
        return self.cells.get(hex) or Cell(hex=hex, terrain=OCEAN)

    def __contains__(self, hex: Hex) -> bool:
        return hex in self.cells

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Atlas) and self.cells == other.cells

    def __hash__(self) -> int:
        return len(self.cells)

    def capital(self, country: int) -> Hex:
        return max(self.homelands[country], key=lambda hex: self.cells[hex].multiplier)
