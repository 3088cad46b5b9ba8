"""A figure's turn: what movement and actions it has left. Planning and play both keep one."""

from dataclasses import dataclass, field

from app.tactical.systems.savage_worlds.odds import Mods
from app.tactical.systems.savage_worlds.rules import Gear
from app.tactical.systems.savage_worlds.state import Figure

MOST_ACTIONS = 3
CRAWL, STANDING_UP = 2, 2

FREE = {"bennies", "posture", "move", "run", "sneak", "draw", "call", "height", "wait"}
FIRING = {"shoot", "suppress", "airburst"}
ATTACKS = FIRING | {"throw", "strike", "psionics", "panic"}
WHOLE = {"overwatch", "ugv_watch", "bipod", "tactics", "defend"}  # no other action goes with these
APPROACHING = {"strike", "trick", "help", "rally", "stabilise", "mend"}  # these walk up first


@dataclass(slots=True)
class Turn:
    figure: Figure
    left: float  # in hexes walked upright
    actions: int = 1  # that share the multiple-action penalty
    moved: bool = False
    to_run: bool = False  # a run is among its orders
    struck: bool = False
    low: bool = False  # it was told to crouch, and so moves crouched
    call: str = ""  # the part that its shot is aimed at
    held: bool = False  # this is a shot from overwatch
    done: list[str] = field(default_factory=list)
    contested: list[int] = field(default_factory=list)  # watchers who have had their chance at it
    left_behind: list[int] = field(default_factory=list)  # and those who have had a free attack

    @property
    def cost(self) -> float:
        """Of a hex."""
        if self.figure.posture == "prone":
            return self.figure.pace / CRAWL
        return 2 if self.low else 1

    def reach(self, running: bool = False) -> int:
        return int((self.left + self.figure.pace * running) / self.cost + 1e-9)

    @property
    def may_watch(self) -> bool:
        return not self.figure.ran and self.left >= self.figure.pace / 2

    def mods(self, target: Figure | None = None) -> Mods:
        upper_hand = target is not None and target.id == self.figure.upper_hand
        return [(-2 * (self.actions - 1), "multiple actions"), (2 * upper_hand, "upper hand")]

    def may_pose(self, posture: str) -> bool:
        return self.figure.posture != "prone" or posture == "prone" or self.left >= STANDING_UP

    def pose(self, posture: str) -> None:
        if self.figure.posture == "prone" and posture != "prone":
            self.left -= STANDING_UP
            self.figure.bipod = False
        self.figure.posture, self.low = posture, posture == "crouched"

    def run(self) -> None:
        self.left += self.figure.pace
        self.figure.ran = True

    def walk(self, hexes: int) -> None:
        self.left -= hexes * self.cost
        self.moved = self.figure.moved = True
        self.figure.bipod = self.figure.aim = False

    def fire(self, gun: Gear) -> None:
        if "Heavy Weapon" in gun.keywords or "Snapfire" in gun.keywords:
            self.left = 0
        elif "CQB" not in gun.keywords:
            self.left /= 2
