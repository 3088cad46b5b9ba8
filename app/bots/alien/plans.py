"""Whom the hive goes for: its ordinary plan, and cheap ones to measure that against."""

from collections.abc import Callable
from random import Random

from app.bots.alien import launches
from app.bots.alien.pacts import errand_of
from app.engine.desk import AlienDesk
from app.engine.plans import Draft


def press_the_weak(draft: Draft[AlienDesk], whim: Random) -> None:
    """Whole waves, weakest country first. A lone craft only trains the enemy, so it saves up."""
    desk = draft.desk
    prey = _weakest_first(desk, whim)
    for pact in desk.hive.pacts:
        if pact.errand:
            _use_servant(draft, whim, pact.country)
    for country in prey:
        wave = launches.wave(desk, whim, country)
        if country != prey[0] and sum(flight.ap for flight in wave) > desk.hive.ap:
            return
        launches.scout(draft, whim, country)
        for flight in wave:
            launches.send(draft, whim, flight)


def _use_servant(draft: Draft[AlienDesk], whim: Random, country: int) -> None:
    """Nobody storms an outpost there, and an open door needs visitors."""
    launches.settle(draft, whim, country)
    errand = errand_of(draft.desk, country)
    if errand and errand.goal == "missions":
        launches.visit(draft, whim, country, errand.multiplier)


def _weakest_first(desk: AlienDesk, whim: Random) -> list[int]:
    """The countries that still resist."""
    sworn = {pact.country for pact in desk.hive.pacts if pact.errand}
    standing = [
        each for each in desk.hive.readings if each.population and each.country not in sworn
    ]
    whim.shuffle(standing)
    standing.sort(key=lambda each: each.morale + each.population)
    return [each.country for each in standing]


def crush_one(draft: Draft[AlienDesk], whim: Random) -> None:
    """Every wave and every scout at one country, until it falls."""
    desk = draft.desk
    living = [country.id for country in desk.board.living]
    aimed_at = [desk.board.owner(craft.target) for craft in desk.hive.craft]
    victim = next((each for each in aimed_at if each in living), None) or whim.choice(living)
    launches.scout(draft, whim, victim)
    for flight in launches.wave(desk, whim, victim):
        launches.send(draft, whim, flight)


def only_scout(draft: Draft[AlienDesk], whim: Random) -> None:
    for country in _weakest_first(draft.desk, whim):
        launches.scout(draft, whim, country)


def lie_low(draft: Draft[AlienDesk], whim: Random) -> None:
    """Give them no salvage and no practice, and wait for the fleet."""


PLANS: dict[str, Callable[[Draft[AlienDesk], Random], None]] = {
    "ordinary": press_the_weak,
    "one-country": crush_one,
    "only-scouts": only_scout,
    "lie-low": lie_low,
}
