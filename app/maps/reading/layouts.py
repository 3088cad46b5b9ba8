"""Turning the four offset layouts into ours, so that neighbours stay neighbours."""

from collections.abc import Sequence

Position = tuple[int, int]  # column and row, with rows running down


def odd_q(position: Position, layout: str) -> Position:
    column, row = position
    if layout == "odd-q":
        return position
    if layout == "even-q":
        return column - 1, row - 1  # so Text Mapper's 0101 is A1
    # Pointy-topped hexes keep their axial position, which turns the map 30 degrees clockwise.
    q = column - (row + (layout == "even-r")) // 2
    return q, row + q // 2


def near_origin(positions: Sequence[Position], inset: int) -> list[Position]:
    """Columns move two at a time, since moving by one would change which hexes touch."""
    left = min(column for column, _ in positions) // 2 * 2 - inset
    top = min(row for _, row in positions) - inset
    return [(column - left, row - top) for column, row in positions]
