"""Writing a sheet. Each change reads the saved sheet under the guard, so none drops another."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from sqlmodel import Session

from app.campaigns.locking import StalePhase, during
from app.engine.orders import Order
from app.engine.refusal import Refusal
from app.engine.seats import Seat
from app.engine.sheets import Line, check, parse
from app.engine.state.board import OVER
from app.store.sheets import as_given, load_sheets, save_sheet
from app.store.tables import Campaign
from app.store.worlds import head, load_desk

MOST_ORDERS = 200


class BadSheet(Exception):
    def __init__(self, refusals: dict[int, Refusal]) -> None:
        super().__init__(refusals)
        self.refusals = refusals  # by position


def add_order(db: Session, campaign: Campaign, seat: Seat, turn: int, order: Order) -> Line:
    with during(db, campaign, turn):
        orders, ready = _saved(db, campaign, seat)
        if len(orders) >= MOST_ORDERS:
            raise Refusal(f"A sheet holds at most {MOST_ORDERS} orders.")
        lines = _check(db, campaign, seat, [*orders, order])
        if lines[-1].refusal:
            raise lines[-1].refusal
        save_sheet(db, campaign, seat, lines, ready, "player")
    return lines[-1]


def fingerprint(order: Order) -> str:
    """Names an order whatever another tab has done to the ones above it."""
    return hashlib.sha256(json.dumps(as_given(order), sort_keys=True).encode()).hexdigest()[:16]


def remove_order(db: Session, campaign: Campaign, seat: Seat, turn: int, mark: str) -> None:
    with during(db, campaign, turn):
        orders, ready = _saved(db, campaign, seat)
        if places := [n for n, order in enumerate(orders) if fingerprint(order) == mark]:
            del orders[places[-1]]
            save_sheet(db, campaign, seat, _check(db, campaign, seat, orders), ready, "player")


def set_ready(db: Session, campaign: Campaign, seat: Seat, turn: int, ready: bool) -> None:
    with during(db, campaign, turn):
        orders, _ = _saved(db, campaign, seat)
        save_sheet(db, campaign, seat, _check(db, campaign, seat, orders), ready, "player")


def replace_sheet(
    db: Session,
    campaign: Campaign,
    seat: Seat,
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
    with during(db, campaign, turn):
        lines = _check(db, campaign, seat, list(orders.values()))
        refusals |= {n: ln.refusal for n, ln in zip(orders, lines, strict=True) if ln.refusal}
        if refusals:
            raise BadSheet(dict(sorted(refusals.items())))
        save_sheet(db, campaign, seat, lines, ready, "player")
    return lines


def _saved(db: Session, campaign: Campaign, seat: Seat) -> tuple[list[Order], bool]:
    sheet = load_sheets(db, campaign, campaign.turn, seat).get(seat)
    return (sheet.orders, sheet.ready) if sheet else ([], False)


def _check(db: Session, campaign: Campaign, seat: Seat, orders: Sequence[Order]) -> list[Line]:
    now = head(db, campaign)
    if now.phase == OVER:
        raise StalePhase
    return check(load_desk(db, campaign, now, seat), orders).lines
