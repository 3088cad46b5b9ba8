"""What a seat has not read yet."""

from collections import Counter
from functools import cache

from sqlalchemy import Integer, Select, bindparam
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, and_, col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from app.campaigns.lock import hold_row
from app.campaigns.messages.threads import heard_by
from app.engine.seats import SeatNumber
from app.notifications.queue import talk_was_read
from app.store.failures import cause_of, lock_timeout
from app.store.reports import readable
from app.store.tables.campaigns import Bookmark, Campaign, Message, Report

REPORTS = "reports"
MOST_COUNTED = 100
CAMPAIGN = bindparam("campaign", type_=Integer)


def bookmark(db: Session, campaign: Campaign, seat: SeatNumber, what: str) -> int:
    found = select(Bookmark.last_id).filter_by(campaign_id=campaign.id, seat=seat, what=what)
    return db.exec(found).first() or 0


def mark_read(db: Session, campaign: Campaign, seat: SeatNumber, what: str, last_id: int) -> None:
    """A page is still read when this cannot be noted. It then stays unread for the next time."""
    if last_id <= bookmark(db, campaign, seat, what):
        return
    try:
        with lock_timeout(db, seconds=1):
            hold_row(db, campaign)
            db.merge(Bookmark(campaign_id=campaign.id, seat=seat, what=what, last_id=last_id))
            if what != REPORTS:
                talk_was_read(db, campaign, seat)
            db.flush()
    except DBAPIError as error:
        if not cause_of(error):
            raise


def unread(db: Session, campaign: Campaign, seat: SeatNumber) -> tuple[int, int]:
    """Reports and messages. Each is counted no further than a badge can show."""
    reports, messages = db.connection().execute(_badges(seat), {"campaign": campaign.id}).one()
    return reports, messages


def unread_messages(db: Session, campaign: Campaign, seat: SeatNumber) -> dict[str, int]:
    """By room."""
    return Counter(db.exec(_new_messages(seat), params={"campaign": campaign.id}))


@cache
def _badges(seat: SeatNumber) -> Select[int, int]:
    new = [
        rows.limit(MOST_COUNTED).subquery() for rows in (_new_reports(seat), _new_messages(seat))
    ]
    return Select(*(select(func.count()).select_from(rows).scalar_subquery() for rows in new))


def _new_reports(seat: SeatNumber) -> Select[int]:
    place = select(Bookmark.last_id).filter_by(campaign_id=CAMPAIGN, seat=seat, what=REPORTS)
    newer = Report.id > func.coalesce(place.scalar_subquery(), 0)
    return readable(CAMPAIGN, seat).where(newer).order_by(None).with_only_columns(col(Report.id))


def _new_messages(seat: SeatNumber) -> SelectOfScalar[str]:
    """The room of each."""
    place = Bookmark.campaign_id == CAMPAIGN, Bookmark.seat == seat, Bookmark.what == Message.room
    found = select(Message.room).outerjoin(Bookmark, and_(*place))
    newer = Message.id > func.coalesce(Bookmark.last_id, 0), Message.seat != seat
    return found.where(*heard_by(CAMPAIGN, seat), *newer)
