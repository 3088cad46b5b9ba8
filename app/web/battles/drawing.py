"""Where things go on a drawn battlefield."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from app.common.hexes import Hex
from app.tactical.picture import Picture, Token
from app.tactical.system import Option

Point = tuple[float, float]

RADIUS = 20  # of a hex that holds one figure
ZONE = 3  # a zone is so many times as wide


@dataclass(frozen=True)
class Arrow:
    start: Point
    end: Point
    moves: bool
    figure: int

    @property
    def path(self) -> str:
        return "M{} {}L{} {}".format(*self.start, *self.end)


class Drawing:
    def __init__(self, picture: Picture) -> None:
        self.picture = picture
        self.scale = ZONE if any(tile.name for tile in picture.tiles) else 1
        self.zoned = self.scale > 1
        xs, ys = zip(*(self.centre(tile.hex) for tile in picture.tiles), strict=True)
        self.width, self.height = (round(max(each) + RADIUS * self.scale + 2) for each in (xs, ys))
        together: dict[Hex, list[Token]] = defaultdict(list)
        for token in picture.tokens:
            together[token.hex].append(token)
        self.spots = {
            token.id: spot
            for hex, tokens in together.items()
            for token, spot in zip(tokens, self._spread(hex, len(tokens)), strict=True)
        }

    @property
    def crowded(self) -> bool:
        """Whether a figure would be too small to tap, were the field fitted to a phone."""
        return not self.zoned or any(size < 0.8 for *_, size in self.spots.values())

    def centre(self, name: str) -> Point:
        hex = Hex.named(name)
        radius, down = RADIUS * self.scale, hex.row + hex.column % 2 / 2
        return radius * (1 + 1.5 * hex.column) + 2, round(radius * (1 + math.sqrt(3) * down), 1)

    def _spread(self, hex: Hex, count: int) -> Iterator[tuple[float, float, float]]:
        """Each figure's place and size, in rows that fill the hex."""
        (x, y), across = self.centre(hex), math.ceil(math.sqrt(count))
        rows, room = math.ceil(count / across), RADIUS * (1.7 if self.scale == 1 else 4.1)
        gap = min(room / across, RADIUS * 1.7)
        for place in range(count):
            row, column = divmod(place, across)
            beside = min(across, count - row * across)
            right, down = column - (beside - 1) / 2, row - (rows - 1) / 2
            below_name = 7 if self.zoned else 0
            yield (
                round(x + right * gap, 1),
                round(y + down * gap + below_name, 1),
                round(gap / 34, 2),
            )

    def translate(self, name: str) -> str:
        """The SVG transform to a hex's centre."""
        return "translate({} {})".format(*self.centre(name))

    def arrows(self, orders: Sequence[Option]) -> Iterator[Arrow]:
        at = {id: (x, y) for id, (x, y, _) in self.spots.items()}
        aims = dict(at)
        for order in orders:
            step = order.step
            end = self.centre(step.place) if step.place else aims.get(step.target)
            if end and step.figure in at and step.target != step.figure:
                yield Arrow(at[step.figure], end, order.moves, step.figure)
                at[step.figure] = end if order.moves else at[step.figure]


def initials(token: Token) -> str:
    """ "Pale 3" is 3, and "A. Novak" is No."""
    last = token.name.split()[-1]
    return last if last.isdecimal() or last.isupper() else last[:2].title()
