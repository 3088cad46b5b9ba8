"""Finding the campaigns that the clock has work for, in one query however many there are."""

from datetime import timedelta

from sqlalchemy import ColumnElement
from sqlmodel import Session, and_, col, exists, func, or_, select

from app.campaigns.schedule.timetable import LIVE
from app.campaigns.seats.absence import excused
from app.engine.seats import ALIEN, EVERYONE
from app.store import clock
from app.store.tables.campaigns import Campaign, Schedule, Seat, SheetRow
from app.store.tables.world import CountryRow, SeatState

REMINDER = timedelta(hours=24)
EARLY_MODES = ("ready", LIVE)  # a phase ends as soon as all are ready


def warning_time(least_hours: int) -> timedelta:
    """How long before a deadline its reminder goes."""
    return min(REMINDER, timedelta(hours=least_hours) / 2)


def due_campaigns(db: Session) -> list[int]:
    """The earliest deadline first."""
    now, deadline = clock.now(), col(Schedule.deadline)
    pressing = or_(
        deadline <= now,
        col(Schedule.down_since).is_not(None),
        and_(col(Schedule.mode).in_(EARLY_MODES), everyone_is_ready()),
    )
    unreminded = and_(~col(Schedule.reminded), Schedule.mode != LIVE, deadline <= now + REMINDER)
    rows = db.exec(
        select(Campaign.id, pressing, deadline, Schedule.least_hours)
        .join(Schedule)
        .where(~col(Campaign.paused), ~col(Campaign.sandbox), deadline.is_not(None))
        .where(or_(col(Schedule.retry_at).is_(None), col(Schedule.retry_at) <= now))
        .where(or_(pressing, unreminded))
        .order_by(deadline)
    )
    return [
        id for id, due, ends, least in rows if due or (ends and ends - now <= warning_time(least))
    ]


def all_ready(db: Session, campaign: Campaign) -> bool:
    found = select(Campaign.id).where(Campaign.id == campaign.id, everyone_is_ready())
    return db.exec(found).first() is not None


def everyone_is_ready() -> ColumnElement[bool]:
    """Only by each player's own word. Skipping those with nothing to do would show who has."""
    sheet = exists().where(
        col(SheetRow.campaign_id) == Campaign.id, col(SheetRow.turn) == Campaign.turn
    )
    ready = sheet.where(col(SheetRow.ready))
    begun = sheet.where(col(SheetRow.seat) == Seat.number).correlate(Campaign, Seat)
    awaited = exists().where(
        col(Seat.campaign_id) == Campaign.id,
        col(Seat.number) >= ALIEN,
        ~col(Seat.bot),
        ~ready.where(col(SheetRow.seat) == Seat.number).correlate(Campaign, Seat),
        ~_has_fallen(),
        ~excused(begun),
    )
    return and_(ready.correlate(Campaign), ~awaited.correlate(Campaign))


def _has_fallen() -> ColumnElement[bool]:
    """Of a seat. The board that was stored last is the present one."""
    boards = select(func.max(SeatState.checkpoint_id)).filter_by(seat=EVERYONE)
    latest = boards.where(SeatState.campaign_id == Campaign.id).correlate(Campaign)
    return (
        exists()
        .where(
            col(CountryRow.checkpoint_id) == latest.scalar_subquery(),
            col(CountryRow.id) == Seat.number,
            col(CountryRow.fallen),
        )
        .correlate(Campaign, Seat)
    )
