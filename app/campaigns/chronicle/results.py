"""The final scores."""

from functools import partial
from threading import Lock

from cachetools import LRUCache, cached
from sqlmodel import Session

from app.engine.formulas.scores import Score, scores
from app.engine.seats import GM
from app.store.desks import desk_key
from app.store.tables.campaigns import Campaign, Checkpoint
from app.store.worlds import load_world


@cached(LRUCache(maxsize=256), key=partial(desk_key, seat=GM), lock=Lock())
def final_scores(db: Session, campaign: Campaign, end: Checkpoint) -> list[Score]:
    """Kept, since a home page shows those of every war that its person has finished."""
    return scores(load_world(db, campaign, end))


def place_of(score: Score, among: list[Score]) -> int:
    """Equal scores share a place."""
    return 1 + sum(other.total > score.total for other in among)
