"""Non-interference for every seat, at phases picked from random wars."""

from random import Random

import pytest

from app.engine import turn as engine
from app.engine.desk import desk_of
from app.engine.rules.morale import Immigration
from app.engine.rules.research import Progressed
from app.engine.seats import ALIEN, EVERYONE, PRESS
from app.engine.sheets import check
from app.engine.state.board import REACTIONS
from app.engine.turn import advance
from app.web.api.answers.desks import Heading, player_desk
from tests.wars.invariants import faults
from tests.wars.scrambles import nudged, scrambled
from tests.wars.war import War, seats, seeds

HEADING = Heading(campaign="war", paused=False, deadline_at=None, length="full", last_week=52)


@pytest.mark.parametrize("seed", seeds(0, 1, 3))
def test_no_seat_can_tell_a_war_from_its_twin(seed):
    random = Random(seed)
    for step in War(seed).steps():
        if not step.act and random.random() < 0.15:
            require_secrecy(step, random)


def test_nor_can_a_sympathizer_or_those_whom_it_betrays():
    random, compared = Random(0), 0
    for step in (step for seed in range(2, 200, 5) for step in War(seed).steps()):
        if not step.act and any(nation.targets for nation in step.before.living):
            require_secrecy(step, random)
            compared += 1
        if compared == 12:
            return
    pytest.fail("Too few phases had a sympathizer with a base to raid.")


def week_ending():
    return next(s for s in War(0).steps() if not s.act and s.before.board.phase == REACTIONS)


def test_a_secret_planted_in_a_desk_is_caught(monkeypatch):
    step, honest = week_ending(), desk_of

    def telling(world, seat):
        desk = honest(world, seat).clone()
        if seat != ALIEN:
            desk.nation.clones = world.hive.launches
        return desk

    monkeypatch.setitem(globals(), "desk_of", telling)
    with pytest.raises(AssertionError, match="seat 1 can see"):
        require_secrecy(step, Random(0))


def test_a_secret_planted_in_a_report_is_caught(monkeypatch):
    def gossip(turn):
        turn.tell(Immigration(1, turn.world.nation(2).salvage))

    step = week_ending()
    monkeypatch.setattr(engine, "WEEK_CLOSES", [*engine.WEEK_CLOSES, gossip])
    with pytest.raises(AssertionError, match="seat 1 is told"):
        require_secrecy(step, Random(0))


@pytest.mark.parametrize("secret", ["Oracle", "Assault Craft"])
def test_a_report_that_names_an_unmet_species_or_an_unopened_topic_is_caught(secret):
    step = week_ending()
    assert faults(step) == []
    step.outcome.events.append((1, Progressed(EVERYONE, secret, "soon")))
    assert f"told of {secret}, which it has not met." in faults(step)[0]


def require_secrecy(step, random):
    world, played = step.before, step.outcome.played
    allowed = {
        seat: [line.order for line in played[seat][: len(sheet)] if not line.refusal]
        for seat, sheet in step.sheets.items()
        if seat in played
    }
    outcome = advance(world, allowed)
    for seat in seats(world):
        orders, where = step.sheets.get(seat, []), f"{step}, seat {seat}"
        twin = scrambled(world, seat, random)
        assert seen(twin, seat, orders) == seen(world, seat, orders), f"{where} can see a secret"
        twin = nudged(world, seat, random)
        assert told(advance(twin, allowed), seat) == told(outcome, seat), (
            f"{where} is told a secret"
        )


def seen(world, seat, orders):
    desk = desk_of(world, seat)
    lines = check(desk, orders).lines
    answer = player_desk(HEADING, desk)
    return desk, answer, [(ln.words, ln.refusal and ln.refusal.field) for ln in lines]


def told(outcome, seat):
    own = [(week, event) for week, event in outcome.events if event.to in (seat, EVERYONE, PRESS)]
    return [(week, event.kind, event.text(), event.hex) for week, event in own]
