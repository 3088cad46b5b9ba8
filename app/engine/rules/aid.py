"""Sending another country RUs or salvage."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.common.refusal import Refusal
from app.common.words import figure, listing, rus, salvage
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.orders import CountryOrder, Id, Money
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN
from app.engine.state.affairs import Shipment


class SendAid(CountryOrder):
    kind: Literal["aid"] = "aid"
    country: Id
    rus: Money = 0
    salvage: Annotated[int, Field(ge=0, le=10_000)] = 0

    def apply(self, desk: Desk) -> str:
        nation = desk.nation
        if not desk.board.aid:
            raise Refusal("This campaign does not allow aid.")
        desk.need_people("send aid")
        friend = desk.rival(self.country)
        if not (self.rus or self.salvage):
            raise Refusal("Send some RUs or some salvage.", "rus")
        if self.salvage > nation.salvage:
            raise Refusal(f"You have only {salvage(nation.salvage)}.", "salvage")
        desk.pay("Aid", self.rus, "rus")
        nation.salvage = round(nation.salvage - self.salvage, 2)
        nation.shipments.append(Shipment(to=friend.id, rus=self.rus, salvage=self.salvage))
        return f"Send {_goods(nation.shipments[-1])} to {friend.name}, for week {desk.week + 1}"


def _goods(shipment: Shipment) -> str:
    goods = {
        rus(shipment.rus): shipment.rus,
        f"{figure(shipment.salvage)} salvage": shipment.salvage,
    }
    return listing(words for words, amount in goods.items() if amount)


@dataclass(frozen=True)
class AidArrived(Event):
    kind = "diplomacy"
    sender: str
    goods: str

    def text(self) -> str:
        return f"{self.sender} has sent us {self.goods}."


def deliver_aid(res: Resolution) -> None:
    for nation in res.world.living:
        for shipment in [each for each in nation.shipments if each.to != ALIEN]:
            friend = res.world.nation(shipment.to)
            friend.befriend(nation.id)
            friend.book("Aid", shipment.rus)
            friend.salvage = round(friend.salvage + shipment.salvage, 2)
            res.tell(AidArrived(friend.id, res.board.country(nation.id).name, _goods(shipment)))
            nation.shipments.remove(shipment)
