"""Writing a sheet. Each change reads the saved sheet under the guard, so none drops another."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from sqlmodel import Session

from app.bots.play import bot_sheet
from app.campaigns.lock import StalePhase, lock_turn
from app.common.refusal import Refusal
from app.engine.desk import AlienDesk, Desk
from app.engine.orders import Order
from app.engine.rules.calls import CallForHelp, TurnDown
from app.engine.rules.construction import Build
from app.engine.rules.deals import AnswerDeal, OfferDeal
from app.engine.rules.doctrine import SetDoctrine
from app.engine.rules.going_public import GoPublic
from app.engine.rules.hiring import Hire
from app.engine.rules.manufacturing import Manufacture
from app.engine.rules.market import Buy
from app.engine.rules.mothership import FinalGambit
from app.engine.rules.research import Research
from app.engine.rules.sympathizers import OfferAllegiance
from app.engine.seats import SeatNumber
from app.engine.sheets import Line, check, parse, recall
from app.engine.state.board import OVER
from app.store.checkpoints import head
from app.store.desks import load_desk
from app.store.sheets import Sheet, as_given, load_sheets, save_sheet
from app.store.tables.campaigns import Campaign

MOST_ORDERS = 200
PAST_UNDOING = (GoPublic, OfferAllegiance, FinalGambit)
# Nor what would replace the player's doctrine, or speak for them.
NEVER_SUGGESTED = (*PAST_UNDOING, SetDoctrine, OfferDeal, AnswerDeal, CallForHelp, TurnDown)
FOR_LATER = (Hire, Buy, Build, Manufacture, Research)


class BadSheet(Exception):
    def __init__(self, refusals: dict[int, Refusal]) -> None:
        super().__init__(refusals)
        self.refusals = refusals  # by position


def why_not_by(author: str, order: Order) -> str | None:
    if author == "deputy" and isinstance(order, PAST_UNDOING):
        return "Only the seat's holder can decide that, and not a deputy."
    return None


def add_order(
    db: Session,
    campaign: Campaign,
    seat: SeatNumber,
    turn: int,
    order: Order,
    author: str = "player",
) -> None:
    if reason := why_not_by(author, order):
        raise Refusal(reason)
    with lock_turn(db, campaign, turn):
        sheet = _saved(db, campaign, seat, author)
        orders = sheet.numbered
        if len(orders) >= MOST_ORDERS:
            raise Refusal(f"A sheet holds at most {MOST_ORDERS} orders.")
        lines = _check(db, campaign, seat, orders | {sheet.next_number(): order})
        if refusal := lines[sheet.last_number].refusal:
            raise refusal
        save_sheet(db, campaign, seat, sheet, lines)


def suggested_orders(
    desk: Desk | AlienDesk, campaign: Campaign, given: list[Order], people: Collection[int]
) -> list[Order]:
    """What the bot would add to the `given` orders, which the desk shows carried out."""
    more = bot_sheet(desk, int(campaign.map_seed), people=people)
    more = [order for order in more if not (isinstance(order, NEVER_SUGGESTED) or order in given)]
    if isinstance(desk, Desk) and desk.week == desk.catalogue.last_week:
        more = [order for order in more if not isinstance(order, FOR_LATER)]
    return [*_merged(more)][: MOST_ORDERS - len(given)]


def add_suggested(
    db: Session, campaign: Campaign, seat: SeatNumber, turn: int, more: list[Order], author: str
) -> int:
    """Gives how many were left out, because they needed one that was not taken."""
    with lock_turn(db, campaign, turn):
        sheet = _saved(db, campaign, seat, author)
        own = sheet.numbered
        added = {sheet.next_number(): order for order in more[: MOST_ORDERS - len(own)]}
        lines = _check(db, campaign, seat, own | added)
        kept = {n: line for n, line in lines.items() if n in own or not line.refusal}
        if len(kept) > len(own):
            save_sheet(db, campaign, seat, sheet, kept)
        return len(own) + len(more) - len(kept)


def _merged(orders: list[Order]) -> Iterator[Order]:
    """The bot hires and buys one at a time, where a person would write one line."""
    for order, run in groupby(orders):
        alike = list(run)
        if isinstance(order, Hire | Buy | Manufacture) and len(alike) > 1:
            with suppress(Refusal):  # too many for one order
                alike = [parse(as_given(order) | {"count": order.count * len(alike)})]
        yield from alike


def remove_orders(
    db: Session,
    campaign: Campaign,
    seat: SeatNumber,
    turn: int,
    numbers: list[int],
    author: str,
    undoable: bool = False,
) -> None:
    with lock_turn(db, campaign, turn):
        sheet = _saved(db, campaign, seat, author)
        if removed := [row.given for row in sheet.rows if row.number in numbers]:
            sheet.cleared = removed if undoable else sheet.cleared
            orders = {n: order for n, order in sheet.numbered.items() if n not in numbers}
            save_sheet(db, campaign, seat, sheet, _check(db, campaign, seat, orders))


def restore_orders(
    db: Session, campaign: Campaign, seat: SeatNumber, turn: int, author: str
) -> None:
    """Put back what was cleared, above any orders that have been given since."""
    with lock_turn(db, campaign, turn):
        sheet = _saved(db, campaign, seat, author)
        cleared = [*map(recall, sheet.cleared or [])]
        for reason in filter(None, (why_not_by(author, order) for order in cleared)):
            raise Refusal(reason)
        orders, sheet.cleared = [*cleared, *sheet.orders], None
        if len(orders) > MOST_ORDERS:
            raise Refusal(f"A sheet holds at most {MOST_ORDERS} orders.")
        numbered = {sheet.next_number(): order for order in orders}
        save_sheet(db, campaign, seat, sheet, _check(db, campaign, seat, numbered))


def set_ready(
    db: Session, campaign: Campaign, seat: SeatNumber, turn: int, ready: bool, author: str
) -> None:
    with lock_turn(db, campaign, turn):
        saved = load_sheets(db, campaign, turn, seat).get(seat)  # saying ready is not writing
        sheet = replace(saved or Sheet(author=author), ready=ready)
        sheet.author = author if sheet.author == "former" else sheet.author  # now it is theirs
        save_sheet(db, campaign, seat, sheet, _check(db, campaign, seat, sheet.numbered))


def replace_sheet(
    db: Session,
    campaign: Campaign,
    seat: SeatNumber,
    turn: int,
    given: Sequence[Mapping[str, Any]],
    ready: bool,
) -> list[Line]:
    """All of it is stored, or none, with the reason for each bad order."""
    orders: dict[int, Order] = {}
    refusals: dict[int, Refusal] = {}
    for position, fields in enumerate(given):
        try:
            orders[position] = parse(fields, strict=True)
        except Refusal as refusal:
            refusals[position] = refusal
    with lock_turn(db, campaign, turn):
        lines = _check(db, campaign, seat, orders)
        refusals |= {position: line.refusal for position, line in lines.items() if line.refusal}
        if refusals:
            raise BadSheet(dict(sorted(refusals.items())))
        sheet = replace(_saved(db, campaign, seat, "player"), ready=ready)
        save_sheet(db, campaign, seat, sheet, {sheet.next_number(): ln for ln in lines.values()})
    return list(lines.values())


def _saved(db: Session, campaign: Campaign, seat: SeatNumber, author: str) -> Sheet:
    """A sheet goes on record as the work of whoever last changed its orders."""
    sheet = load_sheets(db, campaign, campaign.turn, seat).get(seat) or Sheet()
    return replace(sheet, author=author)


def _check(
    db: Session, campaign: Campaign, seat: SeatNumber, orders: dict[int, Order]
) -> dict[int, Line]:
    now = head(db, campaign)
    if now.phase == OVER:
        raise StalePhase
    checked = check(load_desk(db, campaign, now, seat), list(orders.values()))
    return dict(zip(orders, checked.lines, strict=True))
