"""When phases end. A deadline is a local time in a named zone, so summer time cannot move it."""

from datetime import UTC, datetime, time, timedelta
from functools import cache
from typing import Annotated, Literal
from zoneinfo import ZoneInfo, available_timezones

from pydantic import BaseModel, Field
from sqlalchemy import bindparam
from sqlmodel import Session, select

from app.campaigns.lock import lock_campaign
from app.campaigns.schedule.channel import post_paper
from app.campaigns.seats.seats import host_of, is_solo, organiser_of, seats_of
from app.campaigns.turns.record import record
from app.common.refusal import Refusal
from app.engine.seats import EVERYONE
from app.engine.state.board import BATTLES, ORDERS, OVER, REACTIONS
from app.notifications import topics
from app.notifications.queue import Notice, notify_all
from app.store import clock
from app.store.checkpoints import head
from app.store.reports import announce, load_news
from app.store.tables.campaigns import Campaign, Schedule

Day = Annotated[int, Field(ge=0, le=6)]
Minutes = Annotated[int, Field(ge=1, le=180)]
LIVE = "live"
TIMED = (ORDERS, REACTIONS, BATTLES)


@cache
def zones() -> list[str]:
    return sorted({zone for zone in available_timezones() if "/" in zone} | {"UTC"})


class Timetable(BaseModel):
    mode: Literal["gm", "deadline", "ready", "live"]
    zone: str
    orders_day: Day | None = None
    orders_time: time
    reactions_day: Day | None = None
    reactions_time: time
    battles_day: Day | None = None
    battles_time: time = time(20)
    least_hours: int = Field(default=24, ge=1, le=24 * 14)
    orders_minutes: Minutes = 10
    reactions_minutes: Minutes = 5
    battles_minutes: Minutes = 20

    def as_schedule(self, campaign: Campaign) -> Schedule:
        times = {name: f"{value:%H:%M}" for name, value in self if isinstance(value, time)}
        return Schedule.model_validate(self.model_dump() | times | {"campaign_id": campaign.id})


def usual_timetable(mode: str, zone: str = "UTC") -> Timetable:
    """Thursdays, Sundays and Tuesdays, at eight in the evening."""
    days = {"orders_day": 3, "reactions_day": 6, "battles_day": 1}
    times = {"orders_time": time(20), "reactions_time": time(20)}
    known = zone if zone in zones() else "UTC"
    return Timetable.model_validate({"mode": mode, "zone": known} | days | times)


_SCHEDULE = (
    select(Schedule)
    .filter_by(campaign_id=bindparam("campaign"))
    .execution_options(populate_existing=True)
)


def schedule_of(db: Session, campaign: Campaign) -> Schedule | None:
    return db.exec(_SCHEDULE, params={"campaign": campaign.id}).first()


def _slot(schedule: Schedule, phase: str) -> tuple[str, int | None, str]:
    timed = phase if phase in TIMED else ORDERS
    return schedule.zone, getattr(schedule, f"{timed}_day"), getattr(schedule, f"{timed}_time")


def shortest_phase(schedule: Schedule, phase: str) -> timedelta:
    if schedule.mode != LIVE:
        return timedelta(hours=schedule.least_hours)
    return timedelta(minutes=getattr(schedule, f"{phase if phase in TIMED else ORDERS}_minutes"))


def _timing(schedule: Schedule, phase: str) -> object:
    """All that a phase's deadline follows from."""
    return shortest_phase(schedule, phase) if schedule.mode == LIVE else _slot(schedule, phase)


def next_deadline(
    schedule: Schedule, phase: str, opened: datetime, on_time: bool = False
) -> datetime:
    """The first time on the phase's timetable that leaves it the campaign's minimum.

    After a phase that ran to its deadline, the minimum is a twelfth shorter. Otherwise a slow
    worker, or the change to summer time, would push the deadline to the following day or week.
    """
    least = shortest_phase(schedule, phase)
    if schedule.mode == LIVE:
        return opened.replace(microsecond=0) + least
    _, day, clock = _slot(schedule, phase)
    earliest = opened + least - (least / 12 if on_time else timedelta(minutes=1))
    zone = ZoneInfo(schedule.zone)
    dates = [earliest.astimezone(zone).date() + timedelta(days=n) for n in range(9)]
    times = [
        datetime.combine(date, time.fromisoformat(clock), zone).astimezone(UTC)
        for date in dates
        if day in (None, date.weekday())
    ]
    return next(each for each in times if each >= earliest)


def local_time(schedule: Schedule) -> str:
    assert schedule.deadline
    local = schedule.deadline.astimezone(ZoneInfo(schedule.zone))
    return f"{local:%A} {local.day} {local:%b}, {local:%H:%M} ({schedule.zone} time)"


def set_deadline(db: Session, campaign: Campaign, *not_before: datetime | None) -> Schedule | None:
    """Give the open phase its deadline by the timetable, or one of these times if it is later."""
    schedule, phase = schedule_of(db, campaign), head(db, campaign).phase
    if schedule:
        old, schedule.deadline = schedule.deadline, None
        schedule.reminded, schedule.down_since, schedule.retry_at = False, None, None
        if schedule.mode != "gm" and phase in TIMED and not is_solo(seats_of(db, campaign)):
            now = clock.now()
            new = next_deadline(schedule, phase, now, on_time=old is not None and old <= now)
            if schedule.mode == LIVE and campaign.turn == 1:  # everything is new to everyone
                new += shortest_phase(schedule, phase)
            schedule.deadline = max([new, *filter(None, not_before)])
    return schedule


def suit_the_table(db: Session, campaign: Campaign) -> None:
    """A solo war has no deadlines. They begin when a second player sits down."""
    seats, schedule = seats_of(db, campaign), schedule_of(db, campaign)
    if is_solo(seats):
        set_deadline(db, campaign)
    elif host_of(seats) and not (schedule and schedule.deadline):
        db.add(schedule or usual_timetable("ready").as_schedule(campaign))
        if (timed := set_deadline(db, campaign)) and timed.deadline:
            tell_deadline(db, campaign, timed, "The war has deadlines from now on.")


def open_phase(db: Session, campaign: Campaign) -> None:
    """Every seat gets the same notice, whatever it was told, so that none gives anything away."""
    schedule, now = set_deadline(db, campaign), head(db, campaign)
    lines = ["Your reports are in."]
    if schedule and schedule.deadline:
        lines.append(f"This phase ends {local_time(schedule)}.")
    news = [report.text for report in load_news(db, now, EVERYONE)]
    subject = "the war is over" if now.phase == OVER else f"week {now.week}, {now.phase.title()}"
    notify_all(db, campaign, Notice(topics.PHASE, subject, "\n".join(lines), news))
    if now.phase in (ORDERS, OVER):
        post_paper(db, campaign, now)


def set_timetable(db: Session, campaign: Campaign, timetable: Timetable) -> None:
    if timetable.zone not in zones():
        raise Refusal("Choose one of the time zones.", "zone")
    with lock_campaign(db, campaign):
        if timetable.mode == "gm" and host_of(seats_of(db, campaign)):
            raise Refusal("A host cannot end a phase. Choose deadlines, or live play.", "mode")
        old, new = schedule_of(db, campaign), timetable.as_schedule(campaign)
        fields, phase = (
            new.model_dump(include=set(Timetable.model_fields)),
            head(db, campaign).phase,
        )
        if old and old.model_dump(include=set(fields)) == fields:
            return
        if old and old.deadline and new.mode != "gm" and _timing(old, phase) == _timing(new, phase):
            old.sqlmodel_update(fields)  # the open phase keeps its deadline, and any extension
            record(db, campaign, EVERYONE, "the timetable changes, but not this phase's deadline")
        else:
            _replace_schedule(db, campaign, old, new)


def _replace_schedule(db: Session, campaign: Campaign, old: Schedule | None, new: Schedule) -> None:
    had_deadline = old and old.deadline
    new.extended_to = old.extended_to if old and new.mode not in ("gm", LIVE) else None
    extended = had_deadline == new.extended_to  # in this phase, not an earlier one
    db.merge(new)
    schedule = set_deadline(db, campaign, new.extended_to if extended else None)
    if schedule and schedule.deadline:
        why = f"The {organiser_of(seats_of(db, campaign))} has changed the timetable."
        tell_deadline(db, campaign, schedule, f"{why} Play is live." if new.mode == LIVE else why)
    elif had_deadline:
        text = "There are no more deadlines. The GM will end each phase."
        announce(db, head(db, campaign), EVERYONE, "deadline", text)
        notify_all(db, campaign, Notice(topics.DEADLINE, "no more deadlines", text))


def put_off(db: Session, campaign: Campaign, schedule: Schedule, until: datetime, why: str) -> None:
    schedule.deadline = schedule.extended_to = until
    schedule.reminded, schedule.retry_at = False, None
    tell_deadline(db, campaign, schedule, why)


def tell_deadline(db: Session, campaign: Campaign, schedule: Schedule, why: str) -> None:
    text = f"{why} This phase now ends {local_time(schedule)}."
    announce(db, head(db, campaign), EVERYONE, "deadline", text)
    notice = Notice(topics.DEADLINE, "a new deadline", text, deadline=schedule.deadline)
    notify_all(db, campaign, notice)
