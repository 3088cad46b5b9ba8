"""What a seat has not read yet."""

from sqlmodel import Session, and_, func, select

from app.campaigns.locking import holding
from app.campaigns.talking import heard_by
from app.engine.seats import Seat
from app.store.reports import readable
from app.store.tables import Bookmark, Campaign, Message, Report

REPORTS = "reports"


def bookmark(db: Session, campaign: Campaign, seat: Seat, what: str) -> int:
    found = select(Bookmark.last_id).filter_by(campaign_id=campaign.id, seat=seat, what=what)
    return db.exec(found).first() or 0


def mark_read(db: Session, campaign: Campaign, seat: Seat, what: str, last_id: int) -> None:
    if last_id > bookmark(db, campaign, seat, what):
        with holding(db, campaign):
            db.merge(Bookmark(campaign_id=campaign.id, seat=seat, what=what, last_id=last_id))


def unread_reports(db: Session, campaign: Campaign, seat: Seat) -> int:
    newer = readable(campaign.id, seat).where(Report.id > bookmark(db, campaign, seat, REPORTS))
    return db.exec(select(func.count()).select_from(newer.order_by(None).subquery())).one()


def unread_messages(db: Session, campaign: Campaign, seat: Seat) -> dict[str, int]:
    """By room."""
    place = (
        Bookmark.campaign_id == campaign.id,
        Bookmark.seat == seat,
        Bookmark.what == Message.room,
    )
    found = select(Message.room, func.count()).outerjoin(Bookmark, and_(*place))
    newer = Message.id > func.coalesce(Bookmark.last_id, 0), Message.seat != seat
    rows = db.exec(found.where(*heard_by(campaign, seat), *newer).group_by(Message.room))
    return dict(rows.all())
