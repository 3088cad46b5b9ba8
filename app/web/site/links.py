"""Links that let somebody in: an invitation, and a password reset.

Opening one changes nothing, since chat apps fetch a link before anyone has clicked it.
"""

from fastapi import HTTPException, Response
from pydantic import BaseModel

from app.accounts import resets
from app.accounts.limits import TooOften, limit_keys
from app.accounts.people import new_account
from app.campaigns.seats.invitations import GROUP, SEAT, SPENT, free_seats, invitation_for, redeem
from app.campaigns.seats.leaving import reset_password
from app.campaigns.seats.seats import held_by, role
from app.common.refusal import Refusal
from app.store.sheets import load_sheets
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Seat
from app.web.core.access import seat_url
from app.web.core.page import Page, Template
from app.web.core.request import Redirect, RequestContext, redirect
from app.web.site.auth import Credentials, admit, check_password

join_page = Page("/join/{key}", RequestContext)
reset_page = Page("/reset/{key}", RequestContext)


class NewPassword(BaseModel):
    password: str = ""


class Pick(BaseModel):
    seat: int | None = None  # with a group's link; None is any that is free


class Joining(Credentials, Pick):
    """Somebody who is not signed in."""


def _dead_link(ctx: RequestContext, why: str) -> HTTPException:
    if isinstance(ctx.forms.refusal, TooOften):
        return HTTPException(429, ctx.forms.refusal.reason)
    return HTTPException(410, why)


@join_page.view
def invitation(ctx: RequestContext) -> Template:
    found = invitation_for(ctx.db, ctx.path_param("key"))
    if found is None:
        raise _dead_link(ctx, f"{SPENT} Sign in if you used it, or ask for another.")
    seat = ctx.db.get(Seat, found.seat_id) if found.seat_id else None
    campaign = seat and ctx.db.get(Campaign, seat.campaign_id)
    return Template(
        "site/join.html",
        seat=seat,
        campaign=campaign,
        role=seat and (role(seat) if found.purpose == SEAT else found.purpose),
        free=_free(ctx, campaign) if campaign and found.purpose == GROUP else [],
    )


def _free(ctx: RequestContext, campaign: Campaign) -> list[tuple[int, str]]:
    """The link stays in the group's chat, so it leads those who have a seat back to it."""
    for seat, own, _ in held_by(ctx.db, ctx.account) if ctx.account else []:
        if own.id == campaign.id:
            raise Redirect(seat_url(campaign, seat), "You are in this campaign already.")
    return [(seat.number, seat.name) for seat in free_seats(ctx.db, campaign)]


@join_page.action(Joining)
def sign_up(ctx: RequestContext, form: Joining) -> Response:
    _check_invitation(ctx)
    account = new_account(form.name, form.password)
    return admit(ctx, account, redirect(_take_seat(ctx, account, form)))


@join_page.action(Joining)
def sign_in_and_join(ctx: RequestContext, form: Joining) -> Response:
    _check_invitation(ctx)
    account = check_password(ctx, form)
    return admit(ctx, account, redirect(_take_seat(ctx, account, form)))


@join_page.action(Pick, only=lambda ctx: ctx.is_member)
def accept(ctx: RequestContext, form: Pick) -> str:
    assert ctx.account
    _check_invitation(ctx)
    return _take_seat(ctx, ctx.account, form)


def _check_invitation(ctx: RequestContext) -> None:
    """Before any password is hashed, so that a stranger cannot make the server do that."""
    limit_keys(ctx.db, ctx.address)
    if invitation_for(ctx.db, ctx.path_param("key")) is None:
        raise Refusal(SPENT)


def _take_seat(ctx: RequestContext, account: Account, pick: Pick) -> str:
    """Gives the seat's first page. A newcomer must not inherit half-made orders unawares."""
    seat = redeem(ctx.db, ctx.path_param("key"), account, pick.seat)
    if seat is None:
        return "/"
    campaign = ctx.db.get_one(Campaign, seat.campaign_id)
    if load_sheets(ctx.db, campaign, campaign.turn, seat.number):
        return seat_url(campaign, seat, "orders") + "?notice=inherited"
    return seat_url(campaign, seat)


@reset_page.view
def reset_form(ctx: RequestContext) -> Template:
    account = resets.account_for(ctx.db, ctx.path_param("key"))
    if account is None:
        raise _dead_link(ctx, resets.SPENT)
    return Template("site/reset.html", name=account.name)


@reset_page.action(NewPassword)
def reset(ctx: RequestContext, form: NewPassword) -> Response:
    limit_keys(ctx.db, ctx.address)
    account = reset_password(ctx.db, ctx.path_param("key"), form.password)
    return admit(ctx, account, redirect("/settings?notice=reset"))
