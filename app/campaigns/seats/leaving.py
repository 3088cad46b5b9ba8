"""Leaving a war, and what a change to an account means for its campaigns."""

from sqlmodel import Session

from app.accounts import closing, resets
from app.campaigns.hosting.powers import hand_hosting, heirs
from app.campaigns.lock import hold_row, lock_campaign
from app.campaigns.seats.deputies import let_go
from app.campaigns.seats.replace import unseat
from app.campaigns.seats.seats import held_by
from app.campaigns.turns.record import tell_everyone
from app.common.refusal import Refusal
from app.engine.seats import GM
from app.engine.state.board import OVER
from app.store.campaign_rows import erase_campaign
from app.store.checkpoints import head
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Seat


def leave(db: Session, campaign: Campaign, seat: Seat) -> None:
    with lock_campaign(db, campaign):
        _leave(db, campaign, seat)


def _leave(db: Session, campaign: Campaign, seat: Seat) -> None:
    """In the lobby the seat is free again. In a war the bot takes it."""
    unseat(db, campaign, seat, to_bot=bool(campaign.turn))
    tell_everyone(db, campaign, f"The player of {seat.name} has left, and the bot has the seat.")


def delete_account(db: Session, account: Account) -> None:
    """All of it, or nothing. A campaign that has nobody else goes with it."""
    try:
        for seat, campaign, _ in held_by(db, account):
            hold_row(db, campaign)
            _withdraw(db, campaign, seat, account)
    except Refusal:
        db.rollback()
        raise
    closing.erase(db, account)


def _withdraw(db: Session, campaign: Campaign, seat: Seat, account: Account) -> None:
    over = head(db, campaign).phase == OVER
    others = [each for each in heirs(db, campaign) if each.account_id != account.id]
    if seat.deputy_id == account.id:
        let_go(db, campaign, seat)
    elif not others and (seat.host or seat.number == GM):
        erase_campaign(db, campaign.id)
    elif seat.number == GM and not over:
        raise Refusal(f"You are the GM of {campaign.name}. End or delete that campaign first.")
    else:
        if seat.host:
            hand_hosting(db, campaign, seat, others[0])
        if not over:
            _leave(db, campaign, seat)


def reset_password(db: Session, key: str, password: str) -> Account:
    """The owner could use a link of their own making to read a desk, so the table is told."""
    account, by_owner = resets.set_password(db, key, password)
    text = f"The password of {account.name} has been reset, with a link from the site's owner."
    running = {each.id: each for _, each, now in held_by(db, account) if now.phase != OVER}
    for campaign in running.values() if by_owner else []:
        hold_row(db, campaign)
        tell_everyone(db, campaign, text)
    db.commit()
    return account
