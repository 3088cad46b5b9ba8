"""Measuring how long the site was down, and giving that time back to each open phase."""

from datetime import datetime, timedelta

from sqlmodel import Session, col, func, select, update

from app.campaigns.schedule.timetable import LIVE, next_deadline, put_off, shortest_phase
from app.store import clock
from app.store.checkpoints import head
from app.store.tables.campaigns import Campaign, Checkpoint, Heartbeat, Schedule

SHORTEST = timedelta(minutes=5)  # anything less is a restart
SHORTEST_LIVE = timedelta(minutes=1)
BEAT = timedelta(seconds=30)
OVERDUE = timedelta(hours=1)


def beat(db: Session) -> None:
    """Note that the site is up. After a silence, mark every deadline that was running in it."""
    now, last = clock.now(), db.exec(select(Heartbeat.at)).one()
    if last and abs(now - last) < BEAT:
        return
    # Of several workers, only the one that moves the heartbeat marks the deadlines.
    moved = db.exec(update(Heartbeat).filter_by(at=last).values(at=now)).rowcount
    if moved and last and now - last >= SHORTEST_LIVE:
        running = update(Schedule).filter_by(down_since=None).where(col(Schedule.deadline) > last)
        running = running if now - last >= SHORTEST else running.filter_by(mode=LIVE)
        db.exec(running.values(down_since=last))
    db.commit()


def time_was_lost(schedule: Schedule, now: datetime) -> bool:
    """A deadline long past, which nobody has tried to play, was missed in an unmeasured outage."""
    overdue = schedule.deadline is not None and now - schedule.deadline > OVERDUE
    return schedule.down_since is not None or (overdue and not schedule.retry_at)


def give_time_back(db: Session, campaign: Campaign, schedule: Schedule) -> None:
    assert schedule.deadline
    now, since, schedule.down_since = clock.now(), schedule.down_since, None
    phase, shortest = head(db, campaign).phase, SHORTEST_LIVE if schedule.mode == LIVE else SHORTEST
    if since is None:
        until = next_deadline(schedule, phase, now)
    elif (lost := now - max(since, _opened(db, campaign))) >= shortest:
        # Two minutes that are given back after a night's outage would be of use to nobody.
        notice = min(lost, shortest_phase(schedule, phase))
        until = _next_minute(max(schedule.deadline + lost, now + notice))
    else:
        return
    put_off(db, campaign, schedule, until, "The server was down, and that time is given back.")


def _opened(db: Session, campaign: Campaign) -> datetime:
    """The pages may have been up, and the GM at work, while the worker alone was down."""
    first = select(func.min(Checkpoint.created_at))
    return db.exec(first.filter_by(campaign_id=campaign.id, turn=campaign.turn)).one()


def _next_minute(time: datetime) -> datetime:
    """Deadlines are shown to the minute."""
    return time + timedelta(seconds=-time.timestamp() % 60)
