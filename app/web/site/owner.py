"""The owner's list of accounts and campaigns, which shows none of their secrets."""

from collections import defaultdict

from fastapi import HTTPException, Request
from pydantic import BaseModel
from sqlmodel import Session, col, select

from app.accounts import resets
from app.accounts.closing import set_disabled
from app.accounts.keys import derived_key, new_key
from app.accounts.people import members
from app.common.refusal import Refusal
from app.store.tables.base import undated
from app.store.tables.campaigns import Campaign, Checkpoint, Seat
from app.web.core.page import Page, Template
from app.web.core.request import RequestContext
from app.web.site.tiles import progress


class OwnerContext(RequestContext):
    def __init__(self, request: Request, db: Session) -> None:
        super().__init__(request, db)
        if not (self.account and self.account.owner):
            raise HTTPException(404)


page = Page("/site", OwnerContext)


class Person(BaseModel):
    name: str = ""


class Disabling(Person):
    disabled: bool


@page.view
def site(ctx: OwnerContext) -> Template:
    db, people = ctx.db, members(ctx.db)
    key = derived_key(ctx.session_key, ctx.query["made"]) if "made" in ctx.query else ""
    names = {each.id: each.name for each in people}
    seated: dict[int, list[str]] = defaultdict(list)
    for campaign, account in db.exec(
        select(Seat.campaign_id, Seat.account_id).order_by(col(Seat.id))
    ):
        seated[campaign] += [names[account]] if account in names else []
    found = select(Campaign, Checkpoint).join(Checkpoint, col(Checkpoint.id) == Campaign.head)
    newest = found.options(*undated(Campaign, Checkpoint)).order_by(col(Campaign.head).desc())
    return Template(
        "site/owner.html",
        people=people,
        names=[(each.name, each.name) for each in people if not each.disabled],
        campaigns=[(each, progress(now), seated[each.id]) for each, now in db.exec(newest)],
        key=key,
        reset_for=resets.account_for(db, key) if key else None,
    )


@page.action(Person)
def reset_link(ctx: OwnerContext, form: Person) -> str:
    salt = new_key()
    resets.make_reset(ctx.db, form.name, derived_key(ctx.session_key, salt))
    return f"/site?made={salt}"


@page.action(Disabling, notice="saved")
def disable(ctx: OwnerContext, form: Disabling) -> str:
    account = next((each for each in members(ctx.db) if each.name == form.name), None)
    if account is None:
        raise Refusal("There is no account with that name.")
    set_disabled(ctx.db, account, form.disabled)
    return "/site"
