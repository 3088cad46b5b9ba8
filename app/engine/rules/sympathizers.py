"""Changing sides: the offer, its acceptance, gifts, tribute and the new objective."""

from dataclasses import dataclass
from typing import Literal

from app.common.refusal import Refusal
from app.common.words import figure, plural, rus
from app.engine.desk import AlienDesk, Desk
from app.engine.events import Event
from app.engine.formulas.pacts import has_room_for
from app.engine.orders import EITHER_PHASE, AlienOrder, CountryOrder, Id, Money, Name, Quantity
from app.engine.resolution import Resolution
from app.engine.ruleset.hidden import Errand, Sympathy
from app.engine.seats import ALIEN
from app.engine.state.affairs import Shipment
from app.engine.state.hive import Gift, Pact
from app.engine.state.nation import Nation


class OfferAllegiance(CountryOrder):
    kind: Literal["defect"] = "defect"

    def apply(self, desk: Desk) -> str:
        if desk.nation.allegiance == "reclaimed":
            raise Refusal("The aliens will not trust you a second time.")
        if desk.nation.allegiance != "loyal":
            raise Refusal("You have made your offer.")
        desk.nation.allegiance = "offered"
        if bribe := desk.nation.bribe:
            return f"Take the aliens' {rus(bribe.rus)}, and serve them in secret"
        return "Offer, in secret, to serve the aliens"


class WithdrawOffer(CountryOrder):
    """The hive may have no room, and cannot say so without giving its sympathizers away."""

    phases = EITHER_PHASE
    kind: Literal["withdraw_offer"] = "withdraw_offer"

    def apply(self, desk: Desk) -> str:
        if desk.nation.allegiance != "offered":
            raise Refusal("You have no offer waiting.")
        desk.nation.allegiance = "loyal"
        return "Take back the offer to serve the aliens"


class PayTribute(CountryOrder):
    kind: Literal["tribute"] = "tribute"
    rus: Money

    def apply(self, desk: Desk) -> str:
        if not desk.nation.sympathizer:
            raise Refusal("You owe the aliens nothing.")
        if not self.rus:
            raise Refusal("Hand over some RUs.", "rus")
        desk.pay("Tribute", self.rus, "rus")
        desk.nation.shipments.append(Shipment(to=ALIEN, rus=self.rus))
        return f"Hand the aliens {rus(self.rus)}"


class Accept(AlienOrder):
    phases = EITHER_PHASE
    kind: Literal["accept"] = "accept"
    country: Id
    errand: Name

    def apply(self, desk: AlienDesk) -> str:
        pact, errands = desk.hive.pact(self.country), desk.catalogue.sympathy.errands
        if pact is None or pact.errand:
            raise Refusal("No offer from that country is waiting.", "country")
        if any(bribe.country == self.country for bribe in desk.hive.bribes):
            raise Refusal("Your bribe answers its offer, in the next Orders phase.", "country")
        if self.errand not in errands:
            raise Refusal("Choose one of the objectives.", "errand")
        if not has_room_for(desk, self.country):
            raise Refusal("The hive can hide no more sympathizers.", "country")
        pact.errand = self.errand
        name = desk.board.country(self.country).name
        return f"Accept the service of {name}, and set it {errands[self.errand].label}"


class Give(AlienOrder):
    kind: Literal["gift"] = "gift"
    country: Id
    what: Literal["rus", "science", "salvage"]
    ap: Quantity

    def apply(self, desk: AlienDesk) -> str:
        pact = desk.hive.pact(self.country)
        if pact is None or not pact.errand:
            raise Refusal("That country does not serve you.", "country")
        desk.spend(self.ap, "ap")
        desk.hive.gifts.append(Gift(country=self.country, what=self.what, ap=self.ap))
        gift = _worth(desk.catalogue.sympathy, desk.hive.gifts[-1])
        return f"Give {desk.board.country(self.country).name} {gift}"


def _worth(rules: Sympathy, gift: Gift) -> str:
    return {
        "rus": rus(gift.ap * rules.gift_rus),
        "science": plural(gift.ap * rules.gift_science, "science point"),
        "salvage": f"{figure(gift.ap * rules.gift_salvage)} salvage",
    }[gift.what]


@dataclass(frozen=True)
class Offered(Event):
    kind = "pact"
    country: str

    def text(self) -> str:
        return f"{self.country} offers to serve the hive."


@dataclass(frozen=True)
class Withdrawn(Event):
    kind = "pact"
    country: str

    def text(self) -> str:
        return f"{self.country} has taken back its offer."


@dataclass(frozen=True)
class Sworn(Event):
    kind = "pact"
    milestone = "sworn"
    errand: Errand

    def text(self) -> str:
        return (
            f"The aliens accept us. Our objective is now {self.errand.label}. {self.errand.brief}"
        )


@dataclass(frozen=True)
class Handed(Event):
    kind = "pact"
    giver: str
    goods: str

    def text(self) -> str:
        return f"From {self.giver}, by night: {self.goods}."


@dataclass(frozen=True)
class ErrandDone(Event):
    kind = "pact"
    milestone = "errand"
    country: str
    errand: str

    def text(self) -> str:
        return f"{self.country} has achieved {self.errand}, and will share in an alien victory."


def exchange_vows(res: Resolution) -> None:
    hive = res.world.hive
    for offer in list(hive.pacts):
        if res.world.nation(offer.country).allegiance == "loyal":
            _withdraw(res, offer)
    for nation in [each for each in res.world.living if each.allegiance == "offered"]:
        pact = hive.pact(nation.id)
        if pact is None:
            hive.pacts.append(Pact(country=nation.id))
            res.tell(Offered(ALIEN, res.board.country(nation.id).name))
        elif pact.errand:
            nation.allegiance, nation.errand = "sympathizer", pact.errand
            _share_targets(res, nation)
            res.tell(Sworn(nation.id, res.rules.sympathy.errands[pact.errand]))


def _withdraw(res: Resolution, pact: Pact) -> None:
    """It beats an acceptance in the same phase, and any gift sent with that comes back."""
    hive = res.world.hive
    hive.pacts.remove(pact)
    hive.ap += sum(gift.ap for gift in hive.gifts if gift.country == pact.country)
    hive.gifts = [gift for gift in hive.gifts if gift.country != pact.country]
    res.tell(Withdrawn(ALIEN, res.board.country(pact.country).name))


def _share_targets(res: Resolution, nation: Nation) -> None:
    nation.targets = [base.clone() for base in res.world.hive.found if base.country != nation.id]


def _errand(res: Resolution, nation: Nation) -> Errand:
    return res.rules.sympathy.errands[nation.errand or ""]


def deliver_gifts(res: Resolution) -> None:
    """Gifts of any kind count against tribute, at the RUs that their AP would have bought."""
    hive, rules = res.world.hive, res.rules.sympathy
    for nation in [each for each in res.world.living if each.sympathizer]:
        balance = sum(shipment.rus for shipment in nation.shipments)
        if balance:
            res.tell(Handed(ALIEN, res.board.country(nation.id).name, rus(balance)))
        for gift in [each for each in hive.gifts if each.country == nation.id]:
            bought = {gift.what: gift.ap}
            nation.book("Gifts", bought.get("rus", 0) * rules.gift_rus)
            nation.science_bank += bought.get("science", 0) * rules.gift_science
            nation.salvage = round(
                nation.salvage + bought.get("salvage", 0) * rules.gift_salvage, 2
            )
            balance -= gift.ap * rules.gift_rus
            res.tell(Handed(nation.id, "the aliens", _worth(rules, gift)))
        if _errand(res, nation).goal == "tribute":
            nation.errand_score += balance
        nation.shipments = []
    hive.gifts = []


def check_errands(res: Resolution) -> None:
    for pact in [each for each in res.world.hive.pacts if each.errand]:
        nation = res.world.nation(pact.country)
        errand, name = _errand(res, nation), res.board.country(nation.id).name
        if errand.goal == "missions":
            at_home = [s for s in res.world.secrets.strikes if s.country == nation.id]
            nation.errand_score += sum(s.multiplier >= errand.multiplier for s in at_home)
        pact.score = nation.errand_score
        _share_targets(res, nation)
        if not nation.errand_week and nation.errand_score >= errand.count:
            nation.errand_week = res.week
            res.tell(ErrandDone(nation.id, name, errand.label))
            res.tell(ErrandDone(ALIEN, name, errand.label))
