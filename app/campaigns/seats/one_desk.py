"""An account sees only one living desk in a war."""

from sqlmodel import Session, col, select

from app.campaigns.seats.seats import seats_of
from app.common.refusal import Refusal
from app.engine.seats import ALIEN
from app.engine.state.board import OVER
from app.store.checkpoints import head
from app.store.desks import shared_board
from app.store.tables.accounts import Account, FormerDesk
from app.store.tables.campaigns import Campaign, Checkpoint, Seat


def remember_desk(db: Session, campaign: Campaign, seat: Seat, account_id: int | None) -> None:
    """Of one who leaves it. A desk in the lobby has no secrets yet."""
    if account_id and campaign.turn:
        db.merge(FormerDesk(seat_id=seat.id, account_id=account_id))


def barring_desk(db: Session, campaign: Campaign, seat: Seat, account_id: int) -> Seat | None:
    """Another that the account sees or has seen. The fallen may join a country, but no other."""
    former = db.exec(select(FormerDesk.seat_id).filter_by(account_id=account_id)).all()
    board = shared_board(db, campaign, head(db, campaign))
    fallen = [each.id for each in board.countries if each.fallen and seat.number > ALIEN]
    for other in seats_of(db, campaign):
        seen = account_id in (other.account_id, other.deputy_id) or other.id in former
        if seen and other.id != seat.id and other.number not in fallen:
            return other
    return None


def require_one_desk(db: Session, campaign: Campaign, seat: Seat, account: Account) -> None:
    if other := barring_desk(db, campaign, seat, account.id):
        raise Refusal(
            f"{account.name} has seen the desk of {other.name}, and nobody may see two in one war."
        )


def seats_left(db: Session, account: Account) -> list[tuple[str, str]]:
    """Each one's name and its campaign's, while that war goes on without the account."""
    found = select(Seat.name, Campaign.name).select_from(FormerDesk).join(Seat).join(Campaign)
    running = found.join(Checkpoint, col(Checkpoint.id) == Campaign.head).where(
        Checkpoint.phase != OVER
    )
    others = [col(each).is_distinct_from(account.id) for each in (Seat.account_id, Seat.deputy_id)]
    return list(db.exec(running.where(FormerDesk.account_id == account.id, *others)))
