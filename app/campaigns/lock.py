"""The one guard on a campaign's turn."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import bindparam
from sqlmodel import Session, update

from app.store.checkpoints import head
from app.store.tables.campaigns import Campaign

# By its slug too, since SQLite may give a deleted campaign's id to a new one.
_TAKE = (
    update(Campaign)
    .filter_by(id=bindparam("own_id"), slug=bindparam("own_slug"))
    .values(revision=Campaign.revision + 1)
    .returning(Campaign)
    .execution_options(populate_existing=True, synchronize_session=False)
)


class StalePhase(Exception):
    """What was sent was made for a phase that is not the current one."""


class Deleted(Exception):
    """The campaign has been deleted since the request found it."""


def hold_row(db: Session, campaign: Campaign) -> None:
    if not db.exec(_TAKE, params={"own_id": campaign.id, "own_slug": campaign.slug}).first():
        raise Deleted


@contextmanager
def lock_campaign(db: Session, campaign: Campaign) -> Iterator[None]:
    """One transaction, which holds the campaign's row and sees it as it now is."""
    try:
        db.flush()
        hold_row(db, campaign)
        yield
        db.commit()
    except BaseException:
        db.rollback()
        raise


@contextmanager
def lock_turn(db: Session, campaign: Campaign, turn: int) -> Iterator[None]:
    """The same, but only if the turn is still open.

    Saving a sheet and advancing both begin here, so an acknowledged order is always played and
    a phase ends exactly once.
    """
    with lock_campaign(db, campaign):
        if campaign.turn != turn:
            raise StalePhase
        yield


def turn_named(db: Session, campaign: Campaign, week: int, phase: str) -> int:
    now = head(db, campaign)
    if (now.week, now.phase) != (week, phase):
        raise StalePhase
    return now.turn
