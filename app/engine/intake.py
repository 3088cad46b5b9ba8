"""The first step of every phase: each seat's orders take effect."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.engine.context import Turn
from app.engine.desk import desk_of
from app.engine.events import Event
from app.engine.orders import Order
from app.engine.seats import ALIEN, Seat
from app.engine.sheets import Line, apply, barred
from app.engine.state.board import ORDERS


@dataclass(frozen=True)
class Turmoil(Event):
    kind = "turmoil"

    def text(self) -> str:
        return "No orders came, and the week is spent in turmoil. Nothing new was begun."


@dataclass(frozen=True)
class Skipped(Event):
    kind = "orders"
    number: int
    reason: str

    def text(self) -> str:
        return f"Order {self.number} could not be carried out and cost nothing. {self.reason}"


def take_orders(turn: Turn, sheets: Mapping[Seat, Sequence[Order]]) -> dict[Seat, list[Line]]:
    played = {}
    for seat in [ALIEN, *(country.id for country in turn.board.living)]:
        desk = desk_of(turn.world, seat)
        if seat in sheets:
            played[seat] = [apply(desk, order) for order in sheets[seat]]
            for number, line in enumerate(played[seat], 1):
                if line.refusal:
                    turn.tell(Skipped(seat, number, line.words))
        elif seat != ALIEN and turn.board.phase == ORDERS and not barred(desk):
            turn.tell(Turmoil(seat))
    return played
