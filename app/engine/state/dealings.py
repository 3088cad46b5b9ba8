"""What passes between seats: deals, calls for help, dilemmas and pieces for the paper."""

from app.common.state import State

# A deal or a call is drafted on its maker's desk, and is open once the other side has its copy.
DRAFTED, OPEN, AGREED = "drafted", "open", "agreed"
ACCEPTED, DECLINED, WITHDRAWN = "accepted", "declined", "withdrawn"  # until the other side hears
UNKNOWN = "?"  # in place of the key of a topic or of gear that a desk has not heard of


class Goods(State, frozen=True):  # type: ignore[misc]
    rus: float = 0
    salvage: int = 0
    gear: str | None = None
    count: int = 1  # of the gear
    label: str = ""  # of the gear, which its buyer may never have seen
    notes: str | None = None  # a topic


class Deal(State):
    proposer: int
    to: int
    number: int  # counts the offers from the one to the other, and so tells of no others
    gives: Goods
    asks: Goods
    until: int
    status: str = DRAFTED
    reason: str = ""
    stores: list[int] = []  # the base of each piece of this side's gear in escrow


class Call(State):
    """A call for help. Each copy has its own country's number for the contact."""

    caller: int
    contact: int
    mark: str  # where and when it was made, by which its copies are known
    reward: float
    until: int
    to: list[int] = []  # on the caller's copy
    status: str = DRAFTED
    reason: str = ""


class Option(State):
    key: str
    text: str
    effects: dict[str, int]


class Dilemma(State):
    id: int
    card: str | None  # None if the GM wrote it
    title: str
    text: str
    options: list[Option]
    until: int
    other: int | None = None
    chosen: str | None = None


class Sequel(State):
    seat: int
    card: str
    week: int


class Piece(State, frozen=True):  # type: ignore[misc]
    headline: str
    text: str
    signed: bool


class Tip(State):
    """Something that happened this week, of which the paper may hear."""

    topic: str
    country: int
