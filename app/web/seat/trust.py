"""The dice's seal, all that lets anyone check the GM after the war, and giving a solo war up."""

from app.campaigns.setup import solo
from app.campaigns.turns.dice_audit import audit_of, seals_of, verify
from app.store.reports import load_rulings
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.forms import NoFields
from app.web.core.page import Template

page = seat_page("trust", *ROLES, when="always")


@page.view
def trust(ctx: SeatContext) -> Template:
    audit = audit_of(ctx.db, ctx.campaign) if ctx.over else None
    return Template(
        "seat/trust.html",
        seals=seals_of(ctx.db, ctx.campaign),
        audit=audit,
        verdict=audit and verify(audit),
        rulings=load_rulings(ctx.db, ctx.campaign) if ctx.over else [],
    )


@page.action(only=lambda ctx: ctx.solo and ctx.own)
def give_up(ctx: SeatContext, form: NoFields) -> str:
    solo.give_up(ctx.db, ctx.campaign, ctx.turn, ctx.seat)
    return ctx.url()
