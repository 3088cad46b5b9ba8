"""Storing notices, in the transaction of whatever caused them.

No notice holds a secret. A person's says that something is waiting, and the shared channel gets
only what every seat is told.
"""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, select, update

from app.engine.seats import EVERYONE, GM
from app.notifications import topics
from app.store import clock
from app.store.tables.campaigns import Campaign, Schedule, Seat
from app.store.tables.notifications import MAIL, Destination, Notification, ToldOfTalk

NEWS_SUBJECT = "News for everyone"
LONGEST_MERGE = 1200  # characters of news, so that a channel shows them all
LONGEST_KEPT = timedelta(days=3)


@dataclass(frozen=True)
class Notice:
    """The fields are those of `Notification`."""

    topic: str
    subject: str
    text: str = ""
    news: list[str] = field(default_factory=list)
    players: list[int] = field(default_factory=list)
    deadline: datetime | None = None


def notify(db: Session, campaign: Campaign, seats: Collection[int], notice: Notice) -> None:
    """To those seats' holders and deputies, by mail and push. EVERYONE is every seat."""
    which = _held_by(campaign, seats) | _held_by(campaign, seats, Seat.deputy_id)
    if notice.topic in (topics.PHASE, topics.BATTLE):  # in live play they come every few minutes
        live = select(Schedule.mode).filter_by(campaign_id=campaign.id, mode="live").exists()
        which &= ~(live & (col(Destination.kind) == MAIL))
    _store(db, campaign, _reachable(db, which), notice)


def broadcast(db: Session, campaign: Campaign, notice: Notice) -> None:
    """To the campaign's shared channel, if it has one."""
    _store(db, campaign, _reachable(db, col(Destination.campaign_id) == campaign.id), notice)


def notify_all(db: Session, campaign: Campaign, notice: Notice) -> None:
    notify(db, campaign, [EVERYONE], notice)
    broadcast(db, campaign, notice)


def notify_of_report(db: Session, campaign: Campaign, seat: int, text: str) -> None:
    if seat == EVERYONE:
        notify_all(db, campaign, Notice(topics.NEWS, NEWS_SUBJECT, news=[text]))
    else:
        notice = Notice(topics.REPORT, "A new report", "A report has come in for you.")
        notify(db, campaign, [seat], notice)


def organiser(db: Session, campaign: Campaign) -> int:
    """The host's seat, or the GM's."""
    host = db.exec(select(Seat.number).filter_by(campaign_id=campaign.id, host=True)).first()
    return GM if host is None else host


def notify_of_failure(db: Session, campaign: Campaign, text: str) -> None:
    notice = Notice(topics.FAILURE, "a turn has failed", text)
    notify(db, campaign, [organiser(db, campaign)], notice)
    broadcast(db, campaign, notice)


def notify_of_message(db: Session, campaign: Campaign, sender: int, members: list[int]) -> None:
    """With no members it is on the board. A reader is told once, until they have read Talk."""
    everyone = db.exec(select(Seat.number).filter_by(campaign_id=campaign.id)).all()
    readers = _held_by(campaign, set(members or everyone) - {sender})
    told = select(ToldOfTalk.destination_id).filter_by(campaign_id=campaign.id)
    untold = _reachable(db, readers & col(Destination.id).not_in(told))
    db.add_all(ToldOfTalk(destination_id=each, campaign_id=campaign.id) for each in untold)
    subject = "A new message"
    waiting = Notice(topics.MESSAGE, subject, "A message is waiting for you, under Talk.")
    _store(db, campaign, untold, waiting)
    if not members:
        written = Notice(topics.MESSAGE, subject, "Somebody has written on the board.")
        broadcast(db, campaign, written)


def talk_was_read(db: Session, campaign: Campaign, seat: int) -> None:
    if own := _reachable(db, _held_by(campaign, [seat])):
        told = delete(ToldOfTalk).filter_by(campaign_id=campaign.id)
        db.exec(told.where(col(ToldOfTalk.destination_id).in_(own)))
        unsent = delete(Notification).filter_by(campaign_id=campaign.id, topic=topics.MESSAGE)
        db.exec(unsent.where(col(Notification.destination_id).in_(own)))


def take_back(db: Session, campaign: Campaign) -> None:
    """After a rollback. Talk is not rolled back, and neither is a channel's connection."""
    unsent = delete(Notification).filter_by(campaign_id=campaign.id)
    db.exec(unsent.where(col(Notification.topic).not_in([topics.MESSAGE, topics.CONNECTION])))


def drop_old(db: Session, destination: Destination) -> None:
    """A request to confirm is kept, since nothing else would ever be sent to that address."""
    own = delete(Notification).filter_by(destination_id=destination.id)
    own = own.where(col(Notification.topic) != topics.CONFIRM)
    db.exec(own.where(col(Notification.created_at) < clock.now() - LONGEST_KEPT))


def _held_by(
    campaign: Campaign, seats: Collection[int], account: int | None = Seat.account_id
) -> ColumnElement[bool]:
    """A solo war tells nobody, since it moves only at its player's word."""
    holders = select(col(account)).filter_by(campaign_id=campaign.id)
    if EVERYONE not in seats:
        holders = holders.where(col(Seat.number).in_(seats))
    company = select(Seat.id).filter_by(campaign_id=campaign.id, bot=False, host=False).exists()
    return col(Destination.account_id).in_(holders) & company


def _reachable(db: Session, which: ColumnElement[bool]) -> Sequence[int]:
    """Locked, so that one that is removed meanwhile cannot fail the cause of the notice."""
    found = select(Destination.id).filter_by(confirmed=True, refusal=None).where(which)
    locked = found.with_for_update(read=True, key_share=True)
    return db.exec(locked.order_by(col(Destination.id))).all()


def _store(db: Session, campaign: Campaign, destinations: Sequence[int], notice: Notice) -> None:
    """It replaces what it overtakes, tried or not, and takes over the public news of that."""
    if not destinations:
        return
    overtaken = (
        col(Notification.campaign_id) == campaign.id,
        col(Notification.destination_id).in_(destinations),
        col(Notification.topic).in_([notice.topic, *topics.OVERTAKES.get(notice.topic, [])]),
    )
    older = db.exec(select(Notification).where(*overtaken).order_by(col(Notification.id))).all()
    news = {
        each: _merged_news(db, [old for old in older if old.destination_id == each], notice)
        for each in destinations
    }
    db.exec(delete(Notification).where(*overtaken))
    fields = asdict(notice) | {"campaign_id": campaign.id, "turn": campaign.turn}
    for each in destinations:
        own = {"destination_id": each, "news": news[each], "created_at": clock.now()}
        db.add(Notification.model_validate(fields | own))


def _merged_news(db: Session, older: list[Notification], notice: Notice) -> list[str]:
    """If it is too much for one notice, the older news keeps its place in the queue."""
    news = [line for old in older for line in old.news] + notice.news
    if sum(map(len, news)) <= LONGEST_MERGE:
        return news
    kept = update(Notification).where(col(Notification.id).in_([o.id for o in older if o.news]))
    db.exec(kept.values(topic=topics.EARLIER_NEWS, subject=NEWS_SUBJECT, text=""))
    return notice.news
