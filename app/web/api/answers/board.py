"""What every seat knows."""

from app.engine.state.board import Board
from app.web.api.answers.base import Answer


class Country(Answer):
    id: int
    name: str
    style: str
    size: str
    player: bool
    fallen: bool
    exposed: bool
    accused_week: int | None
    pledge: int | None
    mood: str | None


class Cell(Answer):
    """A hex of the map. Its country is the one that holds it now."""

    hex: str
    terrain: str
    multiplier: int
    country: int | None
    name: str


class Public(Answer):
    week: int
    phase: str
    difficulty: str
    aid: bool
    tactics: str | None
    one_deadline: bool
    public_from: int
    hot_since: int | None
    mothership_wins: int
    winner: str | None
    seal: str
    countries: list[Country]
    night: bool
    map: list[Cell]


def public_of(board: Board) -> Public:
    # Spelt out because a map has thousands of cells, and `Cell.of` is slower.
    cells = [
        Cell(
            hex=hex,
            terrain=cell.terrain,
            multiplier=cell.multiplier,
            country=board.owner(hex),
            name=cell.name,
        )
        for hex, cell in board.atlas.cells.items()
    ]
    return Public.of(board, countries=Country.each(board.countries), map=cells)
