"""The GM's powers outside the world: rolling back, pausing, and changing who holds a seat."""

import secrets

from sqlmodel import Session, col, delete, select, update

from app.basics.refusal import Refusal
from app.campaigns.battles import match_battles, relieve, reopen_battles
from app.campaigns.locking import during, holding
from app.campaigns.scheduling import local_time, wind_clock
from app.engine.acts import Ruled
from app.engine.dice import seal
from app.engine.seats import EVERYONE, GM
from app.engine.state.board import LOBBY, OVER
from app.notices.queue import NEW_MESSAGE, notify_of_report
from app.store.history import played_phases
from app.store.hosting_tables import Notice
from app.store.reports import LASTING, announce
from app.store.sheets import copy_sheets
from app.store.tables import (
    Campaign,
    Checkpoint,
    Invitation,
    OrderRow,
    Report,
    Seat,
    SheetRow,
    Token,
)
from app.store.worlds import head, load_world, save_world

LONGEST_REASON = 500
SHEETS = "That phase's sheets are restored; any later ones must be written again"


def roll_back(
    db: Session, campaign: Campaign, turn: int, to: int, fresh_dice: bool, reason: str
) -> None:
    """Reopen an earlier phase as it closed, or this one as it opened, with its sheets."""
    with during(db, campaign, turn):
        now = head(db, campaign)
        target = next((each for each in played_phases(db, now) if each.turn == to), None)
        if to == turn and now.phase != OVER:
            opened = select(Checkpoint).filter_by(campaign_id=campaign.id, turn=turn)
            target = db.exec(opened.order_by(col(Checkpoint.id))).first()
        if target is None:
            raise Refusal("Choose a phase that has been played.", "to")
        world = load_world(db, campaign, target)
        fresh_dice |= _shown(db, target)
        if fresh_dice:
            world.secrets.dice, world.secrets.fixed = secrets.token_hex(32), []
            world.board.seal = seal(world.secrets.dice)
        later = update(Checkpoint).filter_by(campaign_id=campaign.id)
        db.exec(later.where(col(Checkpoint.id) > target.id).values(undone=True))
        campaign.head, campaign.turn = target.id, campaign.turn + 1
        save_world(db, campaign, world)
        lasting = update(Report).filter_by(campaign_id=campaign.id, kind=LASTING)
        lasting = lasting.where(col(Report.checkpoint_id) > target.id)
        db.exec(lasting.values(checkpoint_id=campaign.head, week=target.week))
        copy_sheets(db, campaign, target.turn)
        if not fresh_dice:
            reopen_battles(db, campaign, target.turn)
        match_battles(db, campaign, world)
        unsent = delete(Notice).filter_by(campaign_id=campaign.id)
        db.exec(unsent.where(col(Notice.subject) != NEW_MESSAGE))  # talk is not rolled back
        wind_clock(db, campaign)
        dice = "fresh dice" if fresh_dice else "the same dice"
        start = "its start" if to == turn else _phase(target)
        what = f"the war goes back from {_phase(now)} to {start}, with {dice}"
        _record(db, campaign, EVERYONE, f"{what}. {SHEETS}", reason)


def _shown(db: Session, target: Checkpoint) -> bool:
    """An ending, even one since undone, lays open all the dice that came before it."""
    ended = select(Checkpoint.id).filter_by(campaign_id=target.campaign_id, phase=OVER)
    return db.exec(ended.where(Checkpoint.id > target.id)).first() is not None


def _phase(checkpoint: Checkpoint) -> str:
    if checkpoint.phase == OVER:
        return "its end"
    return f"week {checkpoint.week}, {checkpoint.phase.title()}"


def _record(db: Session, campaign: Campaign, seat: int, words: str, reason: str) -> None:
    now = head(db, campaign)
    if now.phase == LOBBY:
        return
    if not 0 < len(reason.strip()) <= LONGEST_REASON:
        raise Refusal(f"Give a reason, in at most {LONGEST_REASON} characters.", "reason")
    text = Ruled(seat, words, reason.strip(), True).text()
    for reader in [seat] if seat == EVERYONE else [GM, seat]:
        announce(db, now, reader, LASTING, text)
    notify_of_report(db, campaign, seat, text)


def pause(db: Session, campaign: Campaign, paused: bool, reason: str) -> None:
    with holding(db, campaign):
        if campaign.paused != paused:
            campaign.paused = paused
            schedule = wind_clock(db, campaign, keep=True)
            until = f" until {local_time(schedule)}" if schedule and schedule.deadline else ""
            words = "play pauses" if paused else f"play goes on{until}"
            _record(db, campaign, EVERYONE, words, reason)


def stand_in(db: Session, campaign: Campaign, turn: int, seat: Seat, reason: str) -> None:
    """Let the GM write an absent player's sheet for this phase. The player is always told."""
    with during(db, campaign, turn):
        if head(db, campaign).phase in (LOBBY, OVER):
            raise Refusal("There is no sheet to write.")
        seat.proxy_turn = turn
        _record(
            db, campaign, seat.number, f"the GM writes this phase's sheet for {seat.name}", reason
        )


def vacate(db: Session, campaign: Campaign, seat: Seat, to_bot: bool, reason: str) -> None:
    """Its holder loses the seat, and every token and invitation to it stops working."""
    with holding(db, campaign):
        seat.account_id, seat.bot = None, to_bot
        for table in (Token, Invitation):
            db.exec(delete(table).filter_by(seat_id=seat.id))
        sheet = {"campaign_id": campaign.id, "turn": campaign.turn, "seat": seat.number}
        db.exec(update(SheetRow).filter_by(**sheet).values(ready=False))
        for rows in (OrderRow, SheetRow) if to_bot else ():
            db.exec(delete(rows).filter_by(**sheet))
        if to_bot:
            relieve(db, campaign, seat.number)
        fate = "passes to the bot" if to_bot else "waits for a new player"
        _record(db, campaign, EVERYONE, f"the seat of {seat.name} {fate}", reason)


def tell_of_restore(db: Session) -> None:
    text = "The site was restored from a backup. What came after it is lost: check your sheet."
    for campaign in db.exec(select(Campaign).filter_by(sandbox=False)).all():
        with holding(db, campaign):
            if (now := head(db, campaign)).phase not in (LOBBY, OVER):
                announce(db, now, EVERYONE, LASTING, text)
                notify_of_report(db, campaign, EVERYONE, text)
