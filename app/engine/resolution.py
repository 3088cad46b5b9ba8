"""What the steps of one advance share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from app.common.hexes import Hex
from app.common.words import listing
from app.engine import dice
from app.engine.desk import AlienDesk, Desk, alien_desk, country_desk
from app.engine.dice import Roll
from app.engine.events import Event, Ruled
from app.engine.ruleset import Ruleset
from app.engine.seats import GM, SeatNumber
from app.engine.state.board import Board
from app.engine.state.nation import Nation
from app.engine.state.secrets import FixedDie
from app.engine.state.world import World
from app.tactical.ranking import Result

T = TypeVar("T")
Played = Mapping[tuple[int, int], Result]  # battles, by country and craft
Faces = Mapping[str, int]  # each result, with a face that gives it, even if the die has no such

PURPOSES = {
    "air": "a dogfight",
    "chase": "a race to the ground",
    "card": "a dilemma",
    "detect": "a sighting",
    "exposure": "a sympathizer's exposure",
    "facility": "a lost facility",
    "goal": "the hive's goals",
    "ground": "a fight on the ground",
    "hunt": "a witch hunt",
    "paper": "the paper",
    "pressure": "a government's patience",
    "rank": "a battle's rank",
    "rumour": "a rumour",
    "science": "research",
    "spot": "a craft's chance to flee",
    "support": "air support",
    "survey": "a survey",
}


def purpose_of(key: str) -> str:
    return PURPOSES.get(key.partition(":")[2].partition(":")[0], "a roll")


@dataclass
class Resolution:
    world: World
    events: list[Event] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    battles: Played = field(default_factory=dict)
    results: dict[str, Faces] = field(default_factory=dict)  # by the key of each roll

    @property
    def rules(self) -> Ruleset:
        return self.world.rules

    @property
    def board(self) -> Board:
        return self.world.board

    @property
    def week(self) -> int:
        return self.world.board.week

    def desk(self, nation: Nation) -> Desk:
        return country_desk(self.rules, self.board, nation)

    def alien_desk(self) -> AlienDesk:
        return alien_desk(self.rules, self.board, self.world.hive)

    def desks(self) -> list[Desk]:
        return [self.desk(nation) for nation in self.world.living]

    def host(self, hex: Hex) -> Desk | None:
        """The country that holds a hex, if one does and is still in the war."""
        owner = self.board.owner(hex)
        if owner and not self.board.country(owner).fallen:
            return self.desk(self.world.nation(owner))
        return None

    def names(self, seats: Iterable[SeatNumber]) -> str:
        return listing(self.board.country(seat).name for seat in dict.fromkeys(seats))

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def pick(self, among: Sequence[T], purpose: str, *subject: object, note: str) -> T:
        """One of them, by a roll that touches no seat."""
        chosen = among[self.roll(len(among), purpose, *subject) - 1]
        self.explain(note)
        return chosen

    def roll(self, sides: int, purpose: str, *subject: object, results: Faces | None = None) -> int:
        """`results` are what the GM may choose from in place of a face."""
        key = ":".join(map(str, (self.week, purpose, *subject)))
        if results:
            self.results[key] = results
        fixed = self._fixed(key)
        if fixed is None:
            value = dice.roll(self.world.secrets.dice, key, sides)
        else:
            value = results[fixed.result] if results and fixed.result else min(fixed.value, sides)
        self.rolls.append(Roll(key=key, sides=sides, value=value, fixed=fixed is not None))
        return value

    def _fixed(self, key: str) -> FixedDie | None:
        """The GM's last word on a roll. A result lapses if changed sheets have taken it away."""
        for die in reversed(self.world.secrets.fixed):
            if die.key == key and (not die.result or die.result in self.results.get(key, {})):
                return die
        return None

    def explain(self, note: str, *touched: SeatNumber) -> None:
        """Record the arithmetic of the roll just made, for the GM.

        The seats that it touches hear only now that the GM set it, since a word beforehand would
        tell them what is coming. So name only those who learn of the roll's outcome anyway.
        """
        roll = self.rolls[-1]
        roll.note, roll.seat = note, touched[0] if touched else GM
        if roll.fixed and (fixed := self._fixed(roll.key)) and fixed.reason:
            words = f"the die for {purpose_of(roll.key)} was set by hand"
            self.events += [Ruled(seat, words, fixed.reason, told=True) for seat in touched]

    def chance(
        self,
        percent: float,
        purpose: str,
        *subject: object,
        of: str,
        touches: SeatNumber,
        quiet: bool = False,
    ) -> bool:
        """Of a `quiet` roll that does not come up, not even the seat that it touches knows."""
        results = {"Yes": min(1, int(percent)), "No": max(100, int(percent) + 1)}
        hit = self.roll(100, purpose, *subject, results=results) <= percent
        touched = [touches] if hit or not quiet else []
        self.explain(f"{of}, on {percent:g} or less: {'yes' if hit else 'no'}", *touched)
        return hit
