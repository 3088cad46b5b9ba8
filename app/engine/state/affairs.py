"""What a country knows, and what it has under way."""

from app.common.hexes import Hex
from app.common.state import State

FLYING, LANDED, WRECK, OUTPOST = "flying", "landed", "wreck", "outpost"


class Contact(State):
    """A country's own record of a craft. It holds what was seen and nothing else."""

    id: int
    hex: Hex
    status: str
    heading: str
    size: str
    raw_low: int
    raw_high: int
    craft: str | None = None
    mission: str | None = None
    species: str | None = None
    pinned: bool = False
    last_week: int | None = None  # of a wreck, or of a craft that is pinned
    came_from: Hex | None = None  # where it was seen before
    source: str | None = None  # the country that passed it on
    forwarded: list[int] = []  # those who have had this sighting from us

    @property
    def name(self) -> str:
        return f"Contact {self.id}"


class Encounter(State):
    species: str
    label: str
    fm: int
    first_met: str = ""  # where and when
    fights: int = 0


class CraftSeen(State):
    """A type of craft, as the country's contacts have shown it."""

    craft: str
    size: str
    crew: int | None = None  # its raw power
    missions: list[str] = []
    downed: int = 0


class Fallen(State):
    """A squad's leader, on the memorial."""

    name: str
    epitaph: str
    fights: int


class Dossier(State):
    """A type of craft that the country's pilots have fought."""

    craft: str
    air: int
    hull: str


class Adaptation(State):
    """One of the hive's, as the country's troops have met it."""

    label: str
    sign: str
    against: tuple[str, ...]
    fm: int


class Bribe(State):
    """The hive's price for a country's service."""

    country: int
    errand: str
    brief: str
    rus: float
    until: int  # the last week in whose Orders it can be taken


class Sortie(State):
    vehicle: int
    patrol: Hex | None = None
    contact: int | None = None
    posture: str = ""
    on_six: str = "wreck"


class Operation(State):
    """Squads sent to one fight. Each squad names its operation."""

    id: int
    kind: str  # site, raid, invasion, repel, mothership or gambit
    week: int  # when it is fought
    contact: int | None = None
    hex: Hex | None = None
    stalemate: str = "hold"
    support: int | None = None
    leverage: dict[str, int] = {}
    aim: str | None = None


class Lead(State):
    """A research topic that has opened. Its cost and the points in it are secrets."""

    topic: str
    progress: str = ""
    done: bool = False


class Study(State):
    """A topic's place in a base's research queue."""

    topic: str
    base: int
    teams: int | None = None  # None: all that the topics above it leave


class Job(State):
    """A place in a base's manufacturing queue."""

    id: int
    blueprint: str
    base: int
    ordered: int  # the week
    count: int
    teams: int | None = None
    points: int = 0

    @property
    def unbegun(self) -> int:
        return self.count - bool(self.points)


class Leverage(State):
    condition: str
    label: str
    endurance: int
    vetoed_week: int = 0  # the GM has ruled that it does not apply that week


class LeverageOption(Leverage, kw_only=True):
    point: int  # the Leverage Point that may be spent on it


class Entry(State):
    """A line of this week's accounts."""

    what: str
    rus: float
    early: bool = False  # made at once in Orders, while the books still show last week


class StandingPatrol(State):
    vehicle: int
    hex: Hex


class Doctrine(State):
    """How a country answers the contacts on which its player has not decided.

    Copies of a nation share it, so it is replaced and never changed.
    """

    sizes: tuple[str, ...] = ("small", "medium")  # that it intercepts; large hulls shrug off hits
    posture: str | None = None  # None: the ruleset's first, or with a cannon the middle one
    home_risk: int | None = 30  # the most percent chance of defeat, or None for no fights
    away_risk: int | None = 10  # the same, abroad and at wrecks
    reserve: int = 0  # squads that it does not send
    spend: tuple[str, ...] = ("supplies", "support", "leverage")
    supplies: str | None = None  # the kind that every squad is kept in
    aim: str | None = None  # taken only if the fight is still comfortable with it


class Shipment(State):
    """Aid or tribute that leaves this week."""

    to: int
    rus: float = 0
    salvage: float = 0


class Threat(State):
    """An invasion that has been announced to the defender."""

    hex: Hex
    invader: int
    week: int


class KnownBase(State):
    """A base that the hive has found."""

    country: int
    hex: Hex
    name: str
