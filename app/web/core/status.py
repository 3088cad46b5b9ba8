"""How play stands, on every page of a campaign: whose move it is, the clock, and calls to act."""

from functools import cached_property

from app.campaigns.hosting.proposals import awaited, in_words, open_proposals
from app.campaigns.schedule.timetable import LIVE
from app.campaigns.seats.absence import is_away, is_excused
from app.campaigns.updates import ready_count
from app.store import clock
from app.store.sheets import is_ready
from app.web.core.access import SeatContext
from app.web.core.desk import DeskContext
from app.web.core.navigation import Banner, Link, is_living

# Pages that are read or written at leisure. A new phase is announced on them, and opens no other.
UNHURRIED = (
    "talk",
    "paper",
    "rules",
    "table",
    "seats",
    "schedule",
    "hosting",
    "trust",
    "rulings",
    "copy",
)


class Status:
    def __init__(self, ctx: SeatContext) -> None:
        self.ctx, self.present = ctx, not (ctx.past or ctx.over)
        self.home = ctx.seat if ctx.own or ctx.deputy else ctx.homes[0]

    @property
    def events_url(self) -> str | None:
        """Nothing happens in a war that only its player moves."""
        ctx = self.ctx
        still = ctx.past or (ctx.self_paced and not ctx.in_lobby)
        return None if still else ctx.url("events", self.home)

    @property
    def follows(self) -> bool:
        return self.ctx.request.url.path.rpartition("/")[2] not in UNHURRIED

    @cached_property
    def plays(self) -> bool:
        ctx = self.ctx
        return (ctx.own or ctx.deputy) and ctx.role != "gm" and is_living(ctx)

    @property
    def is_my_move(self) -> bool:
        ctx = self.ctx
        if ctx.self_paced or ctx.in_lobby or not (self.present and self.plays):
            return False
        if is_excused(ctx.campaign, ctx.seat, ctx.checkpoint.week):
            return False
        if isinstance(ctx, DeskContext):
            return not (ctx.sheet and ctx.sheet.ready)
        return not is_ready(ctx.db, ctx.campaign, ctx.seat.number)

    @property
    def seconds_left(self) -> int | None:
        """Only in live play."""
        schedule = self.ctx.schedule
        if self.present and schedule and schedule.mode == LIVE and schedule.deadline:
            return max(0, int((schedule.deadline - clock.now()).total_seconds()))
        return None

    @property
    def ready(self) -> str:
        ctx = self.ctx
        return ready_count(ctx.db, ctx.campaign, ctx.schedule, ctx.seats)

    @property
    def calls(self) -> list[Banner]:
        ctx, found = self.ctx, []
        if not self.present:
            return []
        if ctx.campaign.paused:
            resume = Link("Resume", ctx.url("hosting")) if ctx.own and ctx.seat.host else None
            found.append(Banner("Play is paused. Orders can still be written.", resume))
        if ctx.own and ctx.seat.cared_for_from:
            link = Link("Read what it did", ctx.url("caretaker"))
            found.append(Banner("A caretaker has played your seat while you were gone.", link))
        elif ctx.own and is_away(ctx.seat):
            found.append(Banner("You are marked as away.", Link("I am back", ctx.url("table"))))
        return found + self._questions()

    def _questions(self) -> list[Banner]:
        ctx = self.ctx
        if not ctx.own or ctx.seat.host or ctx.organiser != "host":
            return []
        link = Link("Answer", ctx.url("table"))
        return [
            Banner(f"The host asks to {in_words(each, ctx.seats)}.", link)
            for each in open_proposals(ctx.db, ctx.campaign)
            if ctx.seat in awaited(ctx.db, ctx.campaign, each)
        ]
