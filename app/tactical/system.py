"""The one interface that a tactical system offers the frame."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from app.tactical.brief import Brief, Side
from app.tactical.dice import Dice
from app.tactical.log import Line
from app.tactical.picture import Picture
from app.tactical.rules import CommonRules
from app.tactical.troopers import Roster, Trooper

R = TypeVar("R", bound=CommonRules)  # its section of the ruleset
S = TypeVar("S")  # the whole truth of a battle, as a dataclass that pydantic can store
V = TypeVar("V")  # what one side knows of it

LARGEST_RULES = 50_000  # as JSON. Every battle keeps a copy, and reads it for every page.

Stance = Literal["auto", "hold", "hide", "rush"]
STANCES: dict[Stance, str] = {
    "auto": "Use judgement",
    "hold": "Hold and fire",
    "hide": "Keep down",
    "rush": "Rush them",
}


@dataclass(frozen=True, slots=True)
class Step:
    """One thing for one figure to do. A side's orders for a round are a list of these."""

    figure: int
    do: str
    target: int = 0  # another figure
    place: str = ""  # a hex
    how: str = ""

    @property
    def key(self) -> str:
        """Names it in a form or an order."""
        return f"{self.figure}/{self.do}/{self.target}/{self.place}/{self.how}"


@dataclass(frozen=True, slots=True)
class Option:
    """A legal step, as it is offered."""

    step: Step
    group: str  # a word or two, under which it is listed with its like: "Move", "Shoot"
    words: str  # whole in itself: "Shoot Pale 2, double tap"
    chance: float | None = None  # of success, 0 to 1, by what the side knows
    note: str = ""  # what it costs or gives: "3 TUs", "heavy cover"
    moves: bool = False  # the figure ends at the step's place


@dataclass(frozen=True)
class Score:
    humans_lost: float  # shares, 0 to 1. Whoever is out of the fight counts as lost.
    aliens_lost: float
    objective: bool  # the humans hold it
    over: bool  # one side can fight no more
    rounds_spared: int = 0  # by that


class System(ABC, Generic[R, S, V]):
    """Only `see` takes the truth to a side. All that a side is shown or offered, and all that
    autoplay does for it, comes from its view."""

    key: ClassVar[str]
    label: ClassVar[str]
    blurb: ClassVar[str]
    rules_type: ClassVar[type[CommonRules]]
    state_type: ClassVar[type]

    def __init__(self, rules: R) -> None:
        self.rules = rules

    def unplayable(self) -> Iterator[tuple[str, str]]:
        """The figures that a new campaign may not have, each with its dotted key and the cause.
        Stored campaigns are read through the rules' model, so a new bound goes here instead."""
        if (size := len(self.rules.model_dump_json())) > LARGEST_RULES:
            yield self.key, f"should come to at most {LARGEST_RULES:,} characters, not {size:,}"

    @abstractmethod
    def set_up(self, brief: Brief, dice: Dice) -> S: ...

    @abstractmethod
    def see(self, state: S, side: Side) -> V: ...

    @abstractmethod
    def picture(self, view: V, given: Sequence[Step]) -> Picture: ...

    @abstractmethod
    def options(self, view: V, given: Sequence[Step], figure: int) -> list[Option]:
        """All that a figure may do next, after the side's `given` steps. Nothing else is legal."""

    @abstractmethod
    def autoplay(self, view: V, given: Sequence[Step], stances: Mapping[int, Stance]) -> list[Step]:
        """Legal steps to follow `given`, for the figures without orders. No stance is "auto"."""

    @abstractmethod
    def expert(self, view: V) -> list[Step]:
        """A better plan for the humans than autoplay's, which shows that choices matter."""

    @abstractmethod
    def resolve(self, state: S, orders: Mapping[Side, Sequence[Step]], dice: Dice) -> list[Line]:
        """Play one round, changing the state. A step that has become impossible is made good
        if it sensibly can be, or else skipped, and the account says so."""

    @abstractmethod
    def score(self, state: S) -> Score: ...

    @abstractmethod
    def aftermath(self, state: S, troopers: Sequence[Trooper]) -> None:
        """Write on the brief's troopers, in its order, what the battle has done to them."""

    # Between battles. A system that keeps nothing there needs none of these.

    def describe(self, trooper: Trooper, tier: int) -> str:
        """Its condition, traits and gear, for the roster."""
        return ""

    def rest(self, trooper: Trooper) -> None:
        """A week has passed."""

    def come_home(self, roster: Roster, dead: Sequence[Trooper]) -> None:
        """A squad is back from a battle."""

    def stores(self, roster: Roster) -> str:
        """What the squad has to spend and to pick from."""
        return ""

    def refits(self, roster: Roster) -> list[Option]:
        """All that can be done about gear and edges now. A step's figure is a trooper's id."""
        return []

    def refit(self, roster: Roster, step: Step) -> None:
        """Carry out one of `refits`."""


AnySystem = System[Any, Any, Any]


def legal(system: AnySystem, view: Any, steps: Iterable[Step]) -> list[Option]:
    """Those of the steps that can be taken, each after those before it."""
    taken: list[Option] = []
    for step in steps:
        offered = system.options(view, [option.step for option in taken], step.figure)
        taken += [option for option in offered if option.step == step][:1]
    return taken
