"""The one guard on a campaign's turn."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlmodel import Session, update

from app.store.tables import Campaign
from app.store.worlds import head


class StalePhase(Exception):
    """What was sent was made for a phase that is not the current one."""


@contextmanager
def during(db: Session, campaign: Campaign, turn: int) -> Iterator[None]:
    """One transaction, which holds the campaign's row and runs only if the turn is still open.

    Saving a sheet and advancing both begin here, so an acknowledged order is always played and
    a phase ends exactly once.
    """
    try:
        still_open = update(Campaign).filter_by(id=campaign.id, turn=turn).values(turn=turn)
        held = db.connection().execute(still_open).rowcount
        db.refresh(campaign)
        if not held:
            raise StalePhase
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise


def turn_named(db: Session, campaign: Campaign, week: int, phase: str) -> int:
    now = head(db, campaign)
    if (now.week, now.phase) != (week, phase):
        raise StalePhase
    return now.turn
