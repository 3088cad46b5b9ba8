"""Minding a country for a player who will come back: nothing is done that cannot be undone."""

from dataclasses import dataclass

from app.bots.country import ground, objective, ordinary, science
from app.engine.desk import Desk
from app.engine.orders import Order
from app.engine.plans import Draft
from app.engine.state.board import ORDERS

# Selling up or trading, changing sides, going public, accusing, and replacing the doctrine.
FORBIDDEN = {"sell", "sell_salvage", "dismiss", "dismantle", "defect", "go_public", "gambit"}
FORBIDDEN |= {"accuse", "doctrine", "offer", "answer"}


@dataclass
class Minding(Draft[Desk]):
    def add(self, order: Order) -> bool:
        return self._allowed(order) and super().add(order)

    def _allowed(self, order: Order) -> bool:
        if order.kind == "doctrine" and self.desk.nation.doctrine is None:
            return True
        catalogue = self.desk.catalogue
        secret = {catalogue.objective.topic, catalogue.prototype} - {None}
        named = {getattr(order, name, None) for name in ("topic", "blueprint", "item")}
        unmet = not self.desk.nation.objective_week
        return order.kind not in FORBIDDEN and not (unmet and named & secret)


def mind(desk: Desk, habits: list[ordinary.Habit]) -> list[Order]:
    """A sympathizer's errand is its secret objective, so its affairs are only kept going."""
    draft = Minding(desk)
    if desk.nation.sympathizer:
        habits = [ground.choose_leverage, science.queue_research] * (desk.board.phase == ORDERS)
    for habit in [each for each in habits if each is not objective.pursue]:
        habit(draft)
    return draft.orders
