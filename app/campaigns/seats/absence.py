"""Who has missed how many weeks, who is away, and for whom the caretaker plays."""

from collections.abc import Mapping
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import ColumnElement
from sqlmodel import Session, and_, col, func, or_, select

from app.bots.country import CARETAKER
from app.campaigns.lock import lock_campaign
from app.campaigns.schedule.timetable import schedule_of
from app.campaigns.seats.seats import living_players
from app.campaigns.turns.record import record, tell_everyone
from app.common.refusal import Refusal
from app.engine.seats import EVERYONE, SeatNumber
from app.store import clock
from app.store.checkpoints import head
from app.store.sheets import Sheet, load_sheets
from app.store.tables.campaigns import Campaign, Checkpoint, Seat

ABSENT_AFTER = 2  # missed weeks in a row
GONE_AFTER = timedelta(days=2)
LONGEST_AWAY = timedelta(days=60)


def missed_weeks(seat: Seat, week: int) -> int:
    """In a row, up to the open one. They are counted by week, so a rollback adds none."""
    return max(0, week - 1 - seat.heard_week)


def is_absent(seat: Seat, week: int) -> bool:
    return missed_weeks(seat, week) >= ABSENT_AFTER


def is_away(seat: Seat) -> bool:
    return seat.away_until is not None and seat.away_until > clock.now()


def in_care(campaign: Campaign, seat: Seat, week: int) -> bool:
    """Whether the caretaker plays this phase, if nobody writes a sheet for it."""
    return campaign.caretaker and not seat.bot and (is_absent(seat, week) or is_away(seat))


def is_excused(campaign: Campaign, seat: Seat, week: int, begun: bool = False) -> bool:
    """Whether a phase may end without its word. `begun` is whether it has a sheet.

    One who is away may have left a deputy, and one who was absent may just have come back.
    """
    away = is_away(seat) and not seat.deputy_id
    return campaign.caretaker and (away or (is_absent(seat, week) and not begun))


def excused(begun: ColumnElement[bool]) -> ColumnElement[bool]:
    """The same, for the worker's one query of all seats and campaigns."""
    week = select(Checkpoint.week).where(Checkpoint.id == Campaign.head).correlate(Campaign)
    absent = col(Seat.heard_week) < week.scalar_subquery() - ABSENT_AFTER
    until = col(Seat.away_until)
    away = and_(until.is_not(None), until > clock.now(), col(Seat.deputy_id).is_(None))
    return and_(col(Campaign.caretaker), or_(away, and_(absent, ~begun)))


def is_gone(db: Session, campaign: Campaign, seat: Seat) -> bool:
    """Absent for days too, since a host can make two weeks pass in minutes."""
    now, seats = head(db, campaign), [seat]
    if load_sheets(db, campaign, now.turn, seat.number) or not living_players(db, campaign, seats):
        return False
    missed = select(func.min(Checkpoint.created_at)).filter_by(campaign_id=campaign.id)
    since = db.exec(missed.where(Checkpoint.week > seat.heard_week, Checkpoint.turn > 0)).one()
    return is_absent(seat, now.week) and clock.now() - since >= GONE_AFTER


def note_attendance(seats: list[Seat], sheets: Mapping[SeatNumber, Sheet], at: Checkpoint) -> None:
    """As a phase ends, from the sheets that were played in it."""
    for seat in seats:
        author = sheets[seat.number].author if seat.number in sheets else None
        if author in ("player", "deputy", "bot") or is_away(seat):
            seat.heard_week = max(seat.heard_week, at.week)
        if author == CARETAKER:
            seat.cared_for_from = seat.cared_for_from or at.turn


def go_away(db: Session, campaign: Campaign, seat: Seat, until: date) -> None:
    """They are back when that day begins, in the campaign's time zone."""
    with lock_campaign(db, campaign):
        schedule = schedule_of(db, campaign)
        back = datetime.combine(until, time(), ZoneInfo(schedule.zone if schedule else "UTC"))
        if not clock.now() < back <= clock.now() + LONGEST_AWAY:
            raise Refusal(f"Choose a day from tomorrow to {LONGEST_AWAY.days} days off.", "until")
        seat.away_until = back.astimezone(UTC)
        tell_everyone(
            db, campaign, f"The player of {seat.name} is away until {back.day} {back:%B}."
        )


def come_back(db: Session, campaign: Campaign, seat: Seat) -> None:
    with lock_campaign(db, campaign):
        if is_away(seat):
            tell_everyone(db, campaign, f"The player of {seat.name} is back.")
        start_afresh(seat, head(db, campaign).week)


def start_afresh(seat: Seat, week: int) -> None:
    seat.heard_week = max(seat.heard_week, week - 1)
    seat.away_until = seat.cared_for_from = None


def set_caretaker(db: Session, campaign: Campaign, on: bool) -> None:
    with lock_campaign(db, campaign):
        if campaign.caretaker != on:
            campaign.caretaker = on
            words = "a caretaker plays for the absent" if on else "nobody plays for the absent"
            record(db, campaign, EVERYONE, f"from now on {words}")
