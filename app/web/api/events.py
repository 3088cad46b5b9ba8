"""Server-sent events, so that a program need not poll."""

from collections.abc import Iterator

from fastapi import APIRouter, Request, Response
from sse_starlette import EventSourceResponse

from app.campaigns.updates import Marks
from app.web.api.callers import Anyone
from app.web.api.database import Db
from app.web.core.streams import Stream

router = APIRouter(prefix="/api/v1")


@router.get("/events", response_class=EventSourceResponse)
def events(request: Request, db: Db, caller: Anyone) -> Response:
    """`phase` when one ends, `message` when the seat has a new one, and `battle` after a round."""
    return Stream(request, db, caller.campaign, caller.seat.number, caller.token, _differences)


def _differences(before: Marks | None, now: Marks) -> Iterator[tuple[str, object]]:
    if before is None:
        return
    when = {"week": now.week, "phase": now.phase}
    if now.turn != before.turn:
        yield "phase", when
    elif now.battles != before.battles:
        yield "battle", when
    if now.messages != before.messages:
        yield "message", when
