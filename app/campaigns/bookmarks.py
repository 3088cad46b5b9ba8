"""What a seat has not read yet."""

from functools import cache

from sqlalchemy import Executable, Integer, bindparam
from sqlmodel import Session, and_, func, select

from app.campaigns.locking import holding
from app.campaigns.talking import heard_by
from app.engine.seats import Seat
from app.store.reports import readable
from app.store.tables import Bookmark, Campaign, Message, Report

REPORTS = "reports"
MOST_COUNTED = 100
CAMPAIGN = bindparam("campaign", type_=Integer)


def bookmark(db: Session, campaign: Campaign, seat: Seat, what: str) -> int:
    found = select(Bookmark.last_id).filter_by(campaign_id=campaign.id, seat=seat, what=what)
    return db.exec(found).first() or 0


def mark_read(db: Session, campaign: Campaign, seat: Seat, what: str, last_id: int) -> None:
    if last_id > bookmark(db, campaign, seat, what):
        with holding(db, campaign):
            db.merge(Bookmark(campaign_id=campaign.id, seat=seat, what=what, last_id=last_id))


def unread_reports(db: Session, campaign: Campaign, seat: Seat) -> int:
    """Counts no further than a badge can show."""
    count: int = db.connection().scalar(_unread_reports(seat), {"campaign": campaign.id})
    return count


def unread_messages(db: Session, campaign: Campaign, seat: Seat) -> dict[str, int]:
    """By room."""
    rows = db.connection().execute(_unread_messages(seat), {"campaign": campaign.id})
    return {room: count for room, count in rows}  # noqa: C416


# Every page asks both, so they are built once: that costs more than running them.


@cache
def _unread_reports(seat: Seat) -> Executable:
    place = select(Bookmark.last_id).filter_by(campaign_id=CAMPAIGN, seat=seat, what=REPORTS)
    newer = readable(CAMPAIGN, seat).where(Report.id > func.coalesce(place.scalar_subquery(), 0))
    return select(func.count()).select_from(newer.order_by(None).limit(MOST_COUNTED).subquery())


@cache
def _unread_messages(seat: Seat) -> Executable:
    place = Bookmark.campaign_id == CAMPAIGN, Bookmark.seat == seat, Bookmark.what == Message.room
    found = select(Message.room, func.count()).outerjoin(Bookmark, and_(*place))
    newer = Message.id > func.coalesce(Bookmark.last_id, 0), Message.seat != seat
    return found.where(*heard_by(CAMPAIGN, seat), *newer).group_by(Message.room)
