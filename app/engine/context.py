"""What the steps of one advance share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.basics.hexes import Hex
from app.engine import dice
from app.engine.desk import Desk, country_desk
from app.engine.dice import Roll
from app.engine.events import Event
from app.engine.ruleset import Ruleset
from app.engine.seats import GM, Seat
from app.engine.state.board import Board
from app.engine.state.nation import Nation
from app.engine.state.world import World
from app.tactical.ranking import Result

Played = Mapping[tuple[int, int], Result]  # battles, by country and craft


@dataclass
class Turn:
    world: World
    events: list[Event] = field(default_factory=list)
    rolls: list[Roll] = field(default_factory=list)
    battles: Played = field(default_factory=dict)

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

    def desks(self) -> list[Desk]:
        return [self.desk(nation) for nation in self.world.living]

    def host(self, hex: Hex) -> Desk | None:
        """The country that holds a hex, if one does and is still in the war."""
        owner = self.board.owner(hex)
        if owner and not self.board.country(owner).fallen:
            return self.desk(self.world.nation(owner))
        return None

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def roll(self, sides: int, purpose: str, *subject: object, seat: Seat = GM) -> int:
        key = ":".join(map(str, (self.week, purpose, *subject)))
        fixed = [die.value for die in self.world.secrets.fixed if die.key == key]
        value = min(fixed[-1], sides) if fixed else dice.roll(self.world.secrets.dice, key, sides)
        self.rolls.append(Roll(key=key, sides=sides, value=value, seat=seat, fixed=bool(fixed)))
        return value

    def explain(self, note: str) -> None:
        """Record the arithmetic of the roll just made, for the GM."""
        self.rolls[-1].note = note

    def chance(self, percent: float, purpose: str, *subject: object, of: str) -> bool:
        hit = self.roll(100, purpose, *subject) <= percent
        self.explain(f"{of}, on {percent:g} or less: {'yes' if hit else 'no'}")
        return hit
