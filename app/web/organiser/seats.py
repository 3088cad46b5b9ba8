"""Who holds each seat: invitations, replacements, the bot, and standing in for the absent."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from app.accounts.limits import limit_inviting
from app.campaigns.hosting import proposals
from app.campaigns.seats import absence, invitations, replace
from app.campaigns.seats.seats import holders, living_players
from app.common.refusal import Refusal
from app.engine.seats import GM
from app.store.desks import load_board
from app.store.rulesets import load_rules_and_atlas
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Seat
from app.web.core.access import SeatContext, organiser_page, seat_slug
from app.web.core.page import Tab, Template
from app.web.organiser.group_link import GROUP_ACTIONS, group_key

TAB = Tab("Seats", "forces", 60, shown=lambda ctx: ctx.in_lobby or ctx.role == "gm")
page = organiser_page("seats", tab=TAB)
page.actions |= GROUP_ACTIONS


class OneSeat(BaseModel):
    seat: str
    reason: str = ""


class Handover(OneSeat):
    to: Literal["bot", "player"] = "player"


class Switch(BaseModel):
    on: bool


@dataclass(frozen=True)
class SeatCard:
    seat: Seat
    country: str | None  # its style and size
    holder: Account | None
    key: str | None  # of its invitation; empty if another browser made it
    missed: int  # weeks in a row
    in_care: bool

    @property
    def slug(self) -> str:
        return seat_slug(self.seat)

    @property
    def invite_label(self) -> str:
        return "Invite a player" if self.seat.bot and self.key is None else "Make a new link"

    @property
    def successors(self) -> list[tuple[str, str, str]]:
        """The last is the default."""
        bot = ("bot", "The bot", "")
        player = ("player", "A new player", "The old one loses the seat and its tokens at once.")
        return [bot, player] if self.holder else [bot]


@page.view
def seats(ctx: SeatContext) -> Template:
    db, campaign = ctx.db, ctx.campaign
    keys = invitations.open_keys(db, campaign, ctx.session_key, invitations.SEAT)
    people, week = holders(db, campaign), ctx.checkpoint.week
    living = [] if ctx.over or ctx.in_lobby else living_players(db, campaign, ctx.seats)
    rules, board = load_rules_and_atlas(db, campaign)[0], load_board(db, campaign, ctx.checkpoint)
    kinds = {
        country.id: f"{rules.styles[country.style].label} · {rules.sizes[country.size].label}"
        for country in board.countries
    }
    rows = [
        SeatCard(
            seat,
            kinds.get(seat.number),
            people.get(seat.number),
            keys.get(seat.number),
            absence.missed_weeks(seat, week) if seat in living else 0,
            seat in living and absence.in_care(campaign, seat, week),
        )
        for seat in ctx.seats
        if seat.number != GM
    ]
    watching = invitations.open_keys(db, campaign, ctx.session_key, invitations.SPECTATOR)
    return Template(
        "organiser/seats.html", rows=rows, group_key=group_key(ctx), watching=watching.get(GM)
    )


def _holder(ctx: SeatContext, fields: Mapping[str, str]) -> object:
    return [(s.account_id, s.bot) for s in ctx.seats if seat_slug(s) == fields.get("seat")]


def _seat(ctx: SeatContext, form: OneSeat) -> Seat:
    found = [seat for seat in ctx.seats if seat_slug(seat) == form.seat and seat.number != GM]
    if ctx.campaign.sandbox or not found:
        raise Refusal("That seat cannot change hands.")
    return found[0]


@page.action(OneSeat, any_phase=True, version=_holder, notice="invited")
def invite(ctx: SeatContext, form: OneSeat) -> None:
    """The bot keeps a seat of its own warm until the latecomer sits down."""
    seat = _seat(ctx, form)
    if seat.account_id:
        raise Refusal(f"Somebody holds {seat.name} already.")
    assert ctx.account
    limit_inviting(ctx.db, ctx.account)
    invitations.invite_to(ctx.db, ctx.campaign, seat, ctx.session_key)


@page.action(OneSeat, any_phase=True, notice="withdrawn")
def withdraw(ctx: SeatContext, form: OneSeat) -> None:
    invitations.withdraw_from(ctx.db, ctx.campaign, _seat(ctx, form))


@page.action(Handover, any_phase=True, version=_holder)
def vacate(ctx: SeatContext, form: Handover) -> str:
    seat, done = _seat(ctx, form), True
    if ctx.seat.host and not ctx.in_lobby:
        done = proposals.replace_player(ctx.db, ctx.campaign, seat, form.reason)
    else:
        replace.vacate(ctx.db, ctx.campaign, seat, form.to == "bot", form.reason)
        if form.to == "player":
            invitations.invite(ctx.db, seat, ctx.session_key)
    return ctx.url("seats", notice="handed-over" if done else "proposed")


@page.action(Switch, any_phase=True, notice="saved")
def caretaker(ctx: SeatContext, form: Switch) -> None:
    absence.set_caretaker(ctx.db, ctx.campaign, form.on)


@page.action(Switch, any_phase=True, notice="saved")
def spectators(ctx: SeatContext, form: Switch) -> None:
    assert ctx.account
    limit_inviting(ctx.db, ctx.account)
    invitations.let_spectators(ctx.db, ctx.campaign, ctx.session_key if form.on else None)


@page.action(OneSeat, only=lambda ctx: ctx.is_gm, version=_holder)
def stand_in(ctx: SeatContext, form: OneSeat) -> str:
    seat = _seat(ctx, form)
    replace.stand_in(ctx.db, ctx.campaign, ctx.turn, seat, form.reason)
    return ctx.url(seat=seat)
