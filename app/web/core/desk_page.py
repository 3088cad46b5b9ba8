"""Declaring a page that is drawn from a desk. Every such page takes the sheet's actions."""

from typing import Any

from pydantic import BaseModel

from app.campaigns.turns.orders import add_order, remove_orders, set_ready
from app.engine.sheets import parse
from app.web.core.access import SEAT, SeatAccess, SeatContext
from app.web.core.desk import DeskContext
from app.web.core.forms import Fields
from app.web.core.page import Action, Page, Tab


class Removal(BaseModel):
    number: int


class Readiness(BaseModel):
    ready: bool


def _order(ctx: SeatContext, form: Fields) -> None:
    add_order(ctx.db, ctx.campaign, ctx.seat.number, ctx.turn, parse(form.root), ctx.author)


def _remove(ctx: SeatContext, form: Removal) -> None:
    remove_orders(ctx.db, ctx.campaign, ctx.seat.number, ctx.turn, [form.number], ctx.author)


def _ready(ctx: SeatContext, form: Readiness) -> None:
    set_ready(ctx.db, ctx.campaign, ctx.seat.number, ctx.turn, form.ready, ctx.author)


SHEET_ACTIONS: dict[str, Action[Any]] = {
    "order": Action(_order, Fields),
    "remove": Action(_remove, Removal),
    "ready": Action(_ready, Readiness),
}


def desk_page(name: str, *roles: str, tab: Tab | None = None) -> Page[DeskContext[Any]]:
    return Page(f"{SEAT}/{name}", SeatAccess(DeskContext, roles), tab, actions={**SHEET_ACTIONS})
