"""The one link for a whole group. The lobby and the seats' page both offer it."""

from typing import Any

from app.accounts.limits import limit_inviting
from app.campaigns.seats import invitations
from app.engine.seats import GM
from app.web.core.access import SeatContext
from app.web.core.forms import NoFields
from app.web.core.page import Action


def group_key(ctx: SeatContext) -> str | None:
    """None if there is no link, and empty if another browser made it."""
    return invitations.open_keys(ctx.db, ctx.campaign, ctx.session_key, invitations.GROUP).get(GM)


def _renew(ctx: SeatContext, form: NoFields) -> None:
    assert ctx.account
    limit_inviting(ctx.db, ctx.account)
    invitations.invite(ctx.db, ctx.seats[0], ctx.session_key, invitations.GROUP)


def _withdraw(ctx: SeatContext, form: NoFields) -> None:
    invitations.withdraw(ctx.db, ctx.seats[0], invitations.GROUP)


def _gathering(ctx: SeatContext) -> bool:
    return ctx.organises and ctx.in_lobby


GROUP_ACTIONS: dict[str, Action[Any]] = {
    "new_group_link": Action(_renew, only=_gathering, notice="saved"),
    "withdraw_group_link": Action(_withdraw, only=_gathering, notice="withdrawn"),
}
