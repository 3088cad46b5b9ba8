"""What holds of any order, given at any moment of a war."""

from functools import cache

from hypothesis import given
from hypothesis import strategies as st

from app.engine.desk import Desk, desk_of
from app.engine.orders import KINDS, AlienOrder
from app.engine.procedures.stock import carried
from app.engine.sheets import apply, barred
from app.engine.state.board import BATTLES
from app.engine.state.nation import find
from tests.wars.player import invent
from tests.wars.war import EVENTFUL, War, seats

# Sending things out comes first and last, so that every other kind meets what is away and not.
SENDING = ["deploy", "patrol", "invade", "build", "transfer", "train"]
TRIES = 6


@cache
def desks():
    worlds = [step.before for seed in EVENTFUL[:6] for step in War(seed).steps() if not step.act]
    found = [desk_of(w, seat) for w in worlds if w.board.phase != BATTLES for seat in seats(w)]
    return [desk for desk in found if not barred(desk)]


@st.composite
def sheets(draw):
    """Each order of a long, random sheet, with the desk before it and after it."""
    desk = desks()[draw(st.integers(0, len(desks()) - 1))].clone()
    random, lines = draw(st.randoms(use_true_random=True)), []
    own = [k for k in sorted(KINDS) if issubclass(KINDS[k], AlienOrder) != isinstance(desk, Desk)]
    first = [kind for kind in SENDING if kind in own]
    for kind in first * 2 + random.sample(own * TRIES, len(own) * TRIES):
        if order := invent(KINDS[kind], kind, desk, random):
            before = desk.clone()
            lines.append((before, apply(desk, order), desk.clone()))
    return Sheet(lines)


class Sheet(list):
    def __repr__(self):
        return f"a sheet of {len(self)} orders"


@given(sheets())
def test_a_refused_order_changes_nothing(sheet):
    refused = [each for each in sheet if each[1].refusal]
    assert refused
    for before, line, after in refused:
        assert after == before, line


@given(sheets())
def test_nothing_that_is_away_busy_or_unbuilt_takes_an_order_that_assumes_otherwise(sheet):
    for before, line, after in sheet:
        if isinstance(before, Desk) and line.order.kind != "rename":  # which needs nobody at hand
            assert list(liberties(before.nation, after.nation, line.order.kind)) == [], line


def liberties(was, now, kind):
    for squad in was.squads:
        later = find(now.squads, squad.id)
        if (squad.operation or not squad.ready) and _with_kit(now, later) != _with_kit(was, squad):
            yield f"{squad.name} is not at its base, and has changed"
        unfit = (squad.fit_week or squad.schooling) and kind != "gambit"
        if unfit and later and later.operation != squad.operation:
            yield f"{squad.name} is unfit, and has been sent out"
    for vehicle in was.vehicles:
        later = find(now.vehicles, vehicle.id)
        later = later and later.but(refuel_week=vehicle.refuel_week)
        away = was.busy(vehicle) or not vehicle.ready
        if away and _with_kit(now, later) != _with_kit(was, vehicle):
            yield f"{vehicle.name} is not at its base, and has changed"
        able = vehicle.ready and not vehicle.fit_week
        if len(_tasks(now, vehicle)) > max(able, len(_tasks(was, vehicle))):
            yield f"{vehicle.name} has a task too many"
    for thing in now.things:
        bunker = next(f for f in now.facilities if (f.kind, f.base) == ("bunker", thing.base))
        if (thing.due or 0) < (bunker.due or 0):
            yield f"a {thing.kind} is there before its bunker"


def _with_kit(nation, holder):
    troopers = [each for each in nation.troopers if holder and each.squad == holder.id]
    return holder and (holder, carried(nation, holder), troopers * hasattr(holder, "xp"))


def _tasks(nation, vehicle):
    rides = {squad.operation for squad in nation.squads if squad.transport == vehicle.id}
    supports = [each.id for each in nation.operations if each.support == vehicle.id]
    return [*rides, *supports, *(each for each in nation.sorties if each.vehicle == vehicle.id)]
