"""A person's deadlines as a calendar feed. Its address is its only key."""

from datetime import timedelta

from icalendar import Calendar, Event, Timezone
from sqlmodel import Session, col, func, select

from app.accounts.keys import digest
from app.campaigns.schedule.timetable import schedule_of
from app.campaigns.seats.seats import held_by
from app.engine.seats import EVERYONE
from app.store import clock
from app.store.reports import LASTING
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Report

LENGTH = timedelta(minutes=15)  # some calendars hide an event that has none


def set_calendar_key(db: Session, account: Account, key: str) -> None:
    account.calendar_digest = digest(key)
    db.commit()


def calendar_feed(db: Session, key: str, site: str) -> bytes | None:
    account = db.exec(select(Account).filter_by(calendar_digest=digest(key))).first()
    if account is None:
        return None
    calendar = Calendar(version="2.0", prodid="-//Skywatch//Deadlines//EN")
    calendar.add("x-wr-calname", "Skywatch")
    calendar.add_component(Timezone.from_tzid("UTC"))  # a calendar with no component is invalid
    campaigns = {campaign.id: (campaign, now) for _, campaign, now in held_by(db, account)}
    for campaign, now in campaigns.values():
        try:
            schedule = schedule_of(db, campaign)
        except ValueError:  # a damaged campaign must not hide the others' deadlines
            continue
        if schedule and schedule.deadline and not campaign.paused:
            event = Event()
            event.add("uid", f"{campaign.slug}-{campaign.turn}@skywatch")
            event.add("dtstamp", clock.now())
            event.add("dtstart", schedule.deadline)
            event.add("dtend", schedule.deadline + LENGTH)
            event.add("sequence", _moves(db, campaign))
            event.add("summary", f"{campaign.name}: week {now.week}, {now.phase.title()} ends")
            event.add("url", f"{site}/campaigns/{campaign.slug}")
            calendar.add_component(event)
    return bytes(calendar.to_ical())


def _moves(db: Session, campaign: Campaign) -> int:
    """It rises whenever a deadline moves, since everyone is then told in one of these ways."""
    told = select(func.count()).select_from(Report)
    told = told.filter_by(campaign_id=campaign.id, seat=EVERYONE)
    return db.exec(told.where(col(Report.kind).in_(["deadline", LASTING]))).one()
