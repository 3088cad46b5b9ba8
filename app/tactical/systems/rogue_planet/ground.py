"""The field with its objective, and what is worth working out about it only once."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from app.common.hexes import Hex
from app.tactical.field import Field, Rows, field_of

GRADES = {"open": 0, "light": 1, "medium": 2, "heavy": 3}
BLOCKED = 999  # the span of a line through a wall


@dataclass(init=False, eq=False)
class Ground:
    rows: Rows
    field: Field
    centre: Hex
    depth: int
    spread: int  # how far a Group's members stand from the place that it Moves to
    grade: dict[Hex, int]
    objective: set[Hex]
    way: dict[Hex, int]  # about how far it is to the objective

    def __init__(self, rows: Rows, centre: Hex, radius: int, spread: int) -> None:
        self.rows, self.spread = rows, spread
        self.field, self.centre, self.depth = field_of(rows), centre, len(rows)
        self.grade = {hex: GRADES[self.field.cover[hex]] for hex in self.field.ground}
        self.objective = {hex for hex in centre.within(radius) if hex in self.grade}
        self.way = {
            hex: 0 if hex in self.objective else max(1, steps - radius)
            for hex, steps in self.field.walks(centre).items()
        }
        self._spans: dict[tuple[Hex, Hex], int] = {}
        self._spots: dict[Hex, list[Hex]] = {}
        self._advances: dict[tuple[Hex, int], list[Hex]] = {}
        self._posts: dict[tuple[Hex, int, bool], list[Hex]] = {}

    def span(self, one: Hex, other: Hex) -> int:
        """The length of the line of sight between them."""
        found = self._spans.get((one, other))
        if found is None:
            found = one.distance(other) if self.field.clear(one, other) else BLOCKED
            self._spans[one, other] = self._spans[other, one] = found
        return found

    def spots(self, place: Hex) -> list[Hex]:
        """Where a Group's members stand: on the place, and then in the best cover about it."""
        if place not in self._spots:
            _, *near = self.field.reach(place, self.spread)
            self._spots[place] = [place, *sorted(near, key=lambda hex: -self.grade[hex])]
        return self._spots[place]

    @cached_property
    def _shelter(self) -> dict[Hex, int]:
        """The worst cover of three who stand about each hex."""
        return {hex: min(self.grade[spot] for spot in self.spots(hex)[:3]) for hex in self.grade}

    def shelter(self, hex: Hex, several: bool) -> int:
        return self._shelter[hex] if several else self.grade[hex]

    def post_worth(self, hex: Hex, several: bool) -> float:
        return self.shelter(hex, several) - self.way[hex] / 2 + 2 * (hex in self.objective)

    def advances(self, start: Hex, steps: int) -> list[Hex]:
        """The hexes within so many steps, nearest the objective first."""
        if (start, steps) not in self._advances:
            near = self.field.reach(start, steps)
            self._advances[start, steps] = sorted(near, key=self.way.__getitem__)
        return self._advances[start, steps]

    def posts(self, start: Hex, steps: int, several: bool) -> list[Hex]:
        """The hexes within so many steps, best first for cover and for nearing the objective."""
        key = start, steps, several
        if key not in self._posts:
            near = self.field.reach(start, steps)
            self._posts[key] = sorted(near, key=lambda hex: -self.post_worth(hex, several))
        return self._posts[key]


@lru_cache(maxsize=16)
def ground_of(rows: Rows, centre: Hex, radius: int, spread: int) -> Ground:
    return Ground(rows, centre, radius, spread)
