"""Ending a phase: one transaction, exactly once.

The result is worked out before the campaign is locked, because on SQLite that lock stops every
other campaign's saves too. It is stored only if nothing that went into it has changed meanwhile.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass

from sqlmodel import Session

from app.campaigns.lock import StalePhase, lock_turn
from app.campaigns.schedule.timetable import open_phase
from app.campaigns.seats.absence import note_attendance
from app.campaigns.seats.seats import is_solo, seats_of
from app.campaigns.turns.battles import (
    close_battles,
    fight_comparisons,
    match_battles,
    resume_battles,
)
from app.campaigns.turns.drafts import restore_drafts
from app.campaigns.turns.preview import Preview, is_current, preview
from app.common.refusal import Refusal
from app.engine.seats import GM, SeatNumber
from app.store.checkpoints import head
from app.store.reports import announce, save_reports
from app.store.sheets import Sheet, save_sheets
from app.store.subprocesses import offload_if_heavy
from app.store.tables.campaigns import Campaign, Checkpoint
from app.store.worlds import save_world

TRIES = 3  # after that it is worked out under the lock, so that saves cannot put it off for ever


class PreviewOutdated(Exception):
    """A sheet, a battle, a seat or the world has changed since the GM saw the preview."""


class _Overtaken(Exception):
    """Something was saved while the result was being worked out."""


def _always(db: Session, campaign: Campaign) -> bool:
    return True


@dataclass(frozen=True)
class Ending:
    """What was asked for. It is data, so that another process can be given it."""

    turn: int
    viewer: SeatNumber
    previewed: str | None
    narration: Mapping[SeatNumber, str]
    still_due: Callable[[Session, Campaign], bool]

    def run(self, db: Session, campaign: Campaign) -> None:
        fight_comparisons(db, campaign)
        for _ in range(TRIES):
            db.refresh(campaign)
            self._check(db, campaign)
            result = preview(db, campaign, self.viewer)
            with suppress(_Overtaken), lock_turn(db, campaign, self.turn):
                self._check(db, campaign)
                if not is_current(db, campaign, result):
                    raise _Overtaken
                self._store(db, campaign, result)
                return
        with lock_turn(db, campaign, self.turn):
            self._check(db, campaign)
            self._store(db, campaign, preview(db, campaign, self.viewer))

    def _check(self, db: Session, campaign: Campaign) -> None:
        if campaign.turn != self.turn or not self.still_due(db, campaign):
            raise StalePhase
        if campaign.paused:
            raise Refusal("The campaign is paused.")

    def _store(self, db: Session, campaign: Campaign, result: Preview) -> None:
        if self.previewed not in (None, result.mark):
            raise PreviewOutdated
        publish(db, campaign, result, self.narration)


def advance_campaign(
    db: Session,
    campaign: Campaign,
    turn: int,
    viewer: SeatNumber = GM,
    previewed: str | None = None,
    narration: Mapping[SeatNumber, str] | None = None,
    still_due: Callable[[Session, Campaign], bool] = _always,
) -> Checkpoint:
    """`previewed` is the mark of the preview that the GM saw. `still_due` is asked again last."""
    ending = Ending(turn, viewer, previewed, narration or {}, still_due)
    offload_if_heavy(db, campaign, ending.run)
    return head(db, campaign)


def publish(
    db: Session, campaign: Campaign, result: Preview, narration: Mapping[SeatNumber, str]
) -> None:
    """Store a result. The campaign must be locked."""
    played = {}
    for seat, lines in result.outcome.played.items():
        sheet = result.sheets.get(seat) or Sheet(author="standing")
        played[seat] = sheet, {sheet.next_number(): line for line in lines}
    save_sheets(db, campaign, played)
    sent = {seat: sheet for seat, (sheet, _) in played.items()}
    note_attendance(seats_of(db, campaign), sent, head(db, campaign))
    close_battles(db, campaign, result.battles)
    campaign.turn += 1
    checkpoint = save_world(db, campaign, result.outcome.world)
    match_battles(db, campaign, result.outcome.world)
    resume_battles(db, campaign)
    for seat, text in narration.items():
        announce(db, checkpoint, seat, "narration", text, result.before.board.week)
    db.flush()
    save_reports(db, checkpoint, result.outcome)
    restore_drafts(db, campaign)
    if not is_solo(seats_of(db, campaign)):  # its player is at the page, and needs no notice
        open_phase(db, campaign)
