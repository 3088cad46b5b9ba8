"""What the bar at the foot of a country's or the alien's page says of the sheet."""

from functools import partial
from typing import Any

from app.campaigns.seats.absence import in_care
from app.common.words import plural, rus
from app.engine.desk import Desk
from app.engine.formulas.money import Forecast, forecast
from app.engine.state.board import BATTLES, ORDERS
from app.web.core.desk import DeskContext


def outlook(ctx: DeskContext[Desk]) -> Forecast:
    return ctx.cached("forecast", caller=partial(forecast, ctx.desk))


class SheetBar:
    def __init__(self, ctx: DeskContext[Any]) -> None:
        self.ctx, desk = ctx, ctx.desk
        self.forecast = outlook(ctx) if isinstance(desk, Desk) else None
        self.left = rus(desk.balance) if isinstance(desk, Desk) else f"{int(desk.balance)} AP"
        self.ready = bool(ctx.sheet and ctx.sheet.ready)
        self.may_suggest = ctx.open and not ctx.lines and desk.board.phase != BATTLES

    @property
    def warning(self) -> str | None:
        ctx, ahead = self.ctx, self.forecast
        if ctx.forms.refusal:
            return f"Not saved: {ctx.forms.refusal.reason}"
        if skipped := sum(line.refusal is not None for line in ctx.lines):
            return f"{plural(skipped, 'order')} cannot be carried out"
        if ahead and ahead.after_upkeep < 0:
            return f"{rus(-ahead.after_upkeep)} short for week {ahead.week}'s upkeep"
        return None

    @property
    def status(self) -> str:
        ctx = self.ctx
        if ctx.lines:
            return f"Saved: {ctx.lines[-1].words}"
        if ctx.sheet:
            return "Saved, with no orders"
        owes_orders = ctx.role == "country" and ctx.open and ctx.desk.board.phase == ORDERS
        spared = ctx.seat.bot or ctx.solo or in_care(ctx.campaign, ctx.seat, ctx.desk.week)
        return "Turmoil: no sheet" if owes_orders and not spared else "No sheet yet"
