"""What the clock does to a campaign: reminders, ending phases, and making up for an outage."""

import logging
import traceback
from contextlib import suppress
from datetime import timedelta

from sqlmodel import Session

from app.campaigns.lock import StalePhase, lock_turn
from app.campaigns.schedule.due import EARLY_MODES, all_ready, warning_time
from app.campaigns.schedule.outages import give_time_back, time_was_lost
from app.campaigns.schedule.reminders import remind
from app.campaigns.schedule.timetable import LIVE, schedule_of
from app.campaigns.seats.absence import is_away
from app.campaigns.seats.seats import host_of, living_players, seats_of
from app.campaigns.turns.advance import advance_campaign
from app.campaigns.turns.record import tell_everyone
from app.engine.seats import EVERYONE, GM
from app.engine.state.board import ORDERS
from app.notifications.queue import notify_of_failure
from app.store import clock
from app.store.checkpoints import head
from app.store.failures import cause_of, describe
from app.store.reports import announce
from app.store.sheets import load_sheets
from app.store.tables.campaigns import Campaign

log = logging.getLogger("skywatch")

RETRY = timedelta(minutes=10)


def run_due_tasks(db: Session, campaign_id: int) -> None:
    """Whatever goes wrong with this campaign, it is left whole and the others go on."""
    campaign = db.get_one(Campaign, campaign_id)
    slug, turn, duty = campaign.slug, campaign.turn, None
    try:
        # Looked at again under the lock: the GM or another worker may have got there first.
        if (duty := _duty(db, campaign)) == "advance":
            advance_campaign(db, campaign, turn, still_due=_is_due)
        elif duty:
            with lock_turn(db, campaign, turn):
                _do(db, campaign, _duty(db, campaign))
    except StalePhase:
        pass
    except Exception as error:
        # Where it failed, but not its message, which could quote a secret.
        where = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s failed with %s:\n%s", slug, describe(error), where)
        db.rollback()
        # Any other duty, or whatever the database itself stopped, is tried again next round.
        if duty in ("advance", None) and not cause_of(error):
            with suppress(StalePhase):
                _tell_of_failure(db, campaign, turn)


def _duty(db: Session, campaign: Campaign) -> str | None:
    schedule, now = schedule_of(db, campaign), clock.now()
    if campaign.paused or not schedule or not schedule.deadline:
        return None
    if schedule.retry_at and now < schedule.retry_at:
        return None
    if schedule.mode in EARLY_MODES and all_ready(db, campaign):
        return "advance"
    if time_was_lost(schedule, now):
        return "make up"
    if now >= schedule.deadline:
        return "pause" if schedule.mode == LIVE and _deserted(db, campaign) else "advance"
    if schedule.mode == LIVE:
        return None
    warning = warning_time(schedule.least_hours)
    return "remind" if not schedule.reminded and schedule.deadline - now <= warning else None


def _deserted(db: Session, campaign: Campaign) -> bool:
    """A live war that everyone has left would otherwise play itself out overnight."""
    return head(db, campaign).phase == ORDERS and not load_sheets(db, campaign, campaign.turn)


def _is_due(db: Session, campaign: Campaign) -> bool:
    return _duty(db, campaign) == "advance"


def _do(db: Session, campaign: Campaign, duty: str | None) -> None:
    if duty == "make up" and (schedule := schedule_of(db, campaign)):
        give_time_back(db, campaign, schedule)
    elif duty == "remind" and (schedule := schedule_of(db, campaign)):
        schedule.reminded = True
        players = living_players(db, campaign, seats_of(db, campaign))
        remind(db, campaign, schedule, [seat.number for seat in players if not is_away(seat)])
    elif duty == "pause":
        campaign.paused = True
        tell_everyone(db, campaign, "Nobody gave any orders, so play is paused.")


def _tell_of_failure(db: Session, campaign: Campaign, turn: int) -> None:
    with lock_turn(db, campaign, turn):
        schedule = schedule_of(db, campaign)
        assert schedule
        if schedule.retry_at is None:
            text = (
                "The server failed to end this phase. Nothing was lost or half done, and it will "
                "keep trying. The site's owner will find the cause in the log."
            )
            reader = EVERYONE if host_of(seats_of(db, campaign)) else GM
            announce(db, head(db, campaign), reader, "failure", text)
            notify_of_failure(db, campaign, text)
        schedule.retry_at = clock.now() + RETRY
