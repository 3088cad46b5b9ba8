from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from click.testing import CliRunner
from sqlmodel import update

from app.campaigns.schedule import deadlines
from app.campaigns.schedule.extensions import extend
from app.campaigns.turns import advance
from app.campaigns.turns.advance import advance_campaign
from app.campaigns.turns.amend import amend_campaign
from app.campaigns.turns.rollback import roll_back
from app.cli import main
from app.engine.rulings.fate import EndWar
from app.store.tables.campaigns import RollRow
from tests.campaigns.schedule.hosted import (
    HOUR,
    MINUTE,
    SECRET,
    THURSDAY,
    WEEK,
    act,
    crash,
    deadline,
    give_addresses,
    schedule,
    tick,
    told,
    turn,
    waiting,
)
from tests.site import HIRE, real_campaign, sandbox, stored


def test_the_gm_and_the_deadline_together_end_one_phase(game, clock, monkeypatch, caplog):
    schedule(game)
    clock.now, real = THURSDAY, advance.lock_turn

    def after_the_gm(*args):
        monkeypatch.setattr(advance, "lock_turn", real)
        act(game, advance_campaign, 1)
        return real(*args)

    monkeypatch.setattr(advance, "lock_turn", after_the_gm)
    tick(game)
    assert (turn(game), caplog.text) == (2, "")


def test_two_workers_that_both_find_it_due_end_one_phase(game, clock, monkeypatch, caplog):
    schedule(game)
    clock.now, real, both = THURSDAY, advance.lock_turn, Barrier(2, timeout=60)

    def together(*args):
        both.wait()
        return real(*args)

    monkeypatch.setattr(advance, "lock_turn", together)
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(tick, [game, game]))
    assert (turn(game), caplog.text) == (2, "")


def test_an_extension_that_beats_the_worker_to_the_lock_holds(game, clock, monkeypatch):
    schedule(game)
    clock.now, real = THURSDAY, advance.lock_turn

    def after_the_gm(*args):
        act(game, extend, 1, 48)
        return real(*args)

    monkeypatch.setattr(advance, "lock_turn", after_the_gm)
    tick(game)
    assert turn(game) == 1


def test_a_crash_stores_nothing_tells_the_gm_once_and_is_retried(app, game, clock, caplog):
    schedule(game)
    give_addresses(game, "gm", 1)
    clock.now, before = THURSDAY, stored(app)
    with pytest.MonkeyPatch.context() as patch:
        crash(patch, game)
        for wait in (MINUTE, 2 * HOUR, MINUTE):
            tick(game)
            clock.now += wait
    changed = {table for table, rows in stored(app).items() if rows != before[table]}
    assert changed == {"schedule", "report", "notification"}
    assert [notice.subject for notice in waiting(game)] == ["a turn has failed"]
    assert [told(game, seat, "The server failed") for seat in ("gm", 1)] == [1, 0]
    assert caplog.text.count("kit failed with RuntimeError") == 2
    assert SECRET not in caplog.text
    clock.now += 10 * MINUTE
    tick(game)
    assert turn(game) == 2


def test_a_deadline_extended_after_a_crash_is_still_spared_by_an_outage(game, clock):
    schedule(game)
    clock.now = THURSDAY
    with pytest.MonkeyPatch.context() as patch:
        crash(patch, game)
        tick(game)
    act(game, extend, 1, 24)
    clock.now += 48 * HOUR
    tick(game)
    assert (turn(game), deadline(game)) == (1, THURSDAY + WEEK)


@pytest.mark.parametrize("tellable", [True, False])
def test_one_campaigns_crash_does_not_stall_the_others(app, game, clock, monkeypatch, tellable):
    other = real_campaign(app)
    schedule(game)
    schedule(other)
    crash(monkeypatch, game)
    if not tellable:
        monkeypatch.setattr(deadlines, "announce", lambda *args: 1 / 0)
    clock.now = THURSDAY
    tick(game)
    assert (turn(game), turn(other)) == (1, 2)


def test_a_rollback_takes_back_reports_and_unsent_notices_and_resets_the_deadline(game, clock):
    schedule(game)
    give_addresses(game, 1)
    game.api(1).put(HIRE).raise_for_status()
    reports, desk = game.api(1).reports(), game.api(1).desk()
    clock.now = THURSDAY
    tick(game)
    game.advance()
    assert [notice.subject for notice in waiting(game)] == ["week 2, Orders"]
    assert game.api(1).reports() != reports
    act(game, roll_back, 3, 1, False, "A slip")
    (notice,) = waiting(game)
    assert "the war goes back" in notice.news[0]
    assert game.api(1).reports()[:-2] == reports
    assert game.api(1).desk() | {"deadline_at": None} == desk | {"deadline_at": None}
    assert deadline(game) == THURSDAY + WEEK


def test_the_dice_of_a_finished_war_can_be_audited_and_a_changed_roll_is_found(app, db):
    game = sandbox(app, autopilot=True)
    game.advance(2)
    act(game, amend_campaign, turn(game), EndWar(reason="Enough"))
    verify = ["verify", game.campaign.slug]
    assert CliRunner().invoke(main, verify, catch_exceptions=False).exit_code == 0
    db.exec(update(RollRow).values(value=RollRow.value + 1))
    db.commit()
    assert CliRunner().invoke(main, verify, catch_exceptions=False).exit_code == 1
