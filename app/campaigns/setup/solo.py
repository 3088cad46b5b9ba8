"""A solo war is a hosted one with nobody else at the table, so its player may advance it."""

from typing import Literal

from pydantic import BaseModel, Field
from sqlmodel import Session

from app.campaigns.messages.unread import REPORTS, mark_read
from app.campaigns.seats.seats import seats_of
from app.campaigns.setup.create import Plan, fresh_seeds, open_lobby
from app.campaigns.setup.lobby import choose_position, editing, start_campaign
from app.campaigns.turns.advance import advance_campaign
from app.campaigns.turns.amend import amend_campaign
from app.campaigns.turns.battles import battles_of
from app.common.refusal import Refusal
from app.engine.rules.endings import GiveUp
from app.engine.ruleset.overlays import LengthKey, resolve, standard_of
from app.engine.ruleset.reading import standard
from app.engine.seats import ALIEN
from app.engine.state.board import BATTLES, REACTIONS
from app.maps.boards import FEWEST_COUNTRIES
from app.store.reports import last_report
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Checkpoint, Seat

MOST_COUNTRIES = 12  # every advance waits for all their bots


class Solo(BaseModel):
    side: Literal["country", "alien"] = "country"
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    countries: int = Field(default=6, ge=FEWEST_COUNTRIES, le=MOST_COUNTRIES)
    style: str = "balanced"
    tactics: str | None = None
    length: LengthKey = "full"
    position: str | None = None  # for a length that has them
    one_deadline: bool = False


def start_solo(db: Session, player: Account, solo: Solo) -> tuple[Campaign, Seat]:
    if solo.style not in standard().styles:
        raise Refusal("Choose one of the styles.", "style")
    positions = standard_of(solo.length).positions if solo.side == "country" else {}
    if positions and solo.position not in (None, *positions):
        raise Refusal("Choose one of the positions.", "position")
    plan = Plan(
        name=f"Solo war on {solo.difficulty}",
        players=solo.countries,
        difficulty=solo.difficulty,
        tactics=solo.tactics,
        one_deadline=solo.one_deadline,
        part=solo.side,
    )
    campaign, _ = open_lobby(db, plan, *fresh_seeds(), resolve(solo.length))
    own = ALIEN if solo.side == "alien" else 1
    seats = {seat.number: seat for seat in seats_of(db, campaign)}
    for seat in seats.values():
        seat.bot = seat.number != own
    with editing(db, campaign) as world:
        if own != ALIEN:
            world.board.country(own).style = solo.style
        if positions and solo.position:
            choose_position(db, campaign, world, own, solo.position)
        seats[own].account_id = player.id
    start_campaign(db, campaign)
    return campaign, seats[own]


def advance_solo(db: Session, campaign: Campaign, turn: int, seat: int) -> Checkpoint:
    """With nobody else to keep in the dark, a phase with nothing to decide is passed over."""
    told = last_report(db, campaign, seat)
    now = advance_campaign(db, campaign, turn, seat)
    mark_read(db, campaign, seat, REPORTS, told)  # each phase's news was on the page just left
    while _idle(db, campaign, now, seat):
        now = advance_campaign(db, campaign, now.turn, seat)
    return now


def _idle(db: Session, campaign: Campaign, now: Checkpoint, seat: int) -> bool:
    if now.phase == BATTLES:
        return not battles_of(db, campaign, now.turn)
    return now.phase == REACTIONS and seat == ALIEN


def give_up(db: Session, campaign: Campaign, turn: int, seat: Seat) -> None:
    amend_campaign(db, campaign, turn, GiveUp(seat=seat.number))
