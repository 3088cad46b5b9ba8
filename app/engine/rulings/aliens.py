"""Rulings on the hive and its craft."""

from typing import Annotated

from pydantic import Field

from app.basics.hexes import Hex
from app.basics.refusal import Refusal
from app.basics.words import signed
from app.engine.acts import Ruling
from app.engine.context import Turn
from app.engine.desk import alien_desk
from app.engine.orders import Id, Name
from app.engine.rules.deployments import recall_the_lost
from app.engine.rules.detection import update_contacts
from app.engine.rules.flights import Launch
from app.engine.seats import ALIEN, Seat
from app.engine.state.board import ORDERS
from app.engine.state.hive import GONE
from app.engine.state.nation import find


class AdjustAp(Ruling):
    ap: Annotated[int, Field(ge=-10_000, le=10_000)]

    def rule(self, turn: Turn) -> tuple[Seat, str]:
        hive = turn.world.hive
        if hive.ap + self.ap < 0:
            raise Refusal(f"The hive has only {int(hive.ap)} AP.", "ap")
        hive.ap += self.ap
        return ALIEN, f"the hive has {signed(self.ap)} AP"


class AddCraft(Ruling):
    """A launch like any other, but free."""

    craft: Name
    species: Name
    mission: Name
    target: Hex
    approach: Name = "north"

    def rule(self, turn: Turn) -> tuple[Seat, str]:
        if turn.board.phase != ORDERS:
            raise Refusal("Craft are launched in the Orders phase.")
        hive = turn.world.hive
        ap, hive.ap = hive.ap, max(kind.ap for kind in turn.rules.craft.values())
        launch = Launch(**self.model_dump(exclude={"reason", "tell"}))
        words = launch.apply(alien_desk(turn.rules, turn.board, hive))
        hive.ap = ap
        return ALIEN, f"the hive has a free launch. {words}"


class RemoveCraft(Ruling):
    craft: Id

    def rule(self, turn: Turn) -> tuple[Seat, str]:
        craft = find(turn.world.hive.craft, self.craft)
        if craft is None:
            raise Refusal("It is no longer there.", "craft")
        craft.status = GONE
        update_contacts(turn)
        recall_the_lost(turn)
        return ALIEN, f"{craft.name}, at {turn.board.place(craft.hex)}, is taken off the map"
