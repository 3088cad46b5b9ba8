"""A person's settings: notices, calendar, API tokens, password and leaving.

Only a key's digest is stored. A new one derives from the session's key and from a salt in the
address, so that this browser alone can show it, and a reload shows the same one.
"""

from fastapi import Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from app.accounts import sessions
from app.accounts.keys import derived_key, digest, new_key
from app.accounts.limits import limit_sign_in
from app.accounts.mentions import set_mention_ids
from app.accounts.names import tidy_name
from app.accounts.people import knows_password
from app.accounts.tokens import API, make_token, revoke, tokens_of
from app.campaigns.schedule.calendar import set_calendar_key
from app.campaigns.seats.leaving import delete_account
from app.campaigns.seats.seats import held_by
from app.common.refusal import Refusal
from app.notifications import addresses, devices
from app.notifications.push import public_key
from app.notifications.webhooks import allowed_origins
from app.store.tables.campaigns import Seat
from app.web.core.access import seat_slug
from app.web.core.forms import NoFields
from app.web.core.page import Page, Template
from app.web.core.request import MemberContext, redirect

page = Page("/settings", MemberContext)

LONGEST_TOKEN_NAME = 40


class NewToken(BaseModel):
    name: str = ""
    seat: str = ""


class OldToken(BaseModel):
    token: str


class PasswordChange(BaseModel):
    current_password: str = ""
    password: str = ""


class Address(BaseModel):
    email: str = ""
    current_password: str = ""


class Subscription(BaseModel):
    endpoint: str = ""
    p256dh: str = ""
    auth: str = ""


class OldDevice(BaseModel):
    device: int = Field(ge=0, lt=2**31)


class MentionIds(BaseModel):
    discord_id: str = ""
    slack_id: str = ""


class Farewell(BaseModel):
    current_password: str = ""


@page.view
def settings(ctx: MemberContext) -> Template:
    account, tokens = ctx.account, tokens_of(ctx.db, ctx.account)
    key = derived_key(ctx.session_key, ctx.query["made"]) if "made" in ctx.query else ""
    return Template(
        "site/settings.html",
        seats=[(value, label) for value, (label, _) in _seats(ctx).items()],
        address=addresses.address_of(account),
        devices=devices.devices_of(account),
        this_browser=digest(ctx.session_key),
        has_channels=bool(allowed_origins(ctx.settings)),
        tokens=tokens,
        key=key,
        new_token=any(token.digest == digest(key) for token, _, _ in tokens),
        new_calendar=account.calendar_digest == digest(key),
    )


def _seats(ctx: MemberContext) -> dict[str, tuple[str, Seat]]:
    return {
        f"{campaign.slug}/{seat_slug(seat)}": (f"{campaign.name}: {seat.name}", seat)
        for seat, campaign, _ in held_by(ctx.db, ctx.account)
        if seat.account_id == ctx.account.id
    }


def _new_key(ctx: MemberContext) -> tuple[str, str]:
    """A key, and the address that shows it."""
    salt = new_key()
    return derived_key(ctx.session_key, salt), f"/settings?made={salt}"


@page.action(NewToken)
def token(ctx: MemberContext, form: NewToken) -> str:
    name, seats = tidy_name(form.name, LONGEST_TOKEN_NAME), _seats(ctx)
    if form.seat not in seats:
        raise Refusal("Choose one of your seats.", "seat")
    key, url = _new_key(ctx)
    make_token(ctx.db, seats[form.seat][1], API, name, key)
    return url


@page.action(OldToken, notice="revoked")
def revoke_token(ctx: MemberContext, form: OldToken) -> str:
    revoke(ctx.db, ctx.account, form.token)
    return "/settings"


@page.action(PasswordChange)
def password(ctx: MemberContext, form: PasswordChange) -> Response:
    limit_sign_in(ctx.db, ctx.address, ctx.account.name)
    old, new = form.current_password, form.password
    key = sessions.change_password(ctx.db, ctx.account, old, new, ctx.session_key)
    return ctx.set_cookie(redirect("/settings?notice=password"), key)


@page.action(Address, notice="address")
def email(ctx: MemberContext, form: Address) -> str:
    """It takes the password, since whoever sets the address can then reset that."""
    if not ctx.settings.smtp_url:
        raise Refusal("This site sends no mail.")
    limit_sign_in(ctx.db, ctx.address, ctx.account.name)
    if not knows_password(ctx.account, form.current_password):
        raise Refusal("That is not your password.", "current_password")
    addresses.set_address(ctx.db, ctx.account, form.email)
    return "/settings"


@page.action(notice="mail-stopped")
def remove_email(ctx: MemberContext, form: NoFields) -> str:
    addresses.remove_address(ctx.db, ctx.account)
    return "/settings"


@page.action(repeatable=True)
def push_key(ctx: MemberContext, form: NoFields) -> Response:
    """For the page's script. An action, since the first asking makes the key."""
    return JSONResponse({"key": public_key(ctx.db)})


@page.action(Subscription, notice="push-on")
def add_device(ctx: MemberContext, form: Subscription) -> str:
    devices.add_device(ctx.db, ctx.account, ctx.session_key, form.endpoint, form.p256dh, form.auth)
    return "/settings"


@page.action(OldDevice, notice="saved")
def remove_device(ctx: MemberContext, form: OldDevice) -> str:
    devices.remove_device(ctx.db, ctx.account, form.device)
    return "/settings"


@page.action(MentionIds, notice="saved")
def mentions(ctx: MemberContext, form: MentionIds) -> str:
    set_mention_ids(ctx.db, ctx.account, form.discord_id, form.slack_id)
    return "/settings"


@page.action(version=lambda ctx, fields: ctx.account.calendar_digest)
def calendar(ctx: MemberContext, form: NoFields) -> str:
    key, url = _new_key(ctx)
    set_calendar_key(ctx.db, ctx.account, key)
    return url


@page.action(Farewell)
def delete(ctx: MemberContext, form: Farewell) -> str:
    limit_sign_in(ctx.db, ctx.address, ctx.account.name)
    if not knows_password(ctx.account, form.current_password):
        raise Refusal("That is not your password.", "current_password")
    delete_account(ctx.db, ctx.account)
    return "/sign-in?notice=erased"
