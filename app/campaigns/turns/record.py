"""Putting on record what is done outside the world. No rollback takes it back."""

from sqlmodel import Session

from app.campaigns.seats.seats import host_of, organiser_of, seats_of
from app.common.refusal import Refusal
from app.engine.events import Ruled
from app.engine.seats import EVERYONE, GM
from app.notifications.queue import notify_of_report
from app.store.checkpoints import head
from app.store.reports import LASTING, announce
from app.store.tables.campaigns import Campaign

LONGEST_REASON = 500


def record(
    db: Session, campaign: Campaign, seat: int, words: str, reason: str | None = None
) -> None:
    """A use of the GM's or the host's powers. A GM whose form asks for a reason must give one."""
    if not campaign.turn:
        return
    seats, why = seats_of(db, campaign), tidy_reason(reason or "")
    if host_of(seats) or reason is None:
        text = f"The {organiser_of(seats)} announces: {words}." + (why and f"\nReason: {why}")
    elif why:
        text = Ruled(seat, words, why, True).text()
    else:
        raise Refusal(f"Give a reason, in at most {LONGEST_REASON} characters.", "reason")
    for reader in [seat] if seat == EVERYONE else [GM, seat]:
        announce(db, head(db, campaign), reader, LASTING, text)
    notify_of_report(db, campaign, seat, text)


def tidy_reason(reason: str) -> str:
    if len(reason.strip()) > LONGEST_REASON:
        raise Refusal(f"Give a reason, in at most {LONGEST_REASON} characters.", "reason")
    return reason.strip()


def tell_everyone(db: Session, campaign: Campaign, text: str) -> None:
    """The lobby has no reports: all that happens in it is in plain sight."""
    if campaign.turn:
        announce(db, head(db, campaign), EVERYONE, LASTING, text)
        notify_of_report(db, campaign, EVERYONE, text)
