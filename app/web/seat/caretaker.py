"""What the caretaker did, for a player who has come back."""

from app.bots.country import CARETAKER
from app.campaigns.seats.absence import come_back
from app.store.sheets import past_sheets
from app.web.core.access import SeatContext, seat_page
from app.web.core.forms import NoFields
from app.web.core.page import Template

page = seat_page("caretaker", "country", "alien", private=True)


@page.view
def caretaker(ctx: SeatContext) -> Template:
    first, past = ctx.seat.cared_for_from, past_sheets(ctx.db, ctx.checkpoint, ctx.seat.number)
    unread = [(then, sheet) for then, sheet in reversed(past) if first and then.turn >= first]
    sheets = [(then, sheet) for then, sheet in unread if sheet.author == CARETAKER and sheet.rows]
    return Template("seat/caretaker.html", sheets=sheets)


@page.action(notice="back")
def take_back(ctx: SeatContext, form: NoFields) -> str:
    come_back(ctx.db, ctx.campaign, ctx.seat)
    return ctx.url()
