"""What is the same for every seat: the paper, and the result."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query

from app.campaigns.chronicle.results import final_scores
from app.engine.state.board import OVER
from app.store.checkpoints import head
from app.store.paper import load_stories
from app.web.api.answers.world import Chronicle, News, SeatScore, Story
from app.web.api.callers import Anyone
from app.web.api.database import Db
from app.web.api.routes import LAST_WEEK

router = APIRouter(prefix="/api/v1")


@router.get("/news")
def news(
    db: Db, caller: Anyone, week: Annotated[int | None, Query(ge=0, le=LAST_WEEK)] = None
) -> News:
    """The paper of one week, or of all."""
    return News(stories=Story.each(load_stories(db, head(db, caller.campaign), week)))


@router.get("/chronicle")
def chronicle(db: Db, caller: Anyone) -> Chronicle:
    """The winner and the scores, the highest first."""
    if (end := head(db, caller.campaign)).phase != OVER:
        raise HTTPException(409, "The war is not over yet.")
    scores = final_scores(db, caller.campaign, end)
    return Chronicle(
        winner=end.winner, scores=[SeatScore.of(each, score=each.total) for each in scores]
    )
