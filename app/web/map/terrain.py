"""The unchanging layer of the map, as SVG: sea, land, people and the names of cities."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from threading import Lock
from typing import NamedTuple
from weakref import WeakKeyDictionary

from cachetools import cached
from markupsafe import Markup, escape

from app.common.hexes import Hex
from app.engine.state.atlas import CITY, OCEAN, Atlas, Cell
from app.web.map.labels import map_label

RADIUS = 20
# From centre to edge; rounded, so that short relative steps add up without drift.
APOTHEM = 17.3

# Corners are counted in half radii across and apothems down, so that neighbours share them
# exactly. They run clockwise, and the side from corner n to the next faces neighbour n.
Corner = tuple[int, int]
CORNERS = [(-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0)]

MOST_DOTS = 4
NAME_DROP = 17  # clear of a marker on the hex's centre


class Symbol(NamedTuple):
    """Relative path data for a figure and its shaded side, and the ways to lay some on a hex."""

    body: str
    shade: str
    layouts: list[list[tuple[int, int]]]


# Layouts run back to front, and leave the foot of the hex to the population's dots.
PAIRS = [[(-4, -4), (4, 5)], [(4, -4), (-4, 5)]]
TRIOS = [[(0, -6), (-8, 4), (7, 5)], [(-6, -4), (7, -3), (0, 6)], [(2, -6), (-7, 2), (8, 5)]]
WOODS = [
    [(-4, -5), (5, -6), (-10, 5), (0, 6), (10, 4)],
    [(0, -6), (-9, 0), (9, 0), (-2, 7)],
    [(-6, -5), (3, -4), (-8, 7), (10, 4)],
]
SYMBOLS = {
    "plains": Symbol("m-2 0l-1-2m3 2v-3m2 3l1-2", "", PAIRS + TRIOS[:1]),
    "farmland": Symbol("m-6 1l3-6m0 6l3-6m0 6l3-6m0 6l3-6", "", PAIRS),
    "forest": Symbol("m-3.5 0l3.5-9 3.5 9zm3.5 0v2", "v-9l3.5 9z", WOODS),
    "jungle": Symbol("m0 2q1-4 0-7m-5 2q2-4 5-2q3-2 5 2m-8-6q3 1 3 4q0-3 3-4", "", TRIOS),
    "hills": Symbol("m-7 0q7-11 14 0", "m0-5.5q3.5 0 7 5.5h-4q0-3-3-5.5", PAIRS),
    "mountain": Symbol(
        "m-9 0l9-15 9 15", "m0-15l9 15h-7l-3-6 2-3z", [[(-5, 2), (4, 8)], [(5, 2), (-4, 8)]]
    ),
    "desert": Symbol("m-7 0q4 0 7-4q2 4 7 4m-7-4q1 3-1 5", "", PAIRS),
    "swamp": Symbol("m-5 0h10m-8 2h6m-3-2v-6m-2 6l-1.5-4m5.5 4l1.5-4", "", PAIRS + TRIOS[:1]),
    "tundra": Symbol("m0-4v5m-2.2-3.8l4.4 2.6m0-2.6l-4.4 2.6", "", TRIOS),
    CITY: Symbol(
        "",
        "m-15 3v-6h3v-3h4v9zm23 0v-10h3v5h4v5zm-14-11v-4h3v-2h4v3h4v3z",
        [[(0, 0)]],
    ),
}
STAR = "m0-5.2l1.3 3.5 3.7.1-2.9 2.3 1 3.6-3.1-2.1-3.1 2.1 1-3.6-2.9-2.3 3.7-.1z"


@lru_cache(maxsize=16_384)
def centre(hex: Hex) -> tuple[float, float]:
    return hex.q * 1.5 * RADIUS, round((2 * hex.r + hex.q) * APOTHEM, 1)


def extent(hexes: Iterable[Hex]) -> tuple[float, float, float, float]:
    """The x, y, width and height of the box round some hexes."""
    centres = [*map(centre, hexes)]
    if not centres:
        return 0, 0, 0, 0
    xs, ys = zip(*centres, strict=True)
    width, height = max(xs) - min(xs) + 2 * RADIUS, max(ys) - min(ys) + 2 * APOTHEM
    return min(xs) - RADIUS, round(min(ys) - APOTHEM, 1), width, round(height, 1)


@lru_cache(maxsize=1024)
def sight_outline(hexes: frozenset[Hex]) -> str:
    """RADAR and reach seldom change from phase to phase. A coast is too large to be kept here."""
    return outline(hexes)


def outline(hexes: Iterable[Hex]) -> str:
    """Path data for the boundary. Holes wind the other way, so a fill leaves them empty."""
    sides = _boundary(frozenset(hexes))
    path = []
    for here in sorted(sides):
        if here in sides:
            path.append(f"M{here[0] * RADIUS // 2} {round(here[1] * APOTHEM, 1)}")
            while (there := sides.pop(here)) in sides:
                path.append(_step(there[0] - here[0], there[1] - here[1]))
                here = there
            path.append("z")
    return "".join(path)


def _boundary(hexes: frozenset[Hex]) -> dict[Corner, Corner]:
    """Each outer side, from corner to corner. Three hexes meet at a corner, so none forks."""
    sides = {}
    for hex in hexes:
        for near, start, end in _sides(hex):
            if near not in hexes:
                sides[start] = end
    return sides


@lru_cache(maxsize=8192)
def _sides(hex: Hex) -> list[tuple[Hex, Corner, Corner]]:
    corners = [(3 * hex.q + x, 2 * hex.r + hex.q + y) for x, y in CORNERS]
    return list(zip(hex.neighbours(), corners, corners[1:] + corners[:1], strict=True))


@cache
def _step(across: int, down: int) -> str:
    x, y = across * RADIUS // 2, down * APOTHEM
    return f"l{x}{y: g}" if y else f"h{x}"


@cached(WeakKeyDictionary(), key=lambda atlas: atlas, lock=Lock())  # for as long as its atlas lasts
def terrain_svg(atlas: Atlas) -> Markup:
    """A fragment for an <svg>. `<use href="#places"/>` repeats the names over later layers."""
    land = [cell for cell in atlas.cells.values() if cell.terrain != OCEAN]
    capitals = {atlas.capital(country) for country in atlas.homelands}
    box = 'x="{:g}" y="{:g}" width="{:g}" height="{:g}"'.format(*extent(atlas.cells))
    names = "".join(_name(cell, cell.hex in capitals) for cell in land if _labelled(atlas, cell))
    layers = [
        f'<rect class="sea" {box}/>',
        *(f'<use href="#coast" class="{water}"/>' for water in ("shelf", "shallows", "surf")),
        *_ground(land),
        f'<rect fill="url(#grid)" {box}/>',
        '<use href="#coast" class="coast"/>',
        *_people(land, capitals),
        f'<g id="places">{names}</g>',
    ]
    coast = f'<path id="coast" d="{outline(cell.hex for cell in land)}"/>'
    return Markup(f'<defs>{coast}{_grid()}</defs><g class="terrain">{"".join(layers)}</g>')


def _grid() -> str:
    """A tile two columns wide. Its top and bottom each clip half of the side they share."""
    half, rise = RADIUS // 2, APOTHEM
    lines = (
        f"M0 {rise}h{half}l{half}-{rise}h{RADIUS}l{half} {rise}h{half}"
        f"M{half} {rise}l{half} {rise}h{RADIUS}l{half}-{rise}"
    )
    tile = f'width="{3 * RADIUS}" height="{2 * rise}" patternUnits="userSpaceOnUse"'
    return f'<pattern id="grid" {tile}>{_path("hex-grid", lines)}</pattern>'


def _ground(land: Sequence[Cell]) -> Iterator[str]:
    regions = defaultdict(list)
    for cell in land:
        regions[cell.terrain].append(cell.hex)
    for terrain, hexes in regions.items():
        yield f'<g class="land land-{escape(terrain)}">{_path("ground", outline(hexes))}'
        if symbol := SYMBOLS.get(terrain):  # house rules may add terrain that has none
            yield from _symbols(symbol, hexes)
        yield "</g>"


def _symbols(symbol: Symbol, hexes: Sequence[Hex]) -> Iterator[str]:
    """A rank at a time, so that near peaks stand in front of far ones."""
    ranks = defaultdict(list)
    for hex in hexes:
        for rank, (x, y) in enumerate(Random(hex).choice(symbol.layouts)):
            ranks[rank].append(_move(hex, x, y))
    for spots in ranks.values():
        for part, figure in (("symbol", symbol.body), ("shade", symbol.shade)):
            if figure:
                yield _path(part, "".join(spot + figure for spot in spots))


def _people(land: Sequence[Cell], capitals: set[Hex]) -> Iterator[str]:
    dots = []
    for cell in land:
        if cell.hex in capitals:
            yield _circle("capital", cell.hex, 7)
            yield _path("capital-star", _move(cell.hex, 0, 0) + STAR)
        elif cell.terrain == CITY:
            yield _circle("city-mark", cell.hex, min(max(1.3 * cell.multiplier, 2.5), 6))
        elif count := min(cell.multiplier, MOST_DOTS):
            dots += [_move(cell.hex, 5 * dot - 2.5 * (count - 1), 12) for dot in range(count)]
    # A line of no length with round caps is the shortest way to write a dot.
    yield _path("villages", "".join(f"{dot}h0" for dot in dots))


def _labelled(atlas: Atlas, cell: Cell) -> bool:
    """A brought map may name every hex. Drawn side by side, none could be read."""
    lonely = not any(atlas[near].name for near in cell.hex.neighbours()) if cell.name else False
    return lonely or (cell.terrain == CITY and bool(cell.name))


def _name(cell: Cell, capital: bool) -> str:
    x, y = centre(cell.hex)
    kind = "place place-capital" if capital else "place"
    name = escape(map_label(cell.name or ""))
    return f'<text class="{kind}" x="{x:g}" y="{y + NAME_DROP:g}">{name}</text>'


def _move(hex: Hex, right: float, down: float) -> str:
    x, y = centre(hex)
    return f"M{x + right:g} {y + down:g}"


def _circle(kind: str, hex: Hex, radius: float) -> str:
    x, y = centre(hex)
    return f'<circle class="{kind}" cx="{x:g}" cy="{y:g}" r="{radius:g}"/>'


def _path(kind: str, data: str) -> str:
    return f'<path class="{kind}" d="{data}"/>'
