"""Non-interference for every seat, at phases picked from random wars."""

from random import Random

import pytest

from app.engine.desk import desk_of
from app.engine.seats import EVERYONE
from app.engine.sheets import check
from app.engine.turn import advance
from app.web.api.views import desk_view
from tests.wars.scrambles import nudged, scrambled
from tests.wars.war import War, seats, seeds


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
        assert seen(twin, seat, orders) == seen(world, seat, orders), where
        twin = nudged(world, seat, random)
        assert told(advance(twin, allowed), seat) == told(outcome, seat), where


def seen(world, seat, orders):
    desk = desk_of(world, seat)
    lines = check(desk, orders).lines
    return desk, desk_view(desk), [(ln.words, ln.refusal and ln.refusal.field) for ln in lines]


def told(outcome, seat):
    own = [(week, event) for week, event in outcome.events if event.to in (seat, EVERYONE)]
    return [(week, event.kind, event.text(), event.hex) for week, event in own]
