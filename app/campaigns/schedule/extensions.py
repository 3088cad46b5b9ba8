"""More time for the open phase: the organiser's gift, or a player's right."""

from datetime import timedelta

from sqlmodel import Session

from app.campaigns.lock import lock_turn
from app.campaigns.schedule.timetable import LIVE, put_off, schedule_of
from app.campaigns.seats.seats import organiser_of, seats_of
from app.common.refusal import Refusal
from app.engine.state.board import ORDERS
from app.store import clock
from app.store.checkpoints import head
from app.store.tables.campaigns import Campaign, Schedule, Seat

LONGEST_EXTENSION = 24 * 60  # hours
ASKINGS = 2  # for each seat, in a war


def extend(db: Session, campaign: Campaign, turn: int, hours: int = 0, minutes: int = 0) -> None:
    if not 0 < hours * 60 + minutes <= LONGEST_EXTENSION * 60:
        raise Refusal(f"Give 1 to {LONGEST_EXTENSION:,} hours.", "hours")
    with lock_turn(db, campaign, turn):
        why = f"The {organiser_of(seats_of(db, campaign))} has given everyone more time."
        _add_time(db, campaign, timedelta(hours=hours, minutes=minutes), why)


def time_on_asking(schedule: Schedule) -> tuple[timedelta, str]:
    if schedule.mode == LIVE:
        return timedelta(minutes=5), "five more minutes"
    return timedelta(days=1), "one more day"


def ask_for_time(db: Session, campaign: Campaign, turn: int, seat: Seat) -> None:
    """After Orders, a name would tell who has something to answer."""
    with lock_turn(db, campaign, turn):
        db.refresh(seat)
        if seat.extensions >= ASKINGS:
            raise Refusal("You have asked twice in this war already.")
        seat.extensions += 1
        more, words = time_on_asking(_timed(db, campaign))
        who = seat.name if head(db, campaign).phase == ORDERS else "a player"
        _add_time(db, campaign, more, f"Everyone has {words}, at the asking of {who}.")


def _timed(db: Session, campaign: Campaign) -> Schedule:
    schedule = schedule_of(db, campaign)
    if schedule is None or schedule.deadline is None:
        raise Refusal("This phase has no deadline.", "hours")
    return schedule


def _add_time(db: Session, campaign: Campaign, more: timedelta, why: str) -> None:
    schedule = _timed(db, campaign)
    assert schedule.deadline
    put_off(db, campaign, schedule, max(schedule.deadline, clock.now()) + more, why)
