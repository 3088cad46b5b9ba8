"""The order sheet of a country or the alien."""

from typing import Any

from pydantic import BaseModel

from app.campaigns.turns.orders import remove_orders, restore_orders
from app.engine.desk import Desk
from app.engine.formulas.money import forecast
from app.engine.state.board import BATTLES, OVER
from app.store.sheets import past_sheets
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.forms import NoFields
from app.web.core.page import Tab, Template
from app.web.country.shortfall import shortfall_advice
from app.web.country.standing_orders import StandingOrders

TAB = Tab("Orders", "orders", 50, shown=lambda ctx: ctx.checkpoint.phase not in (BATTLES, OVER))
page = desk_page("orders", "country", "alien", tab=TAB)

AUTHORS = {
    "bot": "by the bot",
    "caretaker": "by the caretaker",
    "deputy": "by the deputy",
    "gm": "by the GM",
    "former": "by the seat's former player",
    "standing": "from standing orders",
}


class Clearing(BaseModel):
    numbers: list[int] = []  # only the lines that were on the page


@page.view
def orders(ctx: DeskContext[Any]) -> Template:
    past = past_sheets(ctx.db, ctx.checkpoint, ctx.seat.number)
    desk, ended = ctx.desk, ctx.checkpoint.phase == OVER
    in_play = isinstance(desk, Desk) and not (ended or desk.country.fallen)
    return Template(
        "seat/orders.html",
        past=[(then, sheet, AUTHORS.get(sheet.author, "")) for then, sheet in past if sheet.rows],
        ended=ended,
        ahead=forecast(desk) if in_play else None,
        advice=shortfall_advice(desk) if in_play else None,
        standing=StandingOrders(desk) if in_play else None,
    )


@page.action(Clearing)
def clear(ctx: DeskContext[Any], form: Clearing) -> None:
    seat = ctx.seat.number
    remove_orders(ctx.db, ctx.campaign, seat, ctx.turn, form.numbers, ctx.author, undoable=True)


@page.action(version=lambda ctx, _: ctx.sheet and ctx.sheet.cleared)
def restore(ctx: DeskContext[Any], form: NoFields) -> None:
    restore_orders(ctx.db, ctx.campaign, ctx.seat.number, ctx.turn, ctx.author)
