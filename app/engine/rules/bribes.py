"""The hive approaches a country first, with a price. The country takes it by offering to serve."""

from dataclasses import dataclass
from typing import Literal

from app.common.refusal import Refusal
from app.common.words import rus
from app.engine.desk import AlienDesk
from app.engine.events import Event
from app.engine.formulas.pacts import has_room_for
from app.engine.orders import AlienOrder, Id, Name, Quantity
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN
from app.engine.state.affairs import Bribe
from app.engine.state.hive import Pact
from app.engine.state.nation import find


class OfferBribe(AlienOrder):
    kind: Literal["bribe"] = "bribe"
    country: Id
    errand: Name
    ap: Quantity

    def apply(self, desk: AlienDesk) -> str:
        rules, hive = desk.catalogue.sympathy, desk.hive
        country = find(desk.board.living, self.country)
        if not rules.bribe_weeks:
            raise Refusal("In this war the hive must wait to be asked.")
        if country is None or hive.pact(country.id):
            raise Refusal("Choose a country that has not offered to serve you.", "country")
        if any(bribe.country == country.id for bribe in hive.bribes):
            raise Refusal(f"{country.name} has a bribe before it already.", "country")
        if self.errand not in rules.errands:
            raise Refusal("Choose one of the objectives.", "errand")
        if not has_room_for(desk, country.id):
            raise Refusal("The hive can hide no more sympathizers.", "country")
        desk.spend(self.ap, "ap")
        errand, price = rules.errands[self.errand], self.ap * rules.gift_rus
        until = desk.week + rules.bribe_weeks
        hive.bribes.append(Bribe(country.id, self.errand, errand.brief, price, until))
        return f"Offer {country.name} {rus(price)} to take on {errand.label}"


@dataclass(frozen=True)
class Approached(Event):
    kind = "pact"
    milestone = "tempted"
    bribe: Bribe

    def text(self) -> str:
        return (
            "A man with no pulse waited in the minister's car. He offers "
            f"{rus(self.bribe.rus)} if we will serve the aliens. Their task: {self.bribe.brief} "
            f"He will wait until week {self.bribe.until}."
        )


@dataclass(frozen=True)
class BribeEnded(Event):
    kind = "pact"
    country: str
    taken: bool

    def text(self) -> str:
        if self.taken:
            return f"{self.country} has taken the bribe, and serves the hive."
        return f"The bribe for {self.country} has lapsed. Its AP are spent."


def take_bribes(res: Resolution) -> None:
    """Just before vows are exchanged, which then finds the offer accepted."""
    hive = res.world.hive
    for nation in res.world.living:
        if (bribe := nation.bribe) and nation.allegiance == "offered":
            hive.pacts = [pact for pact in hive.pacts if pact.country != nation.id]
            hive.pacts.append(Pact(country=nation.id, errand=bribe.errand))
            hive.bribes.remove(bribe)
            nation.bribe = None
            nation.book("Gifts", bribe.rus)
            if res.rules.sympathy.errands[bribe.errand].goal == "tribute":
                nation.errand_score -= bribe.rus  # as any gift counts against it
            res.tell(BribeEnded(ALIEN, res.board.country(nation.id).name, taken=True))


def carry_bribes(res: Resolution) -> None:
    """The hive hears nothing of a refusal before the time is up."""
    hive = res.world.hive
    for bribe in list(hive.bribes):
        nation, country = res.world.nation(bribe.country), res.board.country(bribe.country)
        if res.week >= bribe.until or country.fallen or nation.sympathizer:
            hive.bribes.remove(bribe)
            nation.bribe = None
            res.tell(BribeEnded(ALIEN, country.name, taken=False))
        elif not nation.bribe and nation.allegiance != "reclaimed":
            nation.bribe = bribe.clone()
            res.tell(Approached(nation.id, bribe.clone()))
