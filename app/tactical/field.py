"""A battlefield of hexes: cover, lines of sight and paths. Humans come from the south."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from app.common.hexes import Hex
from app.tactical.dice import Dice
from app.tactical.picture import Cover

Rows = tuple[str, ...]  # a field as it is stored: a sign a hex, from the north

COVER: dict[str, Cover] = {".": "open", ",": "light", "+": "medium", "H": "heavy", "#": "wall"}
SIGNS = {cover: sign for sign, cover in COVER.items()}

CLEAR_ROWS = 2  # at each end, with no wall, so that both sides can deploy


@dataclass(init=False, eq=False)
class Field:
    """Frozen, and shared by every battle on the same ground, so what it works out is kept."""

    cover: dict[Hex, Cover]
    walls: set[Hex]
    ground: list[Hex]
    around: dict[Hex, list[Hex]]

    def __init__(self, rows: Rows) -> None:
        self.cover = {
            Hex.at(column, row): COVER[sign]
            for row, signs in enumerate(rows)
            for column, sign in enumerate(signs)
        }
        self.walls = {hex for hex, cover in self.cover.items() if cover == "wall"}
        self.ground = [hex for hex in self.cover if hex not in self.walls]
        self.around = {
            hex: [
                near for near in hex.neighbours() if near in self.cover and near not in self.walls
            ]
            for hex in self.ground
        }
        self._clear: dict[tuple[Hex, Hex], bool] = {}
        self._walks: dict[Hex, dict[Hex, int]] = {}

    def clear(self, one: Hex, other: Hex) -> bool:
        """Whether no wall stands between them. It is the same both ways."""
        found = self._clear.get((one, other))
        if found is None:
            found = self._clear[one, other] = self.walls.isdisjoint(between(one, other))
        return found

    def walks(self, start: Hex) -> dict[Hex, int]:
        """The steps to every hex, nearest first, if nobody is in the way. Never change it."""
        if start not in self._walks:
            self._walks[start] = self.reach(start, len(self.ground))
        return self._walks[start]

    def reach(self, start: Hex, steps: int, blocked: Container[Hex] = ()) -> dict[Hex, int]:
        """The steps to each hex within so many, nearest first, going round `blocked`."""
        found, edge = {start: 0}, [start]
        for hex in edge:
            if found[hex] == steps:
                break
            for near in self.around[hex]:
                if near not in found and near not in blocked:
                    found[near] = found[hex] + 1
                    edge.append(near)
        return found

    def path(self, start: Hex, goal: Hex, blocked: Container[Hex] = ()) -> Iterator[Hex]:
        """The hexes of a shortest way, after `start`. It stops short where `blocked` bars it."""
        left, hex = self.walks(goal), start
        while hex != goal and hex in left:
            nearer = [n for n in self.around[hex] if left[n] < left[hex] and n not in blocked]
            if not nearer:
                return
            hex = nearer[0]
            yield hex


@lru_cache(maxsize=16)
def field_of(rows: Rows) -> Field:
    return Field(rows)


def lay_field(shares: Sequence[int], columns: int, rows: int, dice: Dice) -> Rows:
    """By the percents of a thicket. The middle column has no wall, and joins all open ground."""
    signs = "".join(sign * share for sign, share in zip(",+H#", shares, strict=True)).ljust(
        100, "."
    )

    def sign(column: int, row: int) -> str:
        drawn = dice.pick(signs)
        kept_clear = column == columns // 2 or not CLEAR_ROWS <= row < rows - CLEAR_ROWS
        return "+" if drawn == "#" and kept_clear else drawn

    return joined_up(
        tuple("".join(sign(column, row) for column in range(columns)) for row in range(rows))
    )


def joined_up(laid: Rows) -> Rows:
    """Ground that cannot be reached from the middle column becomes wall."""
    joined = field_of(laid).walks(Hex.at(len(laid[0]) // 2, 0))
    return tuple(
        "".join(each if Hex.at(column, row) in joined else "#" for column, each in enumerate(line))
        for row, line in enumerate(laid)
    )


def between(one: Hex, other: Hex) -> list[Hex]:
    """The hexes that a straight line crosses, without its ends. It is the same both ways."""
    if (other.q, other.r) < (one.q, one.r):
        one, other = other, one
    offsets = _line(other.q - one.q, other.r - one.r)
    return [Hex.at(one.q + dq, one.r + dr + (one.q + dq) // 2) for dq, dr in offsets]


@cache
def _line(dq: int, dr: int) -> list[tuple[int, int]]:
    """The nudge settles a line that runs along an edge."""
    length = max(abs(dq), abs(dr), abs(dq + dr))
    return [_nearest(dq * n / length + 1e-6, dr * n / length + 2e-6) for n in range(1, length)]


def _nearest(q: float, r: float) -> tuple[int, int]:
    s = -q - r
    whole_q, whole_r, whole_s = round(q), round(r), round(s)
    off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s - s)
    if off_q > max(off_r, off_s):
        return -whole_r - whole_s, whole_r
    return (whole_q, -whole_q - whole_s) if off_r > off_s else (whole_q, whole_r)
