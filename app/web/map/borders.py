"""What every seat's map has in common, worked out once for each state of the borders."""

from collections.abc import Iterable
from functools import cache, lru_cache, partial
from html import escape
from threading import Condition

from cachetools import LRUCache, cached
from markupsafe import Markup

from app.common.hexes import Hex
from app.engine.state.board import Board
from app.web.map.labels import map_label
from app.web.map.selection import menu_order
from app.web.map.terrain import APOTHEM, RADIUS, centre, extent, outline

# The rest of a link, from the hex that ends its address.
CELL = Markup('{}#panel" tabindex="-1" data-name="{}"><use href="#m-cell" x="{:.0f}" y="{}"/></a>')
OPTION = Markup('<option value="{}">{}</option>')
HEXES_KEPT = 30_000  # three of the largest maps, or about fifty usual ones


class Geography:
    """Made from the board alone, which holds no secret."""

    def __init__(self, board: Board) -> None:
        self.land = _round_about(hex for home in board.atlas.homelands.values() for hex in home)
        self.box = box_round(*self.land)
        self.borders = {c.id: outline(board.territory(c.id)) for c in board.countries}
        self.surroundings = {c.id: _round_about(board.territory(c.id)) for c in board.countries}
        self.titles = {
            c.id: (map_label(c.name), *_title_spot(board, c.id)) for c in board.countries
        }
        self.hexes, own = len(board.atlas.cells), board.clone()
        # Not methods: a cache that held `self` would keep a replaced map in memory.
        self._cell, self._option = cache(partial(_cell, own)), cache(partial(_option, own))
        menu = sorted(board.atlas.cells, key=lambda hex: menu_order(board, hex))
        self._place_in_menu = {hex: place for place, hex in enumerate(menu)}.__getitem__

    def cells(self, stem: str, hexes: Iterable[Hex]) -> Markup:
        """A link over each of these hexes. There are hundreds, too many for a template's loop."""
        return Markup(f'<a href="{escape(stem)}'.join(["", *map(self._cell, hexes)]))

    def options(self, hexes: Iterable[Hex]) -> Markup:
        """The same for a menu of places."""
        return Markup("".join(map(self._option, sorted(hexes, key=self._place_in_menu))))


def _cell(board: Board, hex: Hex) -> str:
    return str(CELL.format(hex, board.place(hex), *centre(hex)))


def _option(board: Board, hex: Hex) -> str:
    return str(OPTION.format(hex, board.place(hex)))


def _key(board: Board) -> object:
    conquests = [(each.hex, each.country) for each in board.conquests]
    return board.atlas, *conquests, *(country.name for country in board.countries)


@cached(LRUCache(HEXES_KEPT, getsizeof=lambda each: each.hexes), key=_key, condition=Condition())
def geography(board: Board) -> Geography:
    return Geography(board)


def _round_about(hexes: Iterable[Hex]) -> list[Hex]:
    return [*dict.fromkeys(near for hex in hexes for near in hex.within(1))]


@lru_cache(maxsize=64)
def box_round(*hexes: Hex) -> str:
    return " ".join(f"{side:g}" for side in extent(hexes))


def _title_spot(board: Board, country: int) -> tuple[float, float]:
    """The hex nearest the country's middle that is clear of cities and of other countries."""
    hexes, atlas = board.territory(country), board.atlas

    def clutter(hex: Hex) -> tuple[int, int]:
        """On a phone a title is five hexes wide, and a city may have a name or a base."""
        x, y = centre(hex)
        cities = [centre(each) for each in hex.within(3) if atlas[each].name]
        under = sum(abs(cx - x) < 4 * RADIUS and abs(cy - y) < 2.5 * APOTHEM for cx, cy in cities)
        abroad = sum(board.owner(each) not in (None, country) for each in hex.neighbours())
        through = sum(abs(cx - x) < 4 * RADIUS and abs(cy - y) < APOTHEM / 2 for cx, cy in cities)
        return 2 * under + 4 * through + abroad, sum(map(hex.distance, hexes))

    return centre(min(hexes, key=clutter))
