"""Small accidents that must cost nobody a turn."""

import stat
from datetime import timedelta

import pytest
from sqlmodel import select, update

from app.campaigns.schedule import deadlines
from app.campaigns.schedule.extensions import extend
from app.campaigns.turns.rollback import roll_back
from app.engine.seats import GM
from app.store.database import open_database, session
from app.store.tables.campaigns import Campaign, Report, RulesetFile
from tests.campaigns.schedule.hosted import (
    HOUR,
    MINUTE,
    SUNDAY,
    THURSDAY,
    WEEK,
    act,
    deadline,
    schedule,
    tick,
    told,
    turn,
)


def test_changing_the_other_phases_time_keeps_an_extension(game):
    schedule(game)
    act(game, extend, 1, 48)
    schedule(game, reactions_time="09:00")
    assert deadline(game) == THURSDAY + 48 * HOUR


def test_changing_the_open_phases_time_keeps_an_extension_but_the_next_phase_has_none(game):
    schedule(game)
    act(game, extend, 1, 24 * 14)
    schedule(game, orders_time="09:00")
    assert deadline(game) == THURSDAY + 2 * WEEK
    game.advance()
    assert deadline(game) == SUNDAY


@pytest.mark.parametrize("phases", [0, 1])
def test_a_rollback_keeps_an_extension_and_names_the_deadline(game, phases):
    schedule(game)
    game.advance(phases)
    act(game, extend, turn(game), 24 * 7)
    extended = deadline(game)
    act(game, roll_back, turn(game), 1, False, "A slip")
    assert deadline(game) == extended
    assert told(game, 1, f"This phase ends {extended:%A}") == 1


def test_a_rollback_into_a_phase_that_was_extended_and_ended_early_brings_the_extension_back(game):
    schedule(game)
    act(game, extend, 1, 300)
    game.advance()
    act(game, roll_back, 2, 1, False, "A slip")
    assert deadline(game) == THURSDAY + 300 * HOUR


def test_in_ready_mode_the_gm_is_told_of_a_campaign_too_broken_to_advance(game):
    schedule(game, mode="ready")
    for seat in ("alien", 1, 2, 3):
        game.api(seat).put().raise_for_status()
    with session(game.app.state.engine) as db:
        db.exec(update(RulesetFile).values(text="= broken"))
        db.exec(update(Campaign).values(cache_key="never read"))
        db.commit()
        tick(game)
        tick(game)
        assert [report.seat for report in db.exec(select(Report).filter_by(kind="failure"))] == [GM]


def test_a_deadline_played_minutes_late_does_not_cost_the_next_phase_a_week(game, clock):
    schedule(game, reactions_day=4)
    clock.now = THURSDAY + 2 * MINUTE
    tick(game)
    assert deadline(game) == THURSDAY + timedelta(days=1)


def test_a_failed_reminder_is_no_failed_turn_and_leaves_the_outage_rule_on(
    game, clock, monkeypatch
):
    schedule(game)
    clock.now = THURSDAY - HOUR
    with monkeypatch.context() as patch:
        patch.setattr(deadlines, "remind", None)
        tick(game)
    clock.now = THURSDAY + 48 * HOUR
    tick(game)
    assert (turn(game), told(game, "gm", "failed to end")) == (1, 0)


def test_a_new_database_is_its_owners_alone(tmp_path):
    open_database(f"sqlite:///{tmp_path / 'new.db'}").dispose()
    assert stat.S_IMODE((tmp_path / "new.db").stat().st_mode) == 0o600
