"""Passing the hosting on, and the ways in which a war is brought to its end."""

from datetime import timedelta

from sqlmodel import Session, col, delete, func, select

from app.campaigns.lock import StalePhase, lock_campaign
from app.campaigns.seats.seats import living_players, seats_of
from app.campaigns.turns.advance import advance_campaign
from app.campaigns.turns.record import record
from app.common.refusal import Refusal
from app.engine.seats import EVERYONE
from app.engine.state.board import LOBBY, OVER
from app.store import clock
from app.store.campaign_rows import erase_campaign
from app.store.checkpoints import head
from app.store.tables.campaigns import Campaign, Proposal, Seat, SheetRow

ABANDONED_AFTER = timedelta(days=30)


def pass_hosting(db: Session, campaign: Campaign, host: Seat, number: int) -> None:
    with lock_campaign(db, campaign):
        db.expire_all()
        heirs = [each for each in seats_of(db, campaign) if each.number == number and not each.bot]
        if not (host.host and heirs and heirs[0].account_id) or heirs[0] is host:
            raise Refusal("Choose another player.", "seat")
        hand_hosting(db, campaign, host, heirs[0])


def hand_hosting(db: Session, campaign: Campaign, host: Seat, heir: Seat) -> None:
    """The campaign must be locked."""
    host.host, heir.host = False, True
    db.exec(delete(Proposal).filter_by(campaign_id=campaign.id))
    record(db, campaign, EVERYONE, f"the player of {heir.name} is the host from now on")


def may_skip_to_the_end(db: Session, campaign: Campaign) -> bool:
    over = head(db, campaign).phase == OVER
    return not (over or living_players(db, campaign, seats_of(db, campaign)))


def skip_to_the_end(db: Session, campaign: Campaign, turn: int) -> None:
    """With every player fallen, the bots play on until the war is decided."""
    if turn != campaign.turn:
        raise StalePhase
    while may_skip_to_the_end(db, campaign):
        advance_campaign(db, campaign, campaign.turn)


def may_delete(db: Session, campaign: Campaign) -> bool:
    """A lobby, a finished war, or one in which nobody has written a sheet for a month."""
    if head(db, campaign).phase in (LOBBY, OVER):
        return True
    sheets = select(func.max(SheetRow.saved_at)).filter_by(campaign_id=campaign.id)
    last = db.exec(sheets.where(col(SheetRow.author).in_(["player", "deputy"]))).one()
    return clock.now() - (last or campaign.created_at) >= ABANDONED_AFTER


def delete_campaign(db: Session, campaign: Campaign) -> None:
    with lock_campaign(db, campaign):
        if not may_delete(db, campaign):
            raise Refusal("This war is still being played. End it first.")
        erase_campaign(db, campaign.id)
