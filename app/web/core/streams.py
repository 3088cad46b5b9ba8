"""Server-sent events. One task in each process asks the database what has changed.

That works across processes and on both databases, and costs one query a round however many listen.
"""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, field

from anyio import to_thread
from anyio.lowlevel import RunVar
from fastapi import HTTPException, Request
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session, col, select
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.types import Receive, Scope, Send

from app.accounts.keys import digest
from app.campaigns.updates import Marks, Snapshot
from app.store.database import session
from app.store.failures import describe
from app.store.tables.campaigns import Campaign

log = logging.getLogger("skywatch")
POLL_SECONDS = 0.4
MOST_FOR_A_SEAT, MOST_FROM_AN_ADDRESS = 10, 60  # in one process
TOO_MANY = f"A seat may have {MOST_FOR_A_SEAT} streams open, and an address {MOST_FROM_AN_ADDRESS}."

# The name and data of each event, from the marks before and now.
Wording = Callable[[Marks | None, Marks], Iterator[tuple[str, object]]]


@dataclass(eq=False)
class Listener:
    campaign: int
    seat: int
    credential: str  # the digest of its sign-in or token
    address: str
    revision: int
    marks: Marks | None  # None once it has lost its way in
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def hear(self, snapshot: Snapshot | None) -> None:
        marks = snapshot.marks(self.seat, self.credential) if snapshot else None
        self.revision = snapshot.revision if snapshot else self.revision
        if marks != self.marks:
            self.marks = marks
            self.woken.set()

    async def changes(self) -> AsyncIterator[Marks]:
        while self.marks:
            self.woken.clear()
            yield self.marks
            await self.woken.wait()


class Poller:
    """It runs for as long as anyone listens."""

    def __init__(self) -> None:
        self.listeners: set[Listener] = set()
        self.task: asyncio.Task[None] | None = None

    def add(self, new: Listener, engine: Engine) -> None:
        seat = sum(
            (each.campaign, each.seat) == (new.campaign, new.seat) for each in self.listeners
        )
        address = sum(each.address == new.address for each in self.listeners)
        if seat >= MOST_FOR_A_SEAT or address >= MOST_FROM_AN_ADDRESS:
            raise HTTPException(429, TOO_MANY, {"Retry-After": "30"})
        self.listeners.add(new)
        if self.task is None or self.task.done():
            self.task = asyncio.create_task(self._run(engine))

    async def _run(self, engine: Engine) -> None:
        while self.listeners:
            await asyncio.sleep(POLL_SECONDS)
            polled = list(self.listeners)
            known = {(each.campaign, each.revision) for each in polled}
            try:
                changed = await to_thread.run_sync(_changed, engine, known)
            except SQLAlchemyError as error:  # it may be restarting; the next round tries again
                log.error("Looking for changes failed with %s", describe(error))
                continue
            for listener in [each for each in polled if each.campaign in changed]:
                listener.hear(changed[listener.campaign])


def _changed(engine: Engine, known: set[tuple[int, int]]) -> dict[int, Snapshot | None]:
    with session(engine) as db:
        watched = col(Campaign.id).in_({id for id, _ in known})
        now = dict(db.exec(select(Campaign.id, Campaign.revision).where(watched)).all())
        stale = {id for id, revision in known if now.get(id) != revision}
        return {id: _snapshot(db, id) for id in stale}


def _snapshot(db: Session, id: int) -> Snapshot | None:
    """None, which ends its streams, if the campaign has been deleted or cannot be read."""
    try:
        campaign = db.get(Campaign, id)
        return Snapshot(db, campaign) if campaign else None
    except (ValueError, LookupError, TypeError) as error:
        log.error("Campaign %s cannot be read: %s", id, describe(error))
        return None


_poller: RunVar[Poller] = RunVar("poller")  # for each event loop


class Stream(EventSourceResponse):
    """`key` is the sign-in's or the token's. It holds no thread and no connection while open."""

    def __init__(
        self, request: Request, db: Session, campaign: Campaign, seat: int, key: str, words: Wording
    ) -> None:
        snapshot, address = Snapshot(db, campaign), request.client.host if request.client else ""
        marks = snapshot.marks(seat, digest(key))
        self.listener = Listener(campaign.id, seat, digest(key), address, snapshot.revision, marks)
        super().__init__(self._events(words), sep="\n")

    async def _events(self, words: Wording) -> AsyncIterator[ServerSentEvent]:
        yield ServerSentEvent(comment="open", sep="\n")
        before = None
        async for marks in self.listener.changes():
            for name, data in words(before, marks):
                yield ServerSentEvent(json.dumps(data), event=name, sep="\n")
            before = marks

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (poller := _poller.get(None)) is None:
            _poller.set(poller := Poller())
        poller.add(self.listener, scope["app"].state.engine)
        try:
            await super().__call__(scope, receive, send)
        finally:
            poller.listeners.discard(self.listener)
