"""The campaign's board, and private threads. A thread is known by its members, so it has no id."""

from collections.abc import Collection, Iterable

from sqlalchemy import BindParameter, ColumnElement
from sqlmodel import Session, col, func, or_, select

from app.accounts.limits import limit_posting
from app.campaigns.lock import lock_campaign
from app.campaigns.seats.seats import host_of, seats_of
from app.common.refusal import Refusal
from app.engine.desk import Desk
from app.engine.seats import ALIEN, GM, SeatNumber
from app.notifications.queue import notify_of_message
from app.store.checkpoints import head
from app.store.desks import load_desk
from app.store.tables.campaigns import Campaign, Message

BOARD = ""
LONGEST_MESSAGE = 5000


def room_of(seat: SeatNumber, others: Iterable[SeatNumber]) -> str:
    members = sorted({seat, *others})
    return f",{','.join(map(str, members))}," if len(members) > 1 else BOARD


def members(room: str) -> list[SeatNumber]:
    return [int(seat) for seat in room.split(",") if seat]


def correspondents(db: Session, campaign: Campaign, seat: SeatNumber) -> list[SeatNumber]:
    """Whom a seat may write to. Only a sympathizer has a channel to the aliens."""
    now = head(db, campaign)
    desk = load_desk(db, campaign, now, ALIEN if seat == GM else seat)
    countries = [country.id for country in desk.board.countries if country.id != seat]
    gm = [] if host_of(seats_of(db, campaign)) else [GM]
    if isinstance(desk, Desk):
        return [*gm, *[ALIEN] * desk.nation.sympathizer, *countries]
    sworn = [pact.country for pact in desk.hive.pacts if pact.errand]
    return [ALIEN, *countries] if seat == GM else [*gm, *sworn]


def why_closed(
    seat: SeatNumber, others: Collection[SeatNumber], allowed: Collection[SeatNumber]
) -> str | None:
    if not set(others) <= set(allowed):
        return "You have no way to reach them."
    if ALIEN in (seat, *others) and len(set(others)) > 1:
        return "A thread with the aliens has only two ends."
    return None


def tidy_text(typed: str, field: str = "text") -> str:
    text = typed.replace("\r\n", "\n").strip()
    if not text:
        raise Refusal("Write something first.", field)
    if len(text) > LONGEST_MESSAGE:
        raise Refusal(f"Use at most {LONGEST_MESSAGE:,} characters, not {len(text):,}.", field)
    if "\0" in text:
        raise Refusal("Leave out the null character.", field)
    return text


def post(
    db: Session, campaign: Campaign, seat: SeatNumber, others: Collection[SeatNumber], text: str
) -> None:
    text = tidy_text(text)
    limit_posting(db, campaign, seat)
    with lock_campaign(db, campaign):
        if reason := why_closed(seat, others, correspondents(db, campaign, seat)):
            raise Refusal(reason, "to")
        week, room = head(db, campaign).week, room_of(seat, others)
        db.add(Message(campaign_id=campaign.id, room=room, seat=seat, week=week, text=text))
        notify_of_message(db, campaign, seat, members(room))


def heard_by(campaign_id: int | BindParameter[int], seat: SeatNumber) -> list[ColumnElement[bool]]:
    room = col(Message.room)
    return [col(Message.campaign_id) == campaign_id, or_(room == BOARD, room.contains(f",{seat},"))]


def rooms_of(db: Session, campaign: Campaign, seat: SeatNumber) -> list[str]:
    """Its private threads, in the order in which they began."""
    found = select(Message.room).where(*heard_by(campaign.id, seat), Message.room != BOARD)
    return list(db.exec(found.group_by(Message.room).order_by(func.min(Message.id))))


def messages(
    db: Session, campaign: Campaign, seat: SeatNumber, room: str | None = None
) -> list[Message]:
    found = select(Message).where(*heard_by(campaign.id, seat)).order_by(col(Message.id))
    return list(db.exec(found if room is None else found.where(Message.room == room)))
