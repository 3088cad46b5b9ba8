"""A deputy sees a seat's desk, writes its orders and commands its battles."""

from sqlmodel import Session, delete

from app.campaigns.lock import lock_campaign
from app.campaigns.seats.one_desk import barring_desk, remember_desk, require_one_desk
from app.campaigns.seats.seats import seats_of
from app.campaigns.turns.record import tell_everyone
from app.common.refusal import Refusal
from app.store.tables.accounts import Account, Invitation
from app.store.tables.campaigns import Campaign, Seat


def take_on(db: Session, campaign: Campaign, seat: Seat, deputy: Account) -> None:
    """The campaign must be locked."""
    db.refresh(seat)
    if seat.account_id == deputy.id:
        raise Refusal("This is your own seat. Pass the link on to your deputy.")
    if seat.deputy_id:
        raise Refusal(f"{seat.name} has a deputy already.")
    require_one_desk(db, campaign, seat, deputy)
    seat.deputy_id = deputy.id
    db.exec(delete(Invitation).filter_by(seat_id=seat.id, purpose="deputy"))
    tell_everyone(db, campaign, f"{deputy.name} is now the deputy of {seat.name}.")


def appoint(db: Session, campaign: Campaign, seat: Seat, deputy: Account) -> None:
    with lock_campaign(db, campaign):
        take_on(db, campaign, seat, deputy)


def dismiss(db: Session, campaign: Campaign, seat: Seat) -> None:
    with lock_campaign(db, campaign):
        let_go(db, campaign, seat)


def let_go(db: Session, campaign: Campaign, seat: Seat) -> None:
    """The campaign must be locked."""
    if seat.deputy_id:
        remember_desk(db, campaign, seat, seat.deputy_id)
        seat.deputy_id = None
        tell_everyone(db, campaign, f"{seat.name} no longer has a deputy.")


def dismiss_the_risen(db: Session, campaign: Campaign) -> None:
    """A rollback can bring a fallen deputy's own country back to life."""
    for seat in seats_of(db, campaign):
        if seat.deputy_id and barring_desk(db, campaign, seat, seat.deputy_id):
            let_go(db, campaign, seat)
