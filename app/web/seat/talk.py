"""The board and private threads.

A thread's address is its place among the seat's own threads. One that named its members would
mark a sympathizer in any proxy's log.
"""

from dataclasses import replace

from fastapi import HTTPException
from pydantic import BaseModel, Field

from app.campaigns.messages import threads
from app.campaigns.messages.unread import bookmark, mark_read, unread_messages
from app.common.refusal import Refusal
from app.engine.seats import ALIEN
from app.store.sheets import is_ready
from app.store.tables.campaigns import Message
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.desk_page import SHEET_ACTIONS
from app.web.core.page import Tab, Template

TAB = Tab("Talk", "talk", 80, shown=lambda ctx: not ctx.solo)
page = seat_page("talk", *ROLES, private=True, tab=TAB)
page.actions["ready"] = replace(SHEET_ACTIONS["ready"], only=lambda ctx: ctx.role != "gm")

LATEST = 30


class Place(BaseModel):
    thread: int = Field(default=0, ge=0)  # 0 is the board


class Words(BaseModel):
    text: str = ""


class Opening(Words):
    to: list[int] = []


@page.view
def talk(ctx: SeatContext) -> Template:
    db, campaign, seat, rooms = ctx.db, ctx.campaign, ctx.seat.number, _rooms(ctx)
    room, allowed = _chosen(ctx, rooms), threads.correspondents(db, campaign, seat)
    said, read_to = threads.messages(db, campaign, seat, room), bookmark(db, campaign, seat, room)
    new = [message for message in said if message.id > read_to and message.seat != seat]
    new = [] if ctx.deputy else new  # the bookmark is the holder's
    shown = said if "all" in ctx.query else _latest(said, new)
    if said and ctx.own:
        mark_read(db, campaign, seat, room, said[-1].id)
    return Template(
        "seat/talk.html",
        room=room,
        is_ready=is_ready(db, campaign, seat),
        rooms=[(each, _url(ctx, rooms, each), _name(ctx, each)) for each in rooms],
        title=_name(ctx, room),
        unread={} if ctx.deputy else unread_messages(db, campaign, seat),
        messages=shown,
        older=len(said) - len(shown),
        all_url=_url(ctx, rooms, room, all="yes"),
        new=[message.id for message in new],
        partners=[each for each in _others(ctx, room) if each > ALIEN] if _may_deal(ctx) else [],
        closed=threads.why_closed(seat, _others(ctx, room), allowed),
        correspondents=[each for each in ctx.seats if each.number in allowed],
    )


@page.action(Words, any_phase=True)
def say(ctx: SeatContext, form: Words) -> str:
    return _post(ctx, _others(ctx, _chosen(ctx, _rooms(ctx))), form.text)


@page.action(Opening, any_phase=True)
def start(ctx: SeatContext, form: Opening) -> str:
    if not form.to:
        raise Refusal("Tick at least one seat to write to.", "to")
    return _post(ctx, form.to, form.text)


def _may_deal(ctx: SeatContext) -> bool:
    return ctx.role == "country" and ctx.may_act and ctx.rules.deals.enabled and ctx.checkpoint.aid


def _post(ctx: SeatContext, others: list[int], text: str) -> str:
    threads.post(ctx.db, ctx.campaign, ctx.seat.number, others, text)
    return _url(ctx, _rooms(ctx), threads.room_of(ctx.seat.number, others)) + "#say"


def _rooms(ctx: SeatContext) -> list[str]:
    private = [] if ctx.deputy else threads.rooms_of(ctx.db, ctx.campaign, ctx.seat.number)
    return [threads.BOARD, *private]


def _chosen(ctx: SeatContext, rooms: list[str]) -> str:
    """A slip in the address must never lead to the board."""
    place = ctx.read_query(Place).thread
    if place >= len(rooms) or ctx.query.keys() - {"thread", "all", "turn"}:
        raise HTTPException(404)
    return rooms[place]


def _latest(said: list[Message], new: list[Message]) -> list[Message]:
    """The last few, and always all that are unread, since opening the thread marks them read."""
    return said[min(max(len(said) - LATEST, 0), said.index(new[0]) if new else len(said)) :]


def _others(ctx: SeatContext, room: str) -> list[int]:
    return [seat for seat in threads.members(room) if seat != ctx.seat.number]


def _name(ctx: SeatContext, room: str) -> str:
    return ", ".join(map(ctx.name_of, _others(ctx, room))) or "The board"


def _url(ctx: SeatContext, rooms: list[str], room: str, **query: str) -> str:
    return ctx.url("talk", None, thread=rooms.index(room) or None, **query)
