"""The whole truth of a battle, as it is stored."""

from dataclasses import dataclass, field, replace
from typing import Literal

from app.common.hexes import Hex
from app.tactical.brief import HUMANS, Side
from app.tactical.field import Rows

Kind = Literal["trooper", "alien", "ally", "civilian", "uav", "ugv"]
Health = Literal["able", "dying", "bleeding", "stable", "unconscious", "dead", "gone"]

FIGHTERS = ("trooper", "alien", "ally")
MACHINES = ("uav", "ugv")
FADING = ("dying", "bleeding")
OFF_THE_FIELD = ("dead", "gone")

TOUGH, UNAFRAID = "never_again", "not_so_scary"  # the survivor edges
EDGES = {
    TOUGH: ("Never again", "+2 Toughness"),
    UNAFRAID: ("Not so scary", "+1 Spirit against psionics and panic"),
}

POLICIES = {
    "keep": "keep them",
    "soak": "soak wounds",
    "shake": "soak wounds and shake off Shaken",
    "reroll": "soak, shake off Shaken and reroll failures",
}

JOKER = 80  # any other card is four times its value, plus its suit


@dataclass(slots=True)
class Figure:
    id: int
    name: str
    kind: Kind
    hex: Hex
    traits: dict[str, int]
    side: Side = HUMANS
    pace: int = 6
    sight: int = 0
    armour: int = 0
    sealed: bool = False
    capacity: int = 1  # of wounds
    wild: int = 0
    bennies: int = 0
    policy: str = "shake"
    edges: list[str] = field(default_factory=list)
    powers: list[str] = field(default_factory=list)

    gear: list[str] = field(default_factory=list)
    hand: str = ""
    dropped: str = ""
    loaded: dict[str, int] = field(default_factory=dict)  # rounds, by gun
    spare: dict[str, int] = field(default_factory=dict)

    health: Health = "able"
    wounds: int = 0
    bloodied: bool = False  # some of its wounds are lethal ones
    fatal: bool = False  # it has been fatally wounded in this battle
    rounds_left: int = 0  # to live
    shaken: int = 0  # 1, and one more for each roll to recover
    helped: bool = False  # with the next such roll

    posture: str = "standing"
    height: str = ""  # a UAV's
    bipod: bool = False
    aim: bool = False
    upper_hand: int = 0  # over the figure that it has taunted or cowed

    # Until its next turn:
    stealth: int = 0  # what a Notice roll must reach
    watch: str = ""  # its contingency
    guard: int = 0  # added to Parry
    tricked: bool = False

    # For this round:
    card: int = 0
    dazed: bool = False  # it spent the round recovering
    moved: bool = False
    ran: bool = False
    fired: bool = False
    boons: list[str] = field(default_factory=list)
    bought: list[str] = field(default_factory=list)  # of its gear

    operator: int = 0  # a UGV's
    leader: bool = False  # of the allies
    order: str = "hold"  # an ally's stance, or "leave" for a civilian
    grudging: bool = False  # it follows that order in its own way

    @property
    def able(self) -> bool:
        return self.health == "able"

    @property
    def toughness(self) -> int:
        """Without armour."""
        return 2 + self.traits["vigor"] // 2 + 2 * (TOUGH in self.edges)

    @property
    def parry(self) -> int:
        off_guard = 2 * (self.posture == "prone") + 2 * self.tricked
        return 2 + self.traits.get("fighting", 0) // 2 + self.guard - off_guard

    def copy(self) -> "Figure":
        return replace(self, gear=[*self.gear], loaded={**self.loaded}, spare={**self.spare})

    def glimpse(self) -> "Figure":
        """What anyone can tell by looking."""
        return Figure(
            self.id, self.name, self.kind, self.hex, self.traits, self.side,
            pace=self.pace, armour=self.armour, sealed=self.sealed, capacity=self.capacity,
            wild=self.wild, edges=self.edges, powers=self.powers, hand=self.hand,
            health=self.health, wounds=self.wounds, shaken=min(self.shaken, 1),
            posture=self.posture, height=self.height, guard=self.guard, tricked=self.tricked,
            leader=self.leader, order="leave" if self.order == "leave" else "hold",
        )  # fmt: skip


@dataclass(slots=True)
class State:
    rows: Rows
    objective: Hex  # and the hexes around it
    figures: list[Figure]
    night: bool = False
    round: int = 1
    noticed: list[int] = field(default_factory=list)  # stealthy figures that the enemy has found
    captive: bool = False  # the humans mean to take one
