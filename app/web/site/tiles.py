"""The home page's list: where a person must act, and by when."""

from dataclasses import dataclass
from enum import IntEnum

from sqlmodel import Session

from app.campaigns.chronicle.results import final_scores, place_of
from app.campaigns.hosting.proposals import awaited, open_proposals
from app.campaigns.messages.unread import unread
from app.campaigns.schedule.due import all_ready
from app.campaigns.schedule.timetable import schedule_of
from app.campaigns.seats.absence import is_excused
from app.campaigns.seats.seats import is_solo, living_players, seats_of, vacant
from app.campaigns.setup.lobby import claim_of
from app.engine.seats import ALIEN, GM
from app.engine.state.board import LOBBY, OVER
from app.store.sheets import is_ready
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Checkpoint, Schedule, Seat
from app.web.core.access import seat_url

ENDINGS = {"humans": "Humanity won", "aliens": "The aliens won"}


class Need(IntEnum):
    """The most pressing first."""

    ACT = 0
    AT_LEISURE = 1
    WAIT = 2
    NONE = 3


@dataclass
class Tile:
    """One seat that the person holds, or whose deputy they are."""

    campaign: str
    url: str
    seat: str
    progress: str
    need: Need = Need.WAIT
    state: str = ""
    paused: bool = False
    timed: Schedule | None = None  # if a deadline is running
    messages: int = 0


def tiles(
    db: Session, account: Account, held: list[tuple[Seat, Campaign, Checkpoint]]
) -> list[Tile]:
    found = [_tile(db, account, *each) for each in held]
    return sorted(found, key=lambda tile: (tile.need, _due(tile)))


def _due(tile: Tile) -> float:
    return tile.timed.deadline.timestamp() if tile.timed and tile.timed.deadline else float("inf")


def progress(now: Checkpoint) -> str:
    if now.phase == OVER:
        return f"{ENDINGS.get(now.winner or '', 'Called off')} in week {now.week}"
    return "In the lobby" if now.phase == LOBBY else f"Week {now.week}, {now.phase.title()}"


def _tile(db: Session, account: Account, seat: Seat, campaign: Campaign, now: Checkpoint) -> Tile:
    own = seat.account_id == account.id
    name = seat.name if own else f"Deputy of {seat.name}"
    tile = Tile(
        campaign.name,
        seat_url(campaign, seat, "chronicle" if now.phase == OVER else ""),
        name,
        progress(now),
    )
    try:
        tile.need, tile.state = _standing(db, campaign, seat, now, own)
        tile.messages = unread(db, campaign, seat.number)[1] if own else 0
        tile.paused, schedule = campaign.paused and now.phase != OVER, schedule_of(db, campaign)
        tile.timed = schedule if schedule and schedule.deadline and not tile.paused else None
    except (ValueError, LookupError, TypeError):  # a damaged campaign must not close the list
        tile.state = "Cannot be read"
    return tile


def _standing(
    db: Session, campaign: Campaign, seat: Seat, now: Checkpoint, own: bool
) -> tuple[Need, str]:
    if now.phase == OVER:
        return Need.NONE, _result(db, campaign, seat, now)
    seats = seats_of(db, campaign)
    if now.phase == LOBBY:
        return _in_lobby(db, campaign, seat, seats)
    if seat.number == GM:
        return (Need.ACT, "All are ready") if all_ready(db, campaign) else (Need.WAIT, "")
    if own and any(seat in awaited(db, campaign, each) for each in open_proposals(db, campaign)):
        return Need.ACT, "The host asks you"
    if seat not in living_players(db, campaign, seats):
        return Need.WAIT, "Fallen"
    if is_ready(db, campaign, seat.number):
        return Need.WAIT, "Ready"
    if is_excused(campaign, seat, now.week):
        return Need.AT_LEISURE, "The caretaker plays"
    return Need.AT_LEISURE if campaign.paused or is_solo(seats) else Need.ACT, "Your move"


def _result(db: Session, campaign: Campaign, seat: Seat, end: Checkpoint) -> str:
    scores = final_scores(db, campaign, end)
    own = [each for each in scores if each.seat == seat.number]
    return "".join(f"{s.total} points, placed {place_of(s, scores)} of {len(scores)}" for s in own)


def _in_lobby(db: Session, campaign: Campaign, seat: Seat, seats: list[Seat]) -> tuple[Need, str]:
    if seat.host or seat.number == GM:
        return Need.ACT, "Yours to start" if any(map(vacant, seats)) else "All are seated"
    if seat.number == ALIEN or claim_of(db, campaign, seat.number).chosen:
        return Need.WAIT, "Waiting for the start"
    return Need.ACT, "Choose your country"
