"""What every seat's map has in common, worked out once for each state of the borders."""

from html import escape
from threading import Condition

from cachetools import LRUCache, cached
from markupsafe import Markup

from app.basics.hexes import Hex
from app.engine.state.board import Board
from app.web.terrain import centre, extent, outline

# The rest of a link, from the end of its address.
CELL = Markup('#panel" tabindex="-1" data-name="{}"><use href="#m-cell" x="{:.0f}" y="{}"/></a>')


class Geography:
    """Made from the board alone, which holds no secret."""

    def __init__(self, board: Board) -> None:
        homelands = board.atlas.homelands.values()
        self.land = [*dict.fromkeys(n for home in homelands for h in home for n in h.within(1))]
        self.box = box_round(self.land)
        self.borders = {c.id: outline(board.territory(c.id)) for c in board.countries}
        self.title_spots = {c.id: _title_spot(board, c.id) for c in board.countries}
        self._board = board.clone()
        self._cells: dict[Hex, str] = {}

    def cells(self, links: dict[Hex, str]) -> Markup:
        """A link over each of these hexes. There are hundreds, too many for a template's loop."""
        for hex in links.keys() - self._cells.keys():
            self._cells[hex] = CELL.format(self._board.place(hex), *centre(hex))
        cells = [f'<a href="{escape(url)}{self._cells[hex]}' for hex, url in links.items()]
        return Markup("".join(cells))


def _key(board: Board) -> object:
    conquests = [(each.hex, each.country) for each in board.conquests]
    return board.atlas, *conquests, *(country.name for country in board.countries)


@cached(LRUCache(maxsize=64), key=_key, condition=Condition())
def geography(board: Board) -> Geography:
    return Geography(board)


def box_round(hexes: list[Hex]) -> str:
    return " ".join(f"{side:g}" for side in extent(hexes))


def _title_spot(board: Board, country: int) -> tuple[float, float]:
    """The hex nearest the country's middle that leaves its cities readable."""
    hexes, atlas = board.territory(country), board.atlas

    def clutter(hex: Hex) -> tuple[int, int]:
        near = [h for h in hex.within(1) if atlas[h].name and h != hex.step("south")]
        return len(near), sum(map(hex.distance, hexes))

    return centre(min(hexes, key=clutter))
