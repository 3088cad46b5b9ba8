"""Who sits where."""

from sqlalchemy import bindparam
from sqlmodel import Session, col, or_, select

from app.engine.seats import ALIEN, GM
from app.store.checkpoints import head
from app.store.desks import shared_board
from app.store.tables.accounts import Account
from app.store.tables.base import undated
from app.store.tables.campaigns import Campaign, Checkpoint, Seat

_SEATS = select(Seat).filter_by(campaign_id=bindparam("campaign")).order_by(col(Seat.number))


def role(seat: Seat) -> str:
    return {GM: "gm", ALIEN: "alien"}.get(seat.number, "country")


def seats_of(db: Session, campaign: Campaign) -> list[Seat]:
    return list(db.exec(_SEATS, params={"campaign": campaign.id}))


def host_of(seats: list[Seat]) -> Seat | None:
    """None if the campaign has a GM."""
    return next((seat for seat in seats if seat.host), None)


def organisers_seat(seats: list[Seat]) -> Seat:
    return host_of(seats) or seats[0]


def organiser_of(seats: list[Seat]) -> str:
    return "host" if host_of(seats) else "GM"


def is_solo(seats: list[Seat]) -> bool:
    """A host with nobody else at the table ends each phase themselves."""
    return [seat.host for seat in seats if not seat.bot] == [True]


def living_players(db: Session, campaign: Campaign, seats: list[Seat]) -> list[Seat]:
    """The seats that no bot holds, and that can still give orders."""
    board = shared_board(db, campaign, head(db, campaign))
    living = {ALIEN, *(country.id for country in board.living)}
    return [seat for seat in seats if seat.number in living and not seat.bot]


def holders(db: Session, campaign: Campaign) -> dict[int, Account]:
    return _accounts(db, campaign, Seat.account_id)


def deputies(db: Session, campaign: Campaign) -> dict[int, Account]:
    return _accounts(db, campaign, Seat.deputy_id)


def _accounts(db: Session, campaign: Campaign, column: int | None) -> dict[int, Account]:
    found = select(Seat.number, Account).join(Account, col(Account.id) == column)
    return dict(db.exec(found.where(Seat.campaign_id == campaign.id)).all())


def held_by(db: Session, account: Account) -> list[tuple[Seat, Campaign, Checkpoint]]:
    """As a holder or a deputy. The newest campaign first, each with its head.

    It reads no column that must be parsed, so that one damaged campaign cannot close the list.
    """
    found = select(Seat, Campaign, Checkpoint).select_from(Seat).join(Campaign)
    found = found.join(Checkpoint, col(Checkpoint.id) == Campaign.head)
    own = found.where(or_(Seat.account_id == account.id, Seat.deputy_id == account.id))
    own = own.options(*undated(Seat, Campaign, Checkpoint))
    rows = db.exec(own.order_by(col(Campaign.id).desc(), col(Seat.number)))
    return [(seat, campaign, checkpoint) for seat, campaign, checkpoint in rows]


def vacant(seat: Seat) -> bool:
    return seat.account_id is None and not seat.bot
