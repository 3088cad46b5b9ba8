"""Whether a country's hexes are legal, in words for the player who drew them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from app.engine.ruleset.public import PublicRules, Territory
from app.engine.state.atlas import OCEAN, Cell
from app.maps.plane import pieces


def country_faults(cells: Sequence[Cell], rules: PublicRules) -> list[str]:
    return [*_shape(cells, rules), *_ground(cells, rules), *_people(cells, rules.territory)]


def _shape(cells: Sequence[Cell], rules: PublicRules) -> Iterator[str]:
    uses = Counter(cell.hex for cell in cells)
    sizes = sorted({size.hexes for size in rules.sizes.values()})
    if len(uses) not in sizes:
        yield f"A country has {_listed(sizes, 'or')} hexes; this one has {len(uses)}."
    if repeated := [hex for hex, count in uses.items() if count > 1]:
        yield f"A hex can be given only once: see {_listed(repeated)}."
    if (parts := len(pieces(uses))) > 1:
        yield f"A country is one connected shape; this one is in {parts} pieces."


def _ground(cells: Sequence[Cell], rules: PublicRules) -> Iterator[str]:
    if sea := [cell.hex for cell in cells if cell.terrain == OCEAN]:
        yield f"A country cannot include ocean: see {_listed(sea)}."
    if unknown := [cell.hex for cell in cells if cell.terrain not in rules.terrain]:
        yield f"These rules have no such terrain: see {_listed(unknown)}."


def _people(cells: Sequence[Cell], land: Territory) -> Iterator[str]:
    if beyond := [cell.hex for cell in cells if not 0 <= cell.multiplier <= land.capital]:
        yield f"Multipliers run from 0 to {land.capital}: see {_listed(beyond)}."
    if (total := sum(cell.multiplier for cell in cells)) != land.total:
        yield f"Multipliers must add up to {land.total}; these add up to {total}."
    capitals = [cell.hex for cell in cells if cell.multiplier == land.capital]
    if not capitals:
        yield f"A country needs a capital: one hex with a multiplier of {land.capital}."
    if len(capitals) > 1:
        yield f"Only the capital has a multiplier of {land.capital}: see {_listed(capitals)}."
    cities = sum(land.city <= cell.multiplier < land.capital for cell in cells)
    if cities < land.cities:
        yield (
            f"Besides the capital, at least {land.cities} of the hexes must be cities, "
            f"with a multiplier of {land.city} or more; this country has {cities}."
        )


def _listed(things: Iterable[object], joint: str = "and") -> str:
    *rest, last = map(str, things)
    return f"{', '.join(rest)} {joint} {last}" if rest else last
