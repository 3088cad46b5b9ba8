"""What no player knows."""

from app.common.state import State
from app.engine.state.dealings import Sequel, Tip


class Track(State):
    """Which craft a country's contact really is."""

    country: int
    craft: int
    contact: int
    seen_week: int = 0
    source: int | None = None  # whose sighting this is, if not its own
    sighted: bool = False  # ever, by the country itself
    seen_at_home: bool = False
    detail: int = 0  # 1: its type is known; 2: its mission too
    fought: bool = False
    unmasked: bool = False  # a decoy would no longer fool it


class Cost(State):
    topic: str
    points: int


class Progress(State):
    country: int
    topic: str
    points: int = 0


class Swing(State):
    """A gain or loss waiting for the week's morale step."""

    country: int
    cause: str  # empty if the country did not see it
    morale: float = 0
    population: float = 0


class Strike(State):
    """A mission that succeeded this week."""

    country: int
    multiplier: int


class FixedDie(State):
    """A face, or else a result, that the GM has set for a roll of this phase."""

    key: str
    value: int
    result: str = ""
    reason: str = ""  # for those whom the roll touches; empty if they are not to be told


class Adjustment(State):
    """What the GM has done to a country's figures this week, kept for the week's report."""

    country: int
    rus: float
    morale: float
    population: float
    told: bool


class Secrets(State):
    dice: str
    tracks: list[Track] = []
    costs: list[Cost] = []
    progress: list[Progress] = []
    swings: list[Swing] = []
    strikes: list[Strike] = []
    fixed: list[FixedDie] = []
    adjustments: list[Adjustment] = []
    tips: list[Tip] = []
    printed: dict[str, int] = {}  # the week in which each of the paper's stories was last used
    dealt: dict[str, tuple[str, ...]] = {}  # by seat, the cards that it has met
    dealt_weeks: dict[str, int] = {}  # by seat, when it met the last
    sequels: list[Sequel] = []

    def track(self, country: int, craft: int) -> Track | None:
        for track in self.tracks:
            if track.craft == craft and track.country == country:
                return track
        return None
