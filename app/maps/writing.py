"""A campaign's map as a CSV file, which `read_map` reads back."""

import csv
import io
import math

from app.engine.state.atlas import OCEAN, Cell
from app.engine.state.board import Board
from app.maps.reading import MOST_HEXES
from app.maps.reading.table import FORMULA, HEADINGS


def as_csv(board: Board) -> str:
    """Countries come first and in order, so that they keep their numbers when read back."""
    cells = _readable(list(board.atlas.cells.values()))
    owners = {cell.hex: cell.country for cell in cells}
    owners |= {conquest.hex: conquest.country for conquest in board.conquests}
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(HEADINGS)
    for cell in sorted(cells, key=lambda cell: owners[cell.hex] or math.inf):
        owner = owners[cell.hex]
        names = [_inert(board.country(owner).name if owner else ""), _inert(cell.name)]
        writer.writerow([cell.hex.column, cell.hex.row, cell.terrain, cell.multiplier, *names])
    return text.getvalue()


def _readable(cells: list[Cell]) -> list[Cell]:
    """A gap is read as ocean, so the open sea can go if it makes the map too large to read."""
    if len(cells) <= MOST_HEXES:
        return cells
    return [cell for cell in cells if cell.terrain != OCEAN or cell.name]


def _inert(text: str) -> str:
    return "'" + text if FORMULA.match(text) else text
