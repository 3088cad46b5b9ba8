"""Seating a player, handing a seat on, and standing in for its holder."""

from sqlmodel import Session, delete, update

from app.campaigns.lock import lock_campaign, lock_turn
from app.campaigns.schedule.timetable import suit_the_table
from app.campaigns.seats.absence import start_afresh
from app.campaigns.seats.deputies import let_go
from app.campaigns.seats.one_desk import remember_desk, require_one_desk
from app.campaigns.seats.seats import host_of, seats_of
from app.campaigns.turns.battles import relieve
from app.campaigns.turns.record import record, tell_everyone
from app.common.refusal import Refusal
from app.engine.seats import EVERYONE
from app.engine.state.board import LOBBY, OVER
from app.store.checkpoints import head
from app.store.tables.accounts import Account, Invitation, Token
from app.store.tables.campaigns import Campaign, OrderRow, Proposal, Seat, SheetRow


def stand_in(db: Session, campaign: Campaign, turn: int, seat: Seat, reason: str) -> None:
    """Let the GM write an absent player's sheet for this phase. The player is always told."""
    with lock_turn(db, campaign, turn):
        if head(db, campaign).phase in (LOBBY, OVER):
            raise Refusal("There is no sheet to write.")
        seat.proxy_turn = turn
        record(
            db, campaign, seat.number, f"the GM writes this phase's sheet for {seat.name}", reason
        )


def seat_player(db: Session, campaign: Campaign, seat: Seat, account: Account) -> None:
    """The campaign must be locked."""
    seats, now = seats_of(db, campaign), head(db, campaign)
    for held in [each for each in seats if each.account_id == account.id]:
        raise Refusal(
            f"You are in this campaign already, as {held.name}. "
            "Pass the link on to the person whom it is for."
        )
    # An imported seat is kept by an account with no login, until a person takes it.
    if seat.account_id and not db.get_one(Account, seat.account_id).visitor:
        raise Refusal("Somebody has taken that seat already.")
    require_one_desk(db, campaign, seat, account)
    seat.account_id, seat.bot = account.id, False
    start_afresh(seat, now.week)
    db.exec(delete(Invitation).filter_by(seat_id=seat.id, purpose="seat"))
    if host_of(seats):
        tell_everyone(db, campaign, f"{account.name} takes the seat of {seat.name}.")
        suit_the_table(db, campaign)


def vacate(db: Session, campaign: Campaign, seat: Seat, to_bot: bool, reason: str) -> None:
    with lock_campaign(db, campaign):
        unseat(db, campaign, seat, to_bot)
        fate = "passes to the bot" if to_bot else "waits for a new player"
        record(db, campaign, EVERYONE, f"the seat of {seat.name} {fate}", reason)


def unseat(db: Session, campaign: Campaign, seat: Seat, to_bot: bool) -> None:
    """Its holder and deputy lose it, with every token and link. The campaign must be locked."""
    db.refresh(seat)
    if seat.host:
        raise Refusal("The host must first pass the hosting on.")
    let_go(db, campaign, seat)
    remember_desk(db, campaign, seat, seat.account_id)
    seat.account_id, seat.bot, seat.vacated_turn = None, to_bot, campaign.turn
    start_afresh(seat, head(db, campaign).week)
    for table in (Token, Invitation):
        db.exec(delete(table).filter_by(seat_id=seat.id))
    db.exec(delete(Proposal).filter_by(campaign_id=campaign.id, seat=seat.number))
    sheet = {"campaign_id": campaign.id, "turn": campaign.turn, "seat": seat.number}
    db.exec(update(SheetRow).filter_by(**sheet).values(ready=False, author="former"))
    for rows in (OrderRow, SheetRow) if to_bot else ():
        db.exec(delete(rows).filter_by(**sheet))
    if to_bot:
        relieve(db, campaign, seat.number)
    suit_the_table(db, campaign)
