"""Changing the world within a phase. The sheets stay as they are."""

from sqlmodel import Session

from app.campaigns.locking import StalePhase, during
from app.engine.acts import Act
from app.engine.state.board import OVER
from app.engine.turn import amend
from app.store.reports import save_reports
from app.store.tables import Campaign
from app.store.worlds import head, load_world, save_world


def amend_campaign(db: Session, campaign: Campaign, turn: int, act: Act) -> None:
    with during(db, campaign, turn):
        now = head(db, campaign)
        if now.phase == OVER:
            raise StalePhase
        world = load_world(db, campaign, now)
        outcome = amend(world, act)
        if outcome.events or outcome.world != world:
            save_reports(db, save_world(db, campaign, outcome.world), outcome)
