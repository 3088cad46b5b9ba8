"""A host's pause, reopening and ending, and deleting a campaign, which a GM may do too."""

from pydantic import BaseModel

from app.accounts.limits import limit_posting
from app.campaigns.hosting import powers, proposals
from app.campaigns.seats.seats import holders
from app.campaigns.turns import pause as pausing
from app.campaigns.turns.amend import amend_campaign
from app.engine.rules.endings import CallOff
from app.store.history import played_phases
from app.web.core.access import SeatContext, organiser_page
from app.web.core.forms import NoFields
from app.web.core.page import Template

page = organiser_page("hosting")


class Reason(BaseModel):
    reason: str = ""


class Pause(BaseModel):
    paused: bool


class OneSeat(BaseModel):
    seat: int


def _hosts(ctx: SeatContext) -> bool:
    return ctx.seat.host


def _hosts_a_war(ctx: SeatContext) -> bool:
    return ctx.seat.host and not (ctx.in_lobby or ctx.over)


@page.view
def hosting(ctx: SeatContext) -> Template:
    db, campaign, running = ctx.db, ctx.campaign, _hosts_a_war(ctx)
    asked = proposals.open_proposals(db, campaign) if running else []
    people = holders(db, campaign)
    return Template(
        "organiser/hosting.html",
        running=running,
        last=played_phases(db, ctx.checkpoint)[-1:],
        asked=[(each.seat, proposals.in_words(each, ctx.seats)) for each in asked],
        heirs=[(each.number, people[each.number].name) for each in powers.heirs(db, campaign)],
        may_skip=running and powers.may_skip_to_the_end(db, campaign),
        may_delete=not campaign.sandbox and powers.may_delete(db, campaign),
    )


@page.action(Pause, only=_hosts_a_war, any_phase=True, notice="announced")
def pause(ctx: SeatContext, form: Pause) -> None:
    limit_posting(ctx.db, ctx.campaign, ctx.seat.number)
    pausing.pause(ctx.db, ctx.campaign, form.paused, "")


@page.action(Reason, only=_hosts_a_war)
def reopen(ctx: SeatContext, form: Reason) -> str:
    limit_posting(ctx.db, ctx.campaign, ctx.seat.number)
    proposals.propose_reopening(ctx.db, ctx.campaign, ctx.turn, form.reason)
    return ctx.url("table") if ctx.campaign.turn == ctx.turn else ctx.url()


@page.action(OneSeat, only=_hosts_a_war, any_phase=True, notice="announced")
def withdraw(ctx: SeatContext, form: OneSeat) -> None:
    proposals.withdraw_proposal(ctx.db, ctx.campaign, form.seat)


@page.action(OneSeat, only=_hosts, any_phase=True, notice="announced")
def pass_on(ctx: SeatContext, form: OneSeat) -> str:
    powers.pass_hosting(ctx.db, ctx.campaign, ctx.seat, form.seat)
    return ctx.url("table")


@page.action(only=_hosts_a_war)
def skip(ctx: SeatContext, form: NoFields) -> str:
    powers.skip_to_the_end(ctx.db, ctx.campaign, ctx.turn)
    return ctx.url()


@page.action(only=_hosts_a_war)
def end(ctx: SeatContext, form: NoFields) -> str:
    amend_campaign(ctx.db, ctx.campaign, ctx.turn, CallOff())
    return ctx.url()


@page.action(only=lambda ctx: not ctx.campaign.sandbox, notice="deleted")
def delete(ctx: SeatContext, form: NoFields) -> str:
    powers.delete_campaign(ctx.db, ctx.campaign)
    return "/"
