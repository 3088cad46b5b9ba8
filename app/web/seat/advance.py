"""The advance button, which is the GM's or a solo player's. It is in the header of any page."""

from fastapi import Response

from app.campaigns.setup.solo import advance_solo
from app.campaigns.turns.advance import advance_campaign
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.forms import NoFields
from app.web.core.request import Redirect

page = seat_page("advance", *ROLES)


@page.view
def nothing_to_show(ctx: SeatContext) -> Response:
    raise Redirect(ctx.url())


@page.action(only=lambda ctx: ctx.is_gm or (ctx.solo and ctx.own))
def advance(ctx: SeatContext, form: NoFields) -> str:
    end_phase = advance_solo if ctx.solo else advance_campaign
    end_phase(ctx.db, ctx.campaign, ctx.turn, ctx.seat.number)
    return ctx.url()
