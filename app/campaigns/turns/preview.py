"""Working out what ending the phase would do, without storing it."""

import hashlib
from dataclasses import dataclass

from sqlmodel import Session

from app.bots.country import CARETAKER
from app.bots.play import ORDINARY, bot_sheet
from app.campaigns.lock import StalePhase
from app.campaigns.seats.absence import in_care
from app.campaigns.seats.seats import is_solo, seats_of
from app.campaigns.turns.battles import (
    battles_of,
    finish_battles,
)
from app.engine.desk import desk_of
from app.engine.seats import GM, SeatNumber
from app.engine.state.board import LOBBY, ORDERS, OVER
from app.engine.state.world import World
from app.engine.turn import Outcome, advance
from app.store.checkpoints import head
from app.store.sheets import Sheet, load_sheets
from app.store.tables.battles import BattleRow
from app.store.tables.campaigns import Campaign, Checkpoint, Seat
from app.store.worlds import load_world
from app.tactical.battle import Battle


@dataclass(frozen=True)
class Preview:
    before: World
    sheets: dict[SeatNumber, Sheet]
    battles: dict[int, Battle]  # by country, each fought to its end
    outcome: Outcome
    mark: str  # of all that decides the outcome
    inputs: str  # all that was read for it, as text


def _read(
    db: Session, campaign: Campaign
) -> tuple[Checkpoint, list[Seat], dict[SeatNumber, Sheet], list[BattleRow]]:
    now = head(db, campaign)
    if now.phase in (LOBBY, OVER):
        raise StalePhase
    sheets, battles = load_sheets(db, campaign, now.turn), battles_of(db, campaign, now.turn)
    return now, seats_of(db, campaign), sheets, battles


def _as_text(
    campaign: Campaign,
    now: Checkpoint,
    seats: list[Seat],
    sheets: dict[SeatNumber, Sheet],
    battles: list[BattleRow],
) -> str:
    written = [
        (seat, sheet.ready, sheet.author, sheet.last_number, [row.given for row in sheet.rows])
        for seat, sheet in sheets.items()
    ]
    players = [(seat.bot, in_care(campaign, seat, now.week)) for seat in seats]
    return repr((now.id, players, written, [row.content for row in battles]))


def preview(db: Session, campaign: Campaign, viewer: SeatNumber = GM) -> Preview:
    """`viewer` is the seat that is advanced from, in a sandbox or a solo war."""
    now, seats, saved, rows = _read(db, campaign)
    inputs, world = _as_text(campaign, now, seats, saved, rows), load_world(db, campaign, now)
    sheets = {seat: sheet.orders for seat, sheet in saved.items()}
    for seat in [each for each in seats if each.number > 0]:  # a seat may have changed hands
        world.board.country(seat.number).player = campaign.sandbox or not seat.bot
    bots = [each.number for each in seats if each.bot and each.number != GM]
    # Whoever is at the page is spared autopilot and turmoil. Standing orders still fight for them.
    spared = viewer != GM and is_solo(seats) and now.phase == ORDERS
    if viewer not in saved and (viewer in bots or spared):
        saved[viewer], sheets[viewer] = Sheet(ready=True), []
    minded = [
        each.number for each in seats if each.number != GM and in_care(campaign, each, now.week)
    ]
    people = ({each.number for each in seats if not each.bot} - set(minded)) | {viewer}
    for bot in [each for each in bots + minded if each not in saved]:
        author, plan = ("bot", ORDINARY) if bot in bots else (CARETAKER, CARETAKER)
        saved[bot] = Sheet(ready=True, author=author)
        sheets[bot] = bot_sheet(desk_of(world, bot), int(campaign.map_seed), plan, people)
    battles, fought = finish_battles(rows)
    mark = hashlib.sha256(repr((now.id, sorted(sheets.items()), fought)).encode()).hexdigest()
    return Preview(world, saved, battles, advance(world, sheets, fought), mark, inputs)


def is_current(db: Session, campaign: Campaign, result: Preview) -> bool:
    db.expire_all()  # or the seats would be compared as this session first read them
    return _as_text(campaign, *_read(db, campaign)) == result.inputs
