"""Taking a notice from the queue, and recording what became of it. Any number of workers may."""

from datetime import timedelta

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, func, or_, select, update

from app.notifications import topics
from app.notifications.queue import Notice, drop_old, notify, organiser
from app.settings import Settings
from app.store import clock
from app.store.checkpoints import head
from app.store.reports import announce
from app.store.tables.campaigns import Campaign
from app.store.tables.notifications import Destination, Notification

LONGEST_WAIT = timedelta(hours=1)


def _sendable(settings: Settings) -> ColumnElement[bool]:
    """An unconfirmed address gets only the request to confirm, which waits for a mail server."""
    confirmed = col(Destination.confirmed).is_(True)
    return (
        confirmed | (col(Notification.topic) == topics.CONFIRM) if settings.smtp_url else confirmed
    )


def _is_due() -> ColumnElement[bool]:
    return or_(col(Destination.due_at).is_(None), col(Destination.due_at) <= clock.now())


def due_by_kind(db: Session, settings: Settings) -> dict[str, int]:
    """How many destinations have something to be sent now."""
    counts = select(Destination.kind, func.count(col(Destination.id).distinct())).join(Notification)
    due = counts.where(_is_due(), _sendable(settings))
    return dict(db.exec(due.group_by(Destination.kind)).all())


def claim(db: Session, settings: Settings, kind: str) -> Destination | None:
    """Booking the retry first keeps other senders off it, and survives a crash in the sending."""
    due = select(Destination).filter_by(kind=kind).join(Notification)
    due = due.where(_is_due(), _sendable(settings)).execution_options(populate_existing=True)
    first = due.order_by(col(Destination.failures), col(Notification.id)).limit(1)
    while to := db.exec(first).first():
        failures, wait = to.failures, timedelta(minutes=2 ** min(to.failures, 10))
        retry = {"failures": failures + 1, "due_at": clock.now() + min(wait, LONGEST_WAIT)}
        unclaimed = update(Destination).filter_by(id=to.id).where(_is_due())
        claimed = db.connection().execute(unclaimed.values(retry)).rowcount
        if claimed and failures:
            drop_old(db, to)
        db.commit()
        if claimed:
            return to
    return None


def oldest(db: Session, settings: Settings, to: Destination) -> Notification | None:
    own = select(Notification).filter_by(destination_id=to.id).join(Destination)
    return db.exec(own.where(_sendable(settings)).order_by(col(Notification.id)).limit(1)).first()


def finish(db: Session, to: Destination, notice: Notification | None) -> None:
    """It is sent, or need not be. The destination's next notice may go at once."""
    db.exec(update(Destination).filter_by(id=to.id).values(failures=0, due_at=None))
    if notice and not db.exec(delete(Notification).filter_by(id=notice.id)).rowcount:
        _strike_news(db, notice)
    db.commit()


def _strike_news(db: Session, sent: Notification) -> None:
    """It was replaced while on its way, by one that need not tell the same news again."""
    same = sent.model_dump(include={"destination_id", "campaign_id", "topic"})
    for heir in db.exec(select(Notification).filter_by(**same)).all():
        if sent.news and heir.news[: len(sent.news)] == sent.news:
            rest = heir.news[len(sent.news) :]
            db.exec(update(Notification).filter_by(id=heir.id).values(news=rest))


def retry_after(db: Session, to: Destination, wait: timedelta) -> None:
    db.exec(update(Destination).filter_by(id=to.id).values(due_at=clock.now() + wait))
    db.commit()


def stop(db: Session, to: Destination, reason: str) -> None:
    """For good. A person sees it on their pages, and a GM gets a report too."""
    if to.campaign_id:  # the campaign's row first, as all who write to a campaign take it
        db.exec(update(Campaign).filter_by(id=to.campaign_id).values(turn=Campaign.turn))
    db.exec(select(Destination.id).filter_by(id=to.id).with_for_update())
    stopped = db.exec(update(Destination).filter_by(id=to.id).values(refusal=reason)).rowcount
    db.exec(delete(Notification).filter_by(destination_id=to.id))
    if stopped and to.campaign_id:
        _tell_organiser(db, db.get_one(Campaign, to.campaign_id), reason)
    db.commit()


def _tell_organiser(db: Session, campaign: Campaign, reason: str) -> None:
    text = (
        f"The campaign's channel could not be posted to ({reason}), and gets no more notices. "
        "Connect it again under Deadlines and notices."
    )
    announce(db, head(db, campaign), seat := organiser(db, campaign), "failure", text)
    notify(db, campaign, [seat], Notice(topics.CONNECTION, "the channel has stopped", text))


def stuck(db: Session, campaign: Campaign) -> int:
    """How many of a campaign's notices wait for a destination that has failed."""
    own = select(func.count()).select_from(Notification).filter_by(campaign_id=campaign.id)
    return db.exec(own.join(Destination).where(Destination.failures > 0)).one()
