"""The stream by which a seat's open pages keep up. `live.js` listens to it."""

from collections.abc import Iterator
from dataclasses import asdict

from fastapi import HTTPException, Response

from app.campaigns.updates import Marks
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.streams import Stream


@seat_page("events", *ROLES, when="always", private=True).view
def events(ctx: SeatContext) -> Response:
    if not (ctx.own or ctx.deputy):
        raise HTTPException(404)
    return Stream(ctx.request, ctx.db, ctx.campaign, ctx.seat.number, ctx.session_key, _all_marks)


def _all_marks(before: Marks | None, now: Marks) -> Iterator[tuple[str, object]]:
    yield "marks", asdict(now)
