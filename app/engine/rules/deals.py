"""Binding swaps. Each side's goods wait in escrow, and change hands whole as the week ends."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.common.refusal import Refusal
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.orders import EITHER_PHASE, CountryOrder, Id, Money, Name, Reason
from app.engine.procedures import goods
from app.engine.procedures.science import add_science
from app.engine.resolution import Resolution
from app.engine.state.dealings import (
    ACCEPTED,
    AGREED,
    DECLINED,
    DRAFTED,
    OPEN,
    WITHDRAWN,
    Deal,
    Goods,
)
from app.engine.state.nation import Nation

Salvage = Annotated[int, Field(ge=0, le=10_000)]
Pieces = Annotated[int, Field(ge=1, le=20)]


class OfferDeal(CountryOrder):
    phases = EITHER_PHASE
    kind: Literal["offer"] = "offer"
    country: Id
    rus: Money = 0
    salvage: Salvage = 0
    gear: Name | None = None
    pieces: Pieces = 1
    notes: Name | None = None
    for_rus: Money = 0
    for_salvage: Salvage = 0
    for_gear: Name | None = None
    for_pieces: Pieces = 1
    for_notes: Name | None = None

    def apply(self, desk: Desk) -> str:
        goods.need_dealing(desk)
        desk.need_people("make a deal")
        nation, other = desk.nation, desk.rival(self.country)
        gives = _goods(desk, self.rus, self.salvage, self.gear, self.pieces, self.notes)
        asks = _goods(
            desk, self.for_rus, self.for_salvage, self.for_gear, self.for_pieces, self.for_notes
        )
        if any(deal.to == other.id and deal.status in (DRAFTED, OPEN) for deal in nation.deals):
            raise Refusal(f"{other.name} has an offer of yours already. Take that back first.")
        if Goods() in (gives, asks):
            raise Refusal("A deal has something on each side. To give, send aid.")
        if (gives.rus and asks.rus) or (gives.salvage and asks.salvage):
            raise Refusal("Put RUs on one side only, and salvage likewise.")
        if reason := goods.why_not_give(desk, gives) or goods.why_not_take(desk, asks):
            raise Refusal(reason)
        stores = goods.put_by(desk, gives)
        number, until = nation.issue(f"deals:{other.id}"), desk.week + desk.rules.deals.weeks - 1
        nation.deals.append(
            deal := Deal(nation.id, other.id, number, gives, asks, until, stores=stores)
        )
        return f"Offer {other.name} {terms(desk, deal)}"


def _goods(
    desk: Desk, rus: float, salvage: int, gear: str | None, count: int, notes: str | None
) -> Goods:
    labels = goods.tradable_gear(desk)
    if gear and gear not in labels:
        raise Refusal("That is not gear that you can trade.")
    return Goods(
        rus, salvage, gear or None, count if gear else 1, labels.get(gear or "", ""), notes or None
    )


def terms(desk: Desk, deal: Deal) -> str:
    return f"{goods.in_words(desk, deal.gives)} for {goods.in_words(desk, deal.asks)}"


def _find(nation: Nation, proposer: int, to: int, number: int) -> Deal | None:
    same = (each for each in nation.deals if (each.proposer, each.to) == (proposer, to))
    return next((each for each in same if each.number == number), None)


class AnswerDeal(CountryOrder):
    phases = EITHER_PHASE
    kind: Literal["answer"] = "answer"
    country: Id
    number: Id
    accept: bool
    reason: Reason = ""

    def apply(self, desk: Desk) -> str:
        other, deal = (
            desk.rival(self.country),
            _find(desk.nation, self.country, desk.nation.id, self.number),
        )
        if deal is None or deal.status != OPEN:
            raise Refusal(f"That offer from {other.name} no longer stands.")
        if self.accept:
            desk.need_people("make a deal")
            if reason := goods.why_not_give(desk, deal.asks) or goods.why_not_take(
                desk, deal.gives
            ):
                raise Refusal(reason)
            deal.stores = goods.put_by(desk, deal.asks)
        deal.status, deal.reason = ACCEPTED if self.accept else DECLINED, self.reason
        return (
            f"{'Accept' if self.accept else 'Decline'} {other.name}'s offer of {terms(desk, deal)}"
        )


class WithdrawDeal(CountryOrder):
    """It beats an acceptance that crosses it."""

    phases = EITHER_PHASE
    kind: Literal["take_back"] = "take_back"
    country: Id
    number: Id

    def apply(self, desk: Desk) -> str:
        deal = _find(desk.nation, desk.nation.id, self.country, self.number)
        if deal is None or deal.status not in (DRAFTED, OPEN):
            raise Refusal("That offer has been answered, or no longer stands.")
        goods.take_in(desk, deal.gives, deal.stores)
        deal.status = WITHDRAWN
        return f"Take back the offer to {desk.board.country(deal.to).name}"


@dataclass(frozen=True)
class DealNews(Event):
    kind = "deal"
    words: str

    def text(self) -> str:
        return self.words


def carry_deals(res: Resolution) -> None:
    """Each side hears what the other has said."""
    for nation in [each for each in res.world.living if each.deals]:
        for deal in [each for each in nation.deals if each.proposer == nation.id]:
            other = res.world.nation(deal.to)
            copy = _find(other, deal.proposer, deal.to, deal.number)
            if deal.status == DRAFTED:
                _present(res, deal, res.desk(other))
            elif deal.status == WITHDRAWN:
                _close(
                    res,
                    deal,
                    "{proposer} has taken back its offer of {terms}.",
                    [deal.to] if copy else [],
                )
            elif copy and copy.status in (ACCEPTED, DECLINED):
                _hear_answer(res, deal, copy)


def _present(res: Resolution, deal: Deal, desk: Desk) -> None:
    deal.status = OPEN
    gives, asks = (
        goods.as_known_to(desk, deal.gives, True),
        goods.as_known_to(desk, deal.asks, False),
    )
    desk.nation.deals.append(copy := deal.but(gives=gives, asks=asks, stores=[]))
    name = res.board.country(deal.proposer).name
    res.tell(
        DealNews(deal.to, f"{name} offers us {terms(desk, copy)}, until week {deal.until} ends.")
    )


def _hear_answer(res: Resolution, deal: Deal, copy: Deal) -> None:
    said = f" “{copy.reason}”" if copy.reason else ""
    verb = "accepts" if copy.status == ACCEPTED else "declines"
    offer, name = (
        terms(res.desk(res.world.nation(deal.proposer)), deal),
        res.board.country(deal.to).name,
    )
    res.tell(DealNews(deal.proposer, f"{name} {verb} our offer of {offer}.{said}"))
    if copy.status == ACCEPTED:
        deal.status = copy.status = AGREED
    else:
        _close(res, deal, "", [])


def _close(res: Resolution, deal: Deal, words: str, readers: list[int]) -> None:
    """Whatever is in escrow goes back."""
    for nation in map(res.world.nation, (deal.proposer, deal.to)):
        if not (own := _find(nation, deal.proposer, deal.to, deal.number)):
            continue
        desk, proposed = res.desk(nation), nation.id == deal.proposer
        if own.status in ((OPEN, AGREED) if proposed else (ACCEPTED, AGREED)):
            goods.take_in(desk, own.gives if proposed else own.asks, own.stores)
        nation.deals.remove(own)
        if nation.id in readers:
            names = {"proposer": res.names([deal.proposer]), "to": res.names([deal.to])}
            res.tell(DealNews(nation.id, words.format(terms=terms(desk, own), **names)))


def settle_deals(res: Resolution) -> None:
    for nation in res.world.nations:
        for deal in [each for each in nation.deals if each.proposer == nation.id]:
            sides = [deal.proposer, deal.to]
            if deal.status == AGREED:
                _swap(res, deal)
            elif res.week >= deal.until or any(res.board.country(id).fallen for id in sides):
                _close(res, deal, "Our offer to {to} of {terms} has lapsed.", [deal.proposer])


def _swap(res: Resolution, deal: Deal) -> None:
    proposer, other = (res.desk(res.world.nation(id)) for id in (deal.proposer, deal.to))
    sides = [(proposer, deal.asks, other), (other, deal.gives, proposer)]
    if any(goods.why_not_take(desk, bought) for desk, bought, _ in sides):
        words = (
            "The deal between {proposer} and {to}, {terms}, fell through. Nothing changed hands."
        )
        _close(res, deal, words, [deal.proposer, deal.to])
        return
    for desk, bought, seller in sides:
        nation = desk.nation
        own = _find(nation, deal.proposer, deal.to, deal.number)
        nation.deals = [each for each in nation.deals if each is not own]
        nation.count("deal")
        goods.take_in(desk, bought)
        res.tell(
            DealNews(
                nation.id, f"From {seller.country.name}, as agreed: {goods.in_words(desk, bought)}."
            )
        )
        if bought.notes:
            nation.noted.append(bought.notes)
            add_science(res, nation, bought.notes, res.rules.deals.notes)
