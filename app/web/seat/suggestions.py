"""What the bot would order, and why, to take or leave line by line."""

from typing import Any, NamedTuple

from pydantic import BaseModel

from app.campaigns.turns.orders import add_suggested, suggested_orders
from app.common.refusal import Refusal
from app.engine.orders import Order
from app.engine.sheets import apply
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.page import Template
from app.web.seat.reasons import reason_for

page = desk_page("suggestions", "country", "alien")


class Suggestion(NamedTuple):
    order: Order
    words: str
    cost: float
    reason: str


class Taken(BaseModel):
    lines: list[int] = []


def _suggested(ctx: DeskContext[Any]) -> list[Suggestion]:
    people = frozenset(seat.number for seat in ctx.seats if not (seat.bot or seat is ctx.seat))
    return ctx.cached("suggestions", people, caller=lambda: _think(ctx, people))


def _think(ctx: DeskContext[Any], people: frozenset[int]) -> list[Suggestion]:
    desk, found = ctx.desk.clone(), []
    given = ctx.sheet.orders if ctx.sheet else []
    for order in suggested_orders(ctx.desk, ctx.campaign, given, people):
        if not (line := apply(desk, order)).refusal:
            found.append(Suggestion(order, line.words, line.cost, reason_for(desk, order)))
    return found


@page.view
def suggestions(ctx: DeskContext[Any]) -> Template:
    return Template("seat/suggestions.html", suggested=_suggested(ctx) if ctx.open else [])


@page.action(Taken, version=lambda ctx, _: [each.order for each in _suggested(ctx)])
def take(ctx: DeskContext[Any], form: Taken) -> str:
    orders = [each.order for place, each in enumerate(_suggested(ctx)) if place in form.lines]
    if not orders:
        raise Refusal("Tick at least one order.")
    left = add_suggested(ctx.db, ctx.campaign, ctx.seat.number, ctx.turn, orders, ctx.author)
    return ctx.url("orders", notice="part-suggested" if left else "suggested")
