"""Deals and calls for help. On the pages they take effect at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from app.campaigns.turns.amend import amend_campaign
from app.common.words import rus
from app.engine.at_once import AtOnce
from app.engine.desk import Desk
from app.engine.plans import party_against
from app.engine.procedures import goods
from app.engine.rules.deals import AnswerDeal, terms
from app.engine.sheets import apply, parse
from app.engine.state.affairs import Contact
from app.engine.state.board import BATTLES
from app.engine.state.dealings import AGREED, OPEN, UNKNOWN, Deal
from app.engine.state.nation import find
from app.web.core.desk import Alert, DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.forms import Fields, validate
from app.web.core.page import Action, Template
from app.web.map.selection import chosen


def _at_once(ctx: DeskContext[Desk], form: Fields) -> None:
    """It must be possible with the sheet's orders too, or it would spend what they need."""
    order = parse(form.root)
    act = validate(AtOnce, {"country": ctx.seat.number, "order": order.model_dump()})
    if refusal := apply(ctx.desk.clone(), order).refusal:
        raise refusal
    amend_campaign(ctx.db, ctx.campaign, ctx.turn, act, ctx.seat.number)


AT_ONCE: Action[Any] = Action(_at_once, Fields, notice="dealt")
page = desk_page("deals", "country")
page.actions["at_once"] = AT_ONCE


@dataclass(frozen=True)
class Offer:
    deal: Deal
    other: int
    gets: str
    pays: str
    why_not: str | None


def may_deal(ctx: DeskContext[Desk]) -> bool:
    board = ctx.desk.board
    return ctx.open and ctx.rules.deals.enabled and board.aid and board.phase != BATTLES


@page.view
def deals(ctx: DeskContext[Desk]) -> Template:
    desk, labels = ctx.desk, goods.tradable_gear(ctx.desk)
    others = [each for each in desk.board.living if each.id != desk.nation.id]
    stored = {kind: len(goods.in_store(desk, kind)) for kind in labels}
    return Template(
        "country/deals.html",
        may_deal=may_deal(ctx) and bool(others),
        offers=[_offer(ctx, each) for each in desk.nation.deals if each.status in (OPEN, AGREED)],
        others=others,
        partner=chosen(others, ctx.query, "with"),
        own_gear=[
            (kind, f"{labels[kind]} ({count} in store)") for kind, count in stored.items() if count
        ],
        any_gear=list(labels.items()),
        own_notes=[(key, desk.catalogue.topics[key]) for key in goods.notes_to_sell(desk)],
        wanted_notes=[(key, desk.catalogue.topics[key]) for key in goods.notes_to_buy(desk)],
    )


def _offer(ctx: DeskContext[Desk], deal: Deal) -> Offer:
    gives, asks = (goods.in_words(ctx.desk, each) for each in (deal.gives, deal.asks))
    if deal.proposer == ctx.seat.number:
        return Offer(deal, deal.to, asks, gives, None)
    yes = AnswerDeal(country=deal.proposer, number=deal.number, accept=True)
    return Offer(deal, deal.proposer, gives, asks, ctx.why_not(yes))


def calls_on(ctx: DeskContext[Desk], contact: Contact) -> dict[str, Any]:
    """For a contact's panel."""
    calls = [each for each in ctx.desk.nation.calls if each.contact == contact.id]
    return {
        "may_deal": may_deal(ctx),
        "own_call": next((each for each in calls if each.to), None),
        "calls": [each for each in calls if not each.to and each.status == OPEN],
    }


def offers_and_calls(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    desk, nation = ctx.desk, ctx.desk.nation
    for deal in [each for each in nation.deals if each.to == nation.id and each.status == OPEN]:
        if not (goods.why_not_take(desk, deal.gives) or deal.asks.notes == UNKNOWN):
            text = f"{desk.board.country(deal.proposer).name} offers {terms(desk, deal)}."
            yield Alert(text, "Answer", ctx.url("deals"))
    for call in [each for each in nation.calls if not each.to and each.status == OPEN]:
        if (contact := find(nation.contacts, call.contact)) and not party_against(desk, contact):
            reward = f", for {rus(call.reward)}" if call.reward else ""
            caller = desk.board.country(call.caller).name
            text = f"{caller} calls for help against {contact.name}{reward}."
            yield Alert(text, "See it", ctx.url(contact=contact.id) + "#panel", True)
