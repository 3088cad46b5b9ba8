"""A rollback undoes the war, and nothing that people have chosen since."""

import secrets

from sqlmodel import Session, col, select, update

from app.campaigns.lock import lock_turn
from app.campaigns.schedule.timetable import local_time, schedule_of, set_deadline
from app.campaigns.seats.deputies import dismiss_the_risen
from app.campaigns.turns.battles import match_battles, reopen_battles
from app.campaigns.turns.drafts import restore_drafts
from app.campaigns.turns.record import record
from app.common.refusal import Refusal
from app.engine.dice import seal
from app.engine.procedures.tracking import Detected, file_contact
from app.engine.rules.sharing import Forwarded, Share
from app.engine.seats import EVERYONE
from app.engine.state.board import OVER
from app.engine.state.world import World
from app.engine.turn import Outcome, amend
from app.notifications.queue import take_back
from app.store.checkpoints import head
from app.store.history import played_phases
from app.store.reports import LASTING, save_reports
from app.store.tables.campaigns import Campaign, Checkpoint, Report, Seat
from app.store.worlds import load_world, save_world

SHEETS = "Each sheet comes back as a draft when its phase opens again"
PASSED_ON = (Detected.kind, Forwarded.kind)


def roll_back(
    db: Session, campaign: Campaign, turn: int, to: int, fresh_dice: bool, reason: str
) -> None:
    """Reopen an earlier phase as it closed, or this one as it first opened."""
    with lock_turn(db, campaign, turn):
        reopen(db, campaign, to, fresh_dice, reason)


def reopen(db: Session, campaign: Campaign, to: int, fresh_dice: bool, reason: str) -> None:
    """The campaign must be locked."""
    turn = campaign.turn
    now, same_phase = head(db, campaign), to == turn
    target = _opening(db, now) if same_phase else _played(db, now, to)
    present, world = (load_world(db, campaign, each) for each in (now, target))
    if same_phase:  # an earlier rollback to this phase may have brought fresh dice
        world.secrets.dice, world.board.seal = present.secrets.dice, present.board.seal
    if fresh_dice := fresh_dice or _shown(db, target, world):
        world.secrets.dice = secrets.token_hex(32)
        world.board.seal = seal(world.secrets.dice)
    if same_phase:
        _keep_what_was_passed_on(present, world)
    outcome = _share_as_today(present, world)
    _go_back(db, campaign, target, outcome, [LASTING, *PASSED_ON] if same_phase else [LASTING])
    restore_drafts(db, campaign)
    if not fresh_dice:
        reopen_battles(db, campaign, to)
    match_battles(db, campaign, outcome.world)
    if same_phase:
        stood_in = update(Seat).filter_by(campaign_id=campaign.id, proxy_turn=turn)
        db.exec(stood_in.values(proxy_turn=campaign.turn))
    _announce(db, campaign, now, fresh_dice, reason)
    dismiss_the_risen(db, campaign)


def _opening(db: Session, now: Checkpoint) -> Checkpoint:
    """By week and phase, since a rollback gives the same phase a new turn."""
    if now.phase == OVER:
        raise Refusal("Choose a phase that has been played.", "to")
    own = select(Checkpoint).filter_by(campaign_id=now.campaign_id, undone=False)
    opened = own.filter_by(week=now.week, phase=now.phase).order_by(col(Checkpoint.id))
    return db.exec(opened.limit(1)).one()


def _played(db: Session, now: Checkpoint, turn: int) -> Checkpoint:
    target = next((each for each in played_phases(db, now) if each.turn == turn), None)
    if target is None:
        raise Refusal("Choose a phase that has been played.", "to")
    return target


def _shown(db: Session, target: Checkpoint, world: World) -> bool:
    """An ending, even one since undone, lays open all the dice that came before it."""
    own = select(Checkpoint.id).filter_by(campaign_id=target.campaign_id)
    first_used = own.filter_by(seal=world.board.seal).order_by(col(Checkpoint.id)).limit(1)
    ended = own.filter_by(phase=OVER).where(col(Checkpoint.id) > first_used.scalar_subquery())
    return db.exec(ended).first() is not None


def _keep_what_was_passed_on(present: World, opening: World) -> None:
    """Within a phase, only other countries can add to one's contacts. Pieces stay too."""
    for now, then in zip(present.nations, opening.nations, strict=True):
        then.sharing, then.piece = now.sharing, now.piece
        then.issued |= {name: n for name, n in now.issued.items() if name == "contacts"}
        for contact in now.contacts:
            file_contact(then, contact)
    opening.hive.piece = present.hive.piece
    tracks = (*opening.secrets.tracks, *present.secrets.tracks)
    opening.secrets.tracks = list({(t.country, t.craft): t for t in tracks}.values())


def _share_as_today(present: World, past: World) -> Outcome:
    living, events = {country.id for country in past.board.living}, []
    for id in sorted(living):
        allies = sorted(living.intersection(present.nation(id).sharing))
        outcome = amend(past, Share(country=id, to=allies))
        past = outcome.world
        events += outcome.events
    return Outcome(past, events, [], {})


def _go_back(
    db: Session, campaign: Campaign, target: Checkpoint, outcome: Outcome, kept: list[str]
) -> None:
    """`kept` are the kinds of report that are not taken back."""
    later = select(Checkpoint.id).filter_by(campaign_id=campaign.id, undone=False)
    ids = db.exec(later.where(Checkpoint.id > target.id)).all()
    db.exec(update(Checkpoint).where(col(Checkpoint.id).in_(ids)).values(undone=True))
    campaign.head, campaign.turn = target.id, campaign.turn + 1
    save_reports(db, save_world(db, campaign, outcome.world), outcome)
    lasting = update(Report).where(col(Report.checkpoint_id).in_(ids), col(Report.kind).in_(kept))
    db.exec(lasting.values(checkpoint_id=campaign.head, week=target.week))
    take_back(db, campaign)


def _announce(
    db: Session, campaign: Campaign, left: Checkpoint, fresh_dice: bool, reason: str
) -> None:
    back_at = _phase(head(db, campaign))
    same_phase = back_at == _phase(left)
    if schedule := schedule_of(db, campaign):
        set_deadline(db, campaign, schedule.extended_to, schedule.deadline if same_phase else None)
    dice = "fresh dice" if fresh_dice else "the same dice"
    start = "its start" if same_phase else back_at
    words = f"the war goes back from {_phase(left)} to {start}, with {dice}. {SHEETS}"
    if schedule and schedule.deadline:
        words += f". This phase ends {local_time(schedule)}"
    record(db, campaign, EVERYONE, words, reason)


def _phase(checkpoint: Checkpoint) -> str:
    if checkpoint.phase == OVER:
        return "its end"
    return f"week {checkpoint.week}, {checkpoint.phase.title()}"
