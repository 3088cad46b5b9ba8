"""Links that give a seat, a deputy's place or the site's ownership. All but a group's work once."""

from sqlmodel import Session, delete, select

from app.accounts.keys import derived_key, digest, new_key
from app.accounts.people import has_owner, register
from app.campaigns.lock import lock_campaign
from app.campaigns.seats.deputies import take_on
from app.campaigns.seats.replace import seat_player
from app.campaigns.seats.seats import host_of, seats_of, vacant
from app.campaigns.turns.record import record
from app.common.refusal import Refusal
from app.engine.seats import ALIEN, EVERYONE
from app.store.tables.accounts import Account, Invitation
from app.store.tables.campaigns import Campaign, Seat

SEAT, DEPUTY, GROUP, SPECTATOR = "seat", "deputy", "group", "spectator"
SPENT = "This invitation has been used, withdrawn, or replaced by a newer one."
BEGUN = "The war has begun. Sign in if you have a seat, or ask for a link to one of the bot's."


def invite(db: Session, seat: Seat | None, session_key: str = "", purpose: str = SEAT) -> str:
    """A new key to a seat, or with None to the site's ownership. Any older one stops working.

    Only digests are stored. The key derives from its maker's session key, if that is given, so
    that the session, and nobody else, can show the link again.
    """
    key = add_invitation(db, seat, session_key, purpose)
    db.commit()
    return key


def invite_to(db: Session, campaign: Campaign, seat: Seat, session_key: str) -> None:
    """Such a link opens a desk, so a host cannot make one unseen."""
    with lock_campaign(db, campaign):
        add_invitation(db, seat, session_key)
        if host_of(seats_of(db, campaign)):
            record(db, campaign, EVERYONE, f"a player is invited to the seat of {seat.name}")


def add_invitation(db: Session, seat: Seat | None, session_key: str, purpose: str = SEAT) -> str:
    salt, seat_id = new_key(), seat.id if seat else None
    key = derived_key(session_key or new_key(), salt)
    db.exec(delete(Invitation).filter_by(seat_id=seat_id, purpose=purpose))
    db.add(Invitation(digest=digest(key), seat_id=seat_id, salt=salt, purpose=purpose))
    return key


def withdraw(db: Session, seat: Seat, purpose: str) -> None:
    db.exec(delete(Invitation).filter_by(seat_id=seat.id, purpose=purpose))
    db.commit()


def withdraw_from(db: Session, campaign: Campaign, seat: Seat) -> None:
    with lock_campaign(db, campaign):
        gone = db.exec(delete(Invitation).filter_by(seat_id=seat.id, purpose=SEAT)).rowcount
        if gone and host_of(seats_of(db, campaign)):
            record(
                db, campaign, EVERYONE, f"the invitation to the seat of {seat.name} is withdrawn"
            )


def open_keys(db: Session, campaign: Campaign, session_key: str, purpose: str) -> dict[int, str]:
    """Those that still work, by seat. One that another session made is given as empty."""
    found = select(Seat.number, Invitation).join(Invitation).filter_by(purpose=purpose)
    unused = db.exec(found.where(Seat.campaign_id == campaign.id))
    keys = [(seat, each, derived_key(session_key, each.salt)) for seat, each in unused]
    return {seat: key if digest(key) == each.digest else "" for seat, each, key in keys}


def invitation_for(db: Session, key: str) -> Invitation | None:
    found = select(Invitation).where(Invitation.digest == digest(key))
    return db.exec(found.where(Invitation.purpose != SPECTATOR)).first()


def watched_by(db: Session, key: str) -> Campaign | None:
    found = select(Campaign).join(Seat).join(Invitation)
    return db.exec(
        found.where(Invitation.digest == digest(key), Invitation.purpose == SPECTATOR)
    ).first()


def let_spectators(db: Session, campaign: Campaign, session_key: str | None) -> None:
    """With no session to make a new link, the old one is only withdrawn."""
    with lock_campaign(db, campaign):
        anchor = seats_of(db, campaign)[0]
        db.exec(delete(Invitation).filter_by(seat_id=anchor.id, purpose=SPECTATOR))
        if session_key:
            add_invitation(db, anchor, session_key, SPECTATOR)
        words = "spectators may read the paper" if session_key else "there are no more spectators"
        record(db, campaign, EVERYONE, words)


def free_seats(db: Session, campaign: Campaign) -> list[Seat]:
    """Those that a group's link offers, the aliens' last."""
    free = [seat for seat in seats_of(db, campaign) if vacant(seat) and not campaign.turn]
    return sorted(free, key=lambda seat: seat.number == ALIEN)


def redeem(db: Session, key: str, account: Account, wanted: int | None = None) -> Seat | None:
    """Use an invitation, storing the account if it is new. A refusal leaves it usable.

    With a group's link, `wanted` is the number of the seat, or None for any.
    """
    if (invitation := invitation_for(db, key)) is None:
        raise Refusal(SPENT)
    if invitation.seat_id is None:
        _make_owner(db, invitation, account)
        return None
    seat = db.get_one(Seat, invitation.seat_id)
    with lock_campaign(db, campaign := db.get_one(Campaign, seat.campaign_id)):
        purpose = invitation.purpose
        db.expire_all()  # somebody else may have sat down meanwhile
        if purpose == GROUP and (own := _own_seat(db, campaign, account)):
            return own
        if purpose == GROUP:
            seat = _pick(db, campaign, key, wanted)
        else:
            _use_up(db, digest(key))
        register(db, account)
        (take_on if purpose == DEPUTY else seat_player)(db, campaign, seat, account)
    return seat


def _own_seat(db: Session, campaign: Campaign, account: Account) -> Seat | None:
    seats = seats_of(db, campaign) if account.id else []
    return next((seat for seat in seats if seat.account_id == account.id), None)


def _use_up(db: Session, key_digest: str) -> None:
    if not db.exec(delete(Invitation).filter_by(digest=key_digest)).rowcount:
        raise Refusal(SPENT)


def _make_owner(db: Session, invitation: Invitation, account: Account) -> None:
    _use_up(db, invitation.digest)
    register(db, account)
    account.owner = not has_owner(db)
    db.commit()


def _pick(db: Session, campaign: Campaign, key: str, wanted: int | None) -> Seat:
    if invitation_for(db, key) is None:
        raise Refusal(SPENT)
    if campaign.turn:
        raise Refusal(BEGUN)
    for seat in free_seats(db, campaign):
        if wanted in (None, seat.number):
            return seat
    why = "Every seat is taken." if wanted is None else "Somebody has just taken that seat."
    raise Refusal(why, "seat")
