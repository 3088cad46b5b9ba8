"""Who sits where, as every seat may see it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from app.campaigns.seats.absence import is_away
from app.campaigns.seats.seats import deputies, holders
from app.engine.seats import GM
from app.store.desks import shared_board
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Seat
from app.web.core.access import SeatContext


@dataclass(frozen=True)
class Sitter:
    seat: Seat
    player: str
    deputy: str | None
    away: datetime | None  # until when, in the campaign's time zone
    fallen: bool


def sitters(ctx: SeatContext) -> list[Sitter]:
    people, helpers = holders(ctx.db, ctx.campaign), deputies(ctx.db, ctx.campaign)
    countries = shared_board(ctx.db, ctx.campaign, ctx.checkpoint).countries
    zone = ZoneInfo(ctx.schedule.zone if ctx.schedule else "UTC")
    return [
        Sitter(
            seat,
            player_of(seat, people),
            helpers[seat.number].name if seat.deputy_id else None,
            seat.away_until.astimezone(zone) if seat.away_until and is_away(seat) else None,
            any(each.fallen and each.id == seat.number for each in countries),
        )
        for seat in ctx.seats
        if not (seat.number == GM and seat.bot)
    ]


def player_of(seat: Seat, holders: Mapping[int, Account]) -> str:
    if seat.number in holders:
        return holders[seat.number].name
    return "The bot" if seat.bot else "Nobody yet"
