"""Who is at the table, and a player's own affairs there: consent, time, absence and a deputy."""

from collections.abc import Mapping
from datetime import date

from pydantic import BaseModel

from app.accounts.limits import limit_inviting, limit_posting
from app.campaigns.hosting import powers, proposals
from app.campaigns.schedule.extensions import ASKINGS, ask_for_time, time_on_asking
from app.campaigns.seats import absence, deputies, invitations, leaving
from app.campaigns.seats.one_desk import barring_desk
from app.campaigns.seats.seats import holders
from app.common.refusal import Refusal
from app.store.tables.accounts import Account
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.forms import NoFields
from app.web.core.page import Template
from app.web.seat.sitters import sitters

page = seat_page("table", *ROLES, when="always", private=True)


class Answer(BaseModel):
    about: int
    agrees: bool


class Absence(BaseModel):
    until: date


class Appointment(BaseModel):
    seat: int


def _plays(ctx: SeatContext) -> bool:
    return ctx.own and ctx.role != "gm" and not (ctx.campaign.sandbox or ctx.over)


def _at_war(ctx: SeatContext) -> bool:
    return _plays(ctx) and not ctx.in_lobby


@page.view
def table(ctx: SeatContext) -> Template:
    db, campaign, schedule = ctx.db, ctx.campaign, ctx.schedule
    asked = [] if ctx.over else proposals.open_proposals(db, campaign)
    keys = invitations.open_keys(db, campaign, ctx.session_key, invitations.DEPUTY)
    return Template(
        "seat/table.html",
        sitters=sitters(ctx),
        questions=[
            (each, proposals.in_words(each, ctx.seats), proposals.awaited(db, campaign, each))
            for each in asked
        ],
        plays=_plays(ctx),
        hostless=_at_war(ctx) and not ctx.seat.host and powers.may_take_over(db, campaign),
        more_time=time_on_asking(schedule)[1] if schedule and schedule.deadline else None,
        askings=ASKINGS - ctx.seat.extensions,
        away=absence.is_away(ctx.seat),
        deputy_key=keys.get(ctx.seat.number),
        fallen=[(seat, each.name) for seat, each in _free_to_help(ctx).items()],
    )


def _free_to_help(ctx: SeatContext) -> dict[int, Account]:
    """The players whose own countries have fallen."""
    return {
        seat: account
        for seat, account in (holders(ctx.db, ctx.campaign) if _at_war(ctx) else {}).items()
        if seat != ctx.seat.number
        and not (account.visitor or barring_desk(ctx.db, ctx.campaign, ctx.seat, account.id))
    }


def _proposal(ctx: SeatContext, fields: Mapping[str, object]) -> object:
    found = proposals.open_proposals(ctx.db, ctx.campaign)
    return [
        (each.turn, each.reason) for each in found if str(each.seat) == str(fields.get("about"))
    ]


@page.action(Answer, only=_at_war, any_phase=True, version=_proposal, notice="saved")
def answer(ctx: SeatContext, form: Answer) -> str | None:
    proposals.answer(ctx.db, ctx.campaign, form.about, ctx.seat, form.agrees)
    return None if ctx.seat.account_id else "/"


@page.action(
    only=_at_war, version=lambda ctx, _: ctx.schedule and ctx.schedule.deadline, notice="extended"
)
def more_time(ctx: SeatContext, form: NoFields) -> None:
    ask_for_time(ctx.db, ctx.campaign, ctx.turn, ctx.seat)


@page.action(Absence, only=_at_war, any_phase=True, notice="announced")
def go_away(ctx: SeatContext, form: Absence) -> None:
    limit_posting(ctx.db, ctx.campaign, ctx.seat.number)
    absence.go_away(ctx.db, ctx.campaign, ctx.seat, form.until)


@page.action(only=_at_war, any_phase=True, notice="back")
def come_back(ctx: SeatContext, form: NoFields) -> None:
    absence.come_back(ctx.db, ctx.campaign, ctx.seat)


@page.action(only=_at_war, any_phase=True, notice="invited")
def invite_deputy(ctx: SeatContext, form: NoFields) -> None:
    assert ctx.account
    limit_inviting(ctx.db, ctx.account)
    invitations.invite(ctx.db, ctx.seat, ctx.session_key, invitations.DEPUTY)


@page.action(only=_at_war, any_phase=True, notice="withdrawn")
def withdraw_link(ctx: SeatContext, form: NoFields) -> None:
    invitations.withdraw(ctx.db, ctx.seat, invitations.DEPUTY)


@page.action(Appointment, only=_at_war, any_phase=True, notice="announced")
def appoint(ctx: SeatContext, form: Appointment) -> None:
    limit_posting(ctx.db, ctx.campaign, ctx.seat.number)
    if (deputy := _free_to_help(ctx).get(form.seat)) is None:
        raise Refusal("Choose a player whose country has fallen.", "seat")
    deputies.appoint(ctx.db, ctx.campaign, ctx.seat, deputy)


@page.action(
    only=_at_war, any_phase=True, version=lambda ctx, _: ctx.seat.deputy_id, notice="announced"
)
def dismiss(ctx: SeatContext, form: NoFields) -> None:
    deputies.dismiss(ctx.db, ctx.campaign, ctx.seat)


@page.action(only=_at_war, any_phase=True, notice="announced")
def take_over(ctx: SeatContext, form: NoFields) -> str:
    powers.take_over(ctx.db, ctx.campaign, ctx.seat)
    return ctx.url("hosting")


@page.action(only=_plays, any_phase=True, notice="left")
def leave(ctx: SeatContext, form: NoFields) -> str:
    leaving.leave(ctx.db, ctx.campaign, ctx.seat)
    return "/"
