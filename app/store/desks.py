"""Loading what one seat may know, from no rows but its own and the board's."""

from collections.abc import Hashable
from functools import partial
from threading import Lock

from cachetools import LRUCache, cached
from sqlmodel import Session

from app.engine.desk import AlienDesk, Desk, alien_desk, country_desk
from app.engine.seats import ALIEN, EVERYONE, SeatNumber
from app.engine.state.atlas import Atlas
from app.engine.state.board import Board, board_state
from app.engine.state.hive import Hive
from app.engine.state.nation import Nation
from app.store.rulesets import load_rules_and_atlas
from app.store.seat_states import Fields, read_state
from app.store.tables.campaigns import Campaign, Checkpoint


def load_board(db: Session, campaign: Campaign, checkpoint: Checkpoint) -> Board:
    atlas = load_rules_and_atlas(db, campaign)[1]
    return board_from(read_state(db, checkpoint, EVERYONE), checkpoint, atlas)


def board_from(state: Fields, checkpoint: Checkpoint, atlas: Atlas) -> Board:
    return Board.from_dict(state | board_state(checkpoint) | {"atlas": atlas})


def load_desk(
    db: Session, campaign: Campaign, at: Checkpoint, seat: SeatNumber
) -> Desk | AlienDesk:
    """Reads no row but the board's and this seat's own. The board is shared: do not change it."""
    return shared_desk(db, campaign, at, seat).clone()


def desk_key(db: Session, campaign: Campaign, at: Checkpoint, seat: SeatNumber) -> Hashable:
    """Names a desk in caches. A checkpoint's rows never change, so nothing is ever struck out.

    An id is not enough: another database, a restored backup or a failed transaction can each give
    the same one to another checkpoint, though not at the same microsecond.
    """
    return db.get_bind(), campaign.cache_key, at.id, at.created_at, seat


@cached(LRUCache(maxsize=128), key=desk_key, lock=Lock())
def shared_desk(
    db: Session, campaign: Campaign, at: Checkpoint, seat: SeatNumber
) -> Desk | AlienDesk:
    """The copy that the process keeps, which nobody may change."""
    rules, board = load_rules_and_atlas(db, campaign)[0], shared_board(db, campaign, at)
    if seat == ALIEN:
        return alien_desk(rules, board, Hive.from_dict(read_state(db, at, seat)))
    return country_desk(rules, board, Nation.from_dict(read_state(db, at, seat)))


# Few, since each keeps its map alive, and painting makes a new map at every stroke.
@cached(LRUCache(maxsize=8), key=partial(desk_key, seat=EVERYONE), lock=Lock())
def shared_board(db: Session, campaign: Campaign, at: Checkpoint) -> Board:
    """Read once for all the desks of a checkpoint."""
    return load_board(db, campaign, at)
