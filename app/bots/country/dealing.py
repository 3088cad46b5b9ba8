"""Offers and calls for help: making them, and answering with a reason. Friends get better terms."""

from app.bots.country.budget import affords
from app.bots.country.ground import DOCTRINE
from app.bots.prices import prices
from app.common.words import rus
from app.engine.desk import Desk
from app.engine.doctrine.ground import attack_one
from app.engine.formulas.money import resale
from app.engine.plans import Draft, party_against
from app.engine.procedures import goods
from app.engine.rules.calls import CallForHelp, TurnDown
from app.engine.rules.deals import AnswerDeal, OfferDeal
from app.engine.state.affairs import OUTPOST
from app.engine.state.board import ORDERS
from app.engine.state.dealings import OPEN, Call, Deal, Goods
from app.engine.state.nation import find

OFFER_EVERY = 4  # weeks
MARGIN, FRIENDS_MARGIN = 1.2, 1.0  # what it must get, for each RU's worth that it gives
NOTES_PRICE, NOTES_LEAST = 3, 2
GEAR_KEPT = 3  # times what its gear would fetch, since it has a use for it
SALVAGE_TO_SPARE = 8
REWARD = 3
RISK, RISK_FOR_A_RU, RISK_FOR_A_FRIEND = 10, 3, 12  # percent chances of defeat
MOST_RISK = 35
REFUSALS = {
    "no free squad could get there": "It is beyond the reach of our squads.",
    "no squad was free": "Every squad that we have is busy.",
}


def _deals_allowed(desk: Desk) -> bool:
    return desk.rules.deals.enabled and desk.board.aid


def answer_offers(draft: Draft[Desk]) -> None:
    nation = draft.desk.nation
    for deal in [each for each in nation.deals if each.to == nation.id and each.status == OPEN]:
        objection = _objection(draft.desk, deal)
        thanks = "We have not forgotten your help." if deal.proposer in nation.friends else "Done."
        answer = AnswerDeal(
            country=deal.proposer,
            number=deal.number,
            accept=not objection,
            reason=objection or thanks,
        )
        draft.add(answer)


def _objection(desk: Desk, deal: Deal) -> str | None:
    if desk.board.country(deal.proposer).exposed:
        return "We do not deal with those who serve the aliens."
    if goods.why_not_take(desk, deal.gives):
        return "We have no use for that."
    if goods.why_not_give(desk, deal.asks):
        return "We do not have what you ask for."
    if deal.asks.rus and not affords(desk, deal.asks.rus - deal.gives.rus):
        return "We need that money for this month's upkeep."
    margin = FRIENDS_MARGIN if deal.proposer in desk.nation.friends else MARGIN
    short = margin * _worth(desk, deal.asks, False) - _worth(desk, deal.gives, True)
    if short > 0:
        more = int(short / prices(desk)["rus"]) + 1
        return f"That is too little. About {rus(more)} more would do."
    return None


def _worth(desk: Desk, lot: Goods, bought: bool) -> float:
    """Notes cost their seller nothing, but it knows what they are worth to the buyer."""
    price = prices(desk)
    worth = lot.rus * price["rus"] + lot.salvage * price["salvage"]
    if lot.notes:
        worth += desk.rules.deals.notes * price["science"] if bought else NOTES_LEAST * price["rus"]
    if lot.gear:
        known = lot.gear in desk.catalogue.kinds
        each = resale(desk, lot.gear) if known else NOTES_PRICE
        worth += lot.count * each * price["rus"] * (1 if bought else GEAR_KEPT)
    return worth


def make_offer(draft: Draft[Desk]) -> None:
    """It cannot see what others have, so it tries each in turn, and its friends twice as often."""
    desk, nation = draft.desk, draft.desk.nation
    round, turn = divmod(desk.week + nation.id, OFFER_EVERY)
    others = [each.id for each in desk.board.living if each.id != nation.id and not each.exposed]
    if turn or desk.week == 1 or not (others and _deals_allowed(desk)):
        return
    others += [each for each in nation.friends if each in others]
    partner, finished = others[round % len(others)], goods.notes_to_sell(desk)
    wanted = [each.topic for each in nation.studies if each.topic in goods.notes_to_buy(desk)]
    if nation.salvage < 2 and desk.catalogue.blueprints and affords(desk, 5):
        draft.add(OfferDeal(country=partner, rus=5, for_salvage=3))
    elif nation.salvage > SALVAGE_TO_SPARE and round % 2:
        draft.add(OfferDeal(country=partner, salvage=3, for_rus=4))
    elif wanted and round % 3 and affords(desk, NOTES_PRICE):
        draft.add(OfferDeal(country=partner, rus=NOTES_PRICE, for_notes=wanted[-1]))
    elif finished:
        draft.add(OfferDeal(country=partner, notes=finished[-1], for_rus=NOTES_PRICE))


def call_for_help(draft: Draft[Desk]) -> None:
    """Against what will still be there next week, at home, and it has sent nobody against."""
    desk, nation = draft.desk, draft.desk.nation
    if not _deals_allowed(desk) or any(call.to for call in nation.calls):
        return
    for contact in nation.contacts:
        lasts = contact.pinned or contact.status == OUTPOST
        if (
            lasts
            and desk.board.owner(contact.hex) == nation.id
            and not party_against(desk, contact)
        ):
            near = {*desk.board.neighbours(nation.id), *nation.friends}
            allies = [each.id for each in desk.board.living if each.id in near and not each.exposed]
            reward = REWARD if affords(desk, REWARD) else 0
            draft.add(CallForHelp(contact=contact.id, to=allies, reward=reward))
            return


def answer_calls(draft: Draft[Desk]) -> None:
    """With two deadlines it waits for Reactions, when its own landings are known."""
    desk = draft.desk
    if desk.board.phase == ORDERS and not desk.board.one_deadline:
        return
    for call in [each for each in desk.nation.calls if not each.to]:
        if excuse := _go(draft, call):
            draft.add(TurnDown(country=call.caller, contact=call.contact, reason=excuse))


def _go(draft: Draft[Desk], call: Call) -> str | None:
    desk, contact = draft.desk, find(draft.desk.nation.contacts, call.contact)
    if contact is None or party_against(desk, contact):
        return None
    if desk.board.country(call.caller).exposed:
        return "Ask your masters."
    owed = RISK_FOR_A_FRIEND if call.caller in desk.nation.friends else 0
    risk = min(MOST_RISK, RISK + owed + int(RISK_FOR_A_RU * call.reward))
    why = attack_one(draft, DOCTRINE.but(away_risk=risk), contact)
    return why and REFUSALS.get(why, "The odds are too poor, at that price.")
