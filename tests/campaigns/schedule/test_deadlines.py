import pytest

from app.campaigns.schedule.extensions import extend
from app.campaigns.seats.replace import vacate
from app.campaigns.turns.amend import amend_campaign
from app.campaigns.turns.pause import pause
from app.engine.rulings.fate import EndWar
from app.store.tables.campaigns import Seat
from tests.campaigns.schedule.hosted import (
    HOUR,
    MINUTE,
    SUNDAY,
    THURSDAY,
    WEEK,
    act,
    addressees,
    deadline,
    give_addresses,
    schedule,
    tick,
    told,
    turn,
)
from tests.web.scenes import backstage, battle_joined


def ready(game, *seats):
    for seat in seats:
        game.api(seat).put().raise_for_status()


def test_in_the_gms_mode_neither_time_nor_readiness_ends_a_phase(game, clock):
    schedule(game)
    schedule(game, mode="gm")
    ready(game, "alien", 1, 2, 3)
    clock.now = THURSDAY
    tick(game)
    assert (turn(game), deadline(game)) == (1, None)


def test_a_phase_ends_at_its_deadline_and_no_sooner_though_all_are_ready(game, clock):
    schedule(game)
    ready(game, "alien", 1, 2, 3)
    clock.now = THURSDAY - MINUTE
    tick(game)
    assert turn(game) == 1
    clock.now = THURSDAY
    tick(game)
    tick(game)
    assert (turn(game), deadline(game)) == (2, SUNDAY)


def test_waiting_for_readiness_still_ends_at_the_deadline(game, clock):
    schedule(game, mode="ready")
    clock.now = THURSDAY
    tick(game)
    assert turn(game) == 2


@pytest.mark.parametrize("phases", [0, 1], ids=["hunted", "with nothing to react to"])
def test_a_player_who_can_do_nothing_must_still_say_that_they_are_ready(game, phases):
    with backstage(game) as scene:
        scene.us.hunted_week = scene.week
    game.advance(phases)
    schedule(game, mode="ready")
    ready(game, "alien", 2, 3)
    tick(game)
    game.api(1).put(ready=False).raise_for_status()
    tick(game)
    assert turn(game) == 1 + phases
    ready(game, 1)
    tick(game)
    assert turn(game) == 2 + phases


def test_bots_and_fallen_countries_hold_nobody_up(game):
    with backstage(game) as scene:
        scene.world.board.country(3).fallen = True
    act(game, lambda db, war: vacate(db, war, db.get(Seat, game.seat(2).id), True, "Gone"))
    schedule(game, mode="ready")
    ready(game, "alien", 1)
    tick(game)
    assert turn(game) == 2


def test_an_extension_moves_the_deadline_and_everyone_is_told(game, clock):
    schedule(game)
    act(game, extend, 1, 3)
    clock.now = THURSDAY
    tick(game)
    assert (turn(game), told(game, 2, "now ends Thursday 4 Jan, 23:00")) == (1, 1)
    clock.now += 3 * HOUR
    tick(game)
    assert turn(game) == 2


def test_a_pause_stops_the_clock_and_resuming_gives_the_minimum_again(game, clock):
    schedule(game)
    act(game, pause, True, "Holidays")
    clock.now = THURSDAY
    tick(game)
    clock.now = THURSDAY + WEEK - HOUR
    act(game, pause, False, "Back")
    tick(game)
    assert (turn(game), deadline(game)) == (1, THURSDAY + 2 * WEEK)


def test_a_short_pause_keeps_an_extension(game):
    schedule(game)
    act(game, extend, 1, 3)
    act(game, pause, True, "A moment")
    act(game, pause, False, "Back")
    assert deadline(game) == THURSDAY + 3 * HOUR


def test_a_war_that_has_ended_has_no_deadline(game):
    schedule(game)
    act(game, amend_campaign, 1, EndWar(reason="Enough"))
    assert deadline(game) is None


def test_the_battles_phase_has_a_deadline_of_its_own_and_reminds_only_those_in_a_battle(app, clock):
    game = battle_joined(app)
    give_addresses(game, 1, 2, "alien")
    schedule(game, battles_day=3, battles_time="20:00", orders_day=6)
    assert deadline(game) == THURSDAY
    clock.now = THURSDAY - HOUR
    tick(game)
    assert addressees(game, "battle is not over") == ["1@example.org", "alien@example.org"]
    clock.now = THURSDAY
    tick(game)
    assert (game.now(), told(game, 1, "It was played out")) == ({"week": 2, "phase": "orders"}, 1)
