"""A campaign's shared channel, on Discord or Slack."""

from sqlmodel import Session, delete, select

from app.campaigns.lock import lock_campaign
from app.campaigns.seats.seats import host_of, seats_of
from app.campaigns.turns.record import record
from app.engine.seats import EVERYONE
from app.engine.state.board import OVER
from app.notifications import topics
from app.notifications.queue import Notice, broadcast
from app.store.paper import load_stories
from app.store.tables.campaigns import Campaign, Checkpoint
from app.store.tables.notifications import CHANNEL, Destination


def channel_of(db: Session, campaign: Campaign) -> Destination | None:
    return db.exec(select(Destination).filter_by(campaign_id=campaign.id)).first()


def set_webhook(db: Session, campaign: Campaign, url: str | None) -> None:
    with lock_campaign(db, campaign):
        db.exec(delete(Destination).filter_by(campaign_id=campaign.id))
        if host_of(seats_of(db, campaign)):
            words = "public news goes to a new channel" if url else "the channel is disconnected"
            record(db, campaign, EVERYONE, words)
        if url:
            db.add(Destination(kind=CHANNEL, campaign_id=campaign.id, address=url))
            subject, text = "this channel is connected", "Public news will come here."
            broadcast(db, campaign, Notice(topics.CONNECTION, subject, text))


def post_paper(db: Session, campaign: Campaign, now: Checkpoint) -> None:
    """A post may be cut short, so the lead story, the moods and the players' pieces come first."""
    stories = (
        load_stories(db, now, now.week + (now.phase == OVER)) if channel_of(db, campaign) else []
    )
    news, moods, pieces = (
        [s for s in stories if s.kind == kind] for kind in ("story", "moods", "piece")
    )
    columns = [
        f"{s.headline}\n{' '.join(s.text.split())}" for s in news[:1] + moods + pieces + news[1:]
    ]
    if columns:
        broadcast(db, campaign, Notice(topics.PAPER, "the paper", "\n\n".join(columns)))
