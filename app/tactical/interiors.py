"""The fields inside a base and aboard the mothership, as hexes or as zones."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from app.common.hexes import Hex
from app.tactical.brief import Brief
from app.tactical.dice import Dice
from app.tactical.field import CLEAR_ROWS, Rows, joined_up
from app.tactical.picture import Cover

ROOM = 4  # hexes across and down, with its north wall and its outer one
# What a facility's floor is drawn from, and its cover as a zone.
FLOORS: dict[str, tuple[str, Cover]] = {
    "barracks": ("..,,,", "light"),
    "hangar": ("......H", "open"),
    "laboratory": ("..,++", "medium"),
    "manufacturing_bay": ("..+HH", "heavy"),
}
MACHINERY: tuple[str, Cover] = ("...++", "medium")
CORRIDORS: list[tuple[str, Cover]] = [
    ("Corridor", "open"),
    ("Stairs", "light"),
    ("Stores", "medium"),
]


@dataclass(frozen=True)
class Deck:
    """One stage of the mothership."""

    prize: str
    zones: list[tuple[str, Cover]]
    floor: Callable[[Hex, Hex], str]  # the signs that a hex is drawn from, given the middle one


DECKS = [
    Deck(
        "Breach",
        [("Plate", "open"), ("Scar", "open"), ("Seam", "light"), ("Blister", "medium")],
        lambda hex, middle: "++H." if hex.row % 4 == 2 else "........,",
    ),
    Deck(
        "Heart",
        [("Aisle", "open"), ("Pods", "medium"), ("Vats", "heavy"), ("Stacks", "heavy")],
        lambda hex, middle: "###+" if (hex.column - middle.column) % 4 == 2 else "...,",
    ),
    Deck(
        "Throat",
        [("Nave", "open"), ("Tiers", "light"), ("Mouths", "medium"), ("Pillars", "heavy")],
        lambda hex, middle: "#H++." if hex.distance(middle) % 3 == 0 else "....,",
    ),
]


def deck_of(brief: Brief) -> Deck:
    return DECKS[brief.stage % len(DECKS)]


def prize_of(brief: Brief) -> str:
    return "Bunker" if brief.site == "defence" else deck_of(brief).prize


def zones_of(brief: Brief) -> list[tuple[str, Cover]]:
    if brief.site != "defence":
        return deck_of(brief).zones
    rooms = [(key.split("_")[0].title(), FLOORS.get(key, MACHINERY)[1]) for key in brief.rooms]
    return rooms + CORRIDORS


def lay_interior(brief: Brief, columns: int, rows: int, dice: Dice) -> Rows:
    """The ends are open, and so is the middle column, which has the objective on it."""
    middle = Hex.at(columns // 2, rows // 2)
    floor = _base(brief, middle, rows) if brief.site == "defence" else deck_of(brief).floor

    def sign(hex: Hex) -> str:
        drawn = dice.pick(floor(hex, middle))
        at_an_end = not CLEAR_ROWS <= hex.row < rows - CLEAR_ROWS
        clear = at_an_end or hex.column == middle.column or hex.distance(middle) <= 2
        return dice.pick("..,+") if clear and drawn == "#" else drawn

    lines = ["".join(sign(Hex.at(column, row)) for column in range(columns)) for row in range(rows)]
    return joined_up(tuple(lines))


def _base(brief: Brief, middle: Hex, rows: int) -> Callable[[Hex, Hex], str]:
    """Rooms open off a corridor, and each has a way through. What was never dug is rock."""
    bays = product(
        range(middle.column // ROOM + 1), range((rows - 2 * CLEAR_ROWS) // ROOM), (1, -1)
    )
    dug = dict(zip(bays, brief.rooms, strict=False))

    def floor(hex: Hex, middle: Hex) -> str:
        aside = hex.column - middle.column
        if abs(aside) <= 1:
            return "...,"
        (out, x), (down, y) = divmod(abs(aside) - 2, ROOM), divmod(hex.row - CLEAR_ROWS, ROOM)
        room = dug.get((out, down, 1 if aside > 0 else -1))
        wall = (y == 0 and x != 1) or (x == ROOM - 1 and y != 2)
        return "#" if wall or not room else FLOORS.get(room, MACHINERY)[0]

    return floor
