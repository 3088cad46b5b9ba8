"""Passing the hosting on, and the ways in which a war is brought to its end."""

from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, func, select

from app.campaigns.lock import lock_campaign, lock_turn
from app.campaigns.seats.absence import is_gone
from app.campaigns.seats.seats import holders, host_of, living_players, seats_of
from app.campaigns.turns.advance import advance_campaign
from app.campaigns.turns.record import record
from app.common.refusal import Refusal
from app.engine.seats import EVERYONE
from app.engine.state.board import LOBBY, OVER
from app.store import clock
from app.store.campaign_rows import erase_campaign
from app.store.checkpoints import head
from app.store.tables.campaigns import Campaign, Proposal, Seat, SheetRow

DESERTED_AFTER, ABANDONED_AFTER = timedelta(days=7), timedelta(days=30)


def pass_hosting(db: Session, campaign: Campaign, host: Seat, number: int) -> None:
    with lock_campaign(db, campaign):
        db.expire_all()
        heir = next((each for each in heirs(db, campaign) if each.number == number), None)
        if not (host.host and heir):
            raise Refusal("Choose another player.", "seat")
        hand_hosting(db, campaign, host, heir)


def heirs(db: Session, campaign: Campaign) -> list[Seat]:
    """The seats but the host's that somebody can sign in to."""
    able = {n for n, each in holders(db, campaign).items() if not (each.visitor or each.disabled)}
    return [seat for seat in seats_of(db, campaign) if seat.number in able and not seat.host]


def may_take_over(db: Session, campaign: Campaign) -> bool:
    """A table must not stop for good because its host has gone."""
    host = host_of(seats_of(db, campaign))
    if host is None or head(db, campaign).phase in (LOBBY, OVER):
        return False
    silent = clock.now() - _last_sheet(db, campaign, seat=host.number) >= DESERTED_AFTER
    return is_gone(db, campaign, host) or (campaign.paused and silent)


def take_over(db: Session, campaign: Campaign, heir: Seat) -> None:
    with lock_campaign(db, campaign):
        db.expire_all()
        host = host_of(seats_of(db, campaign))
        if host is None or host is heir or not may_take_over(db, campaign):
            raise Refusal("The host is still here.")
        hand_hosting(db, campaign, host, heir)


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
    with lock_turn(db, campaign, turn):
        if not may_skip_to_the_end(db, campaign):
            raise Refusal("A player is still in the war.")
        record(db, campaign, EVERYONE, "the bots play the rest of the war")
    while may_skip_to_the_end(db, campaign):
        advance_campaign(db, campaign, campaign.turn)


def may_delete(db: Session, campaign: Campaign) -> bool:
    """A lobby, a finished war, or one in which nobody has written a sheet for a month."""
    if head(db, campaign).phase in (LOBBY, OVER):
        return True
    return clock.now() - _last_sheet(db, campaign) >= ABANDONED_AFTER


def _last_sheet(db: Session, campaign: Campaign, **whose: int) -> datetime:
    """When a person last wrote one, or else when the campaign began."""
    sheets = select(func.max(SheetRow.saved_at)).filter_by(campaign_id=campaign.id, **whose)
    last = db.exec(sheets.where(col(SheetRow.author).in_(["player", "deputy"]))).one()
    return last or campaign.created_at


def delete_campaign(db: Session, campaign: Campaign) -> None:
    with lock_campaign(db, campaign):
        if not may_delete(db, campaign):
            raise Refusal("This war is still being played. End it first.")
        erase_campaign(db, campaign.id)
