"""All that the alien has and knows."""

from app.common.hexes import Hex
from app.common.state import State
from app.engine.state.affairs import FLYING, Bribe, KnownBase
from app.engine.state.dealings import Dilemma, Piece

GONE = "gone"


class Craft(State):
    """A craft, or the wreck or outpost that it became."""

    id: int
    tag: str  # the subject of its dice; unlike the id, no other launch shifts it
    kind: str
    species: str
    mission: str
    target: Hex
    hex: Hex
    heading: str
    launched: int
    arrives: int
    raw: int
    salvage: float
    status: str = FLYING
    route: list[Hex] = []  # all that it has flown
    trail: list[Hex] = []  # where it has been this week
    hits: int = 0
    critical: bool = False
    holds: int = 0
    recalled: bool = False
    pinned_week: int | None = None
    last_week: int | None = None  # of a wreck
    havoc: float = 1  # multiplies its mission's damage
    settled: int = 0  # the week in which it became an outpost

    @property
    def name(self) -> str:
        return f"Craft {self.id}"


class Reading(State):
    """What the alien can tell of a country from orbit, and from fighting it."""

    country: int
    morale: float
    population: float
    force: float | None = None
    fought_week: int | None = None
    visited_week: int | None = None  # of the last launch at it, surveys aside


class Pact(State):
    """A country's offer to change sides. With an errand, it has been accepted."""

    country: int
    errand: str | None = None
    score: float = 0


class Gift(State):
    country: int
    what: str
    ap: int


class Deed(State):
    """Something that a goal may count."""

    what: str
    country: int


class Hive(State):
    ap: float = 0
    launches: int = 0
    fury: float = 1  # multiplies the weekly AP once the war is hot
    craft: list[Craft] = []
    found: list[KnownBase] = []
    readings: list[Reading] = []
    pacts: list[Pact] = []
    gifts: list[Gift] = []
    bribes: list[Bribe] = []

    evolved: list[str] = []
    evolving: str | None = None  # it is there from next week
    grew_week: int = 0
    met: list[str] = []  # gear and Leverage that it could adapt to

    goals: list[str] = []  # this month's choice; it pursues the first
    goal_met: bool = False
    deeds: list[Deed] = []  # this month's

    counter_move: str | None = None  # chosen for when the next stage falls
    countered: list[str] = []
    landings: int = 0  # that its crews have made
    beaten_by: float = 0  # the force that took the last stage
    ship_extra: int = 0  # what it has added to the mothership's force, fixed as each week opens

    piece: Piece | None = None  # for the next paper
    dilemmas: list[Dilemma] = []

    @property
    def whole_ap(self) -> int:
        """What anyone is shown. Every price is whole, so a fraction only carries over."""
        return int(self.ap)

    def pact(self, country: int) -> Pact | None:
        return next((pact for pact in self.pacts if pact.country == country), None)
