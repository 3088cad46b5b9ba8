"""A base as rooms, each with those who are in it and where a tap on it leads."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from app.common.words import plural
from app.engine.desk import Desk
from app.engine.formulas.room import WORKPLACES, lodgers
from app.engine.state.nation import at
from app.engine.state.things import Base, Facility, Squad, Thing, Vehicle

# The fold that a tap on a room opens. Any other opens its own, among the facilities.
FOLDS = {
    "bunker": "get-stores",
    "barracks": "get-squads",
    "hangar": "get-vehicles",
    "laboratory": "get-staff",
    "manufacturing_bay": "get-staff",
}
ABSENCES = {"out": "away", "hurt": "unfit"}
MOST_DRAWN = 10


@dataclass(frozen=True)
class Room:
    kind: str
    label: str
    note: str
    fold: str
    figures: list[str]  # each "in", "out" or "hurt"
    works: bool  # it is being built or dismantled


def rooms_of(desk: Desk, base: Base) -> list[Room]:
    order = [*desk.rules.facilities]
    facilities = sorted(at(base.id, desk.nation.facilities), key=lambda f: order.index(f.kind))
    waiting = {kind: _housed(desk, base, kind) for kind in order}
    return [_room(desk, facility, waiting[facility.kind]) for facility in facilities]


def _housed(desk: Desk, base: Base, facility: str) -> Iterator[Thing]:
    if facility == "bunker":
        return (gear for gear in at(base.id, desk.nation.gear) if gear.spare)
    teams = [t for t in at(base.id, desk.nation.teams) if WORKPLACES.get(t.kind) == facility]
    return iter([*teams, *lodgers(desk, base.id, facility)])


def _room(desk: Desk, facility: Facility, waiting: Iterator[Thing]) -> Room:
    kind, own = desk.rules.facilities[facility.kind], f"facility-{facility.kind}"
    if facility.due or facility.gone_week:
        note = f"Ready in week {facility.due}" if facility.due else "Being dismantled"
        return Room(facility.kind, kind.label, note, own, [], works=True)
    inside, fold = [*islice(waiting, kind.room or None)], FOLDS.get(facility.kind, own)
    note = f"{len(inside)} of {kind.room}" if kind.room else "Working"
    if facility.kind == "bunker":
        note = f"{plural(len(inside), 'item')} in store"
    elif facility.kind == "hangar" and kind.room == 1:
        note = desk.name(inside[0]) if inside else "Empty"
        fold = f"vehicle-{inside[0].id}" if inside else fold
    figures = [_state(desk, thing) for thing in inside]
    for state, word in ABSENCES.items():
        if count := figures.count(state):
            note += f", {word}" if kind.room == 1 else f", {count} {word}"
    return Room(facility.kind, kind.label, note, fold, figures[:MOST_DRAWN], works=False)


def _state(desk: Desk, thing: Thing) -> str:
    if isinstance(thing, Squad | Vehicle) and thing.fit_week:
        return "hurt"
    sent = isinstance(thing, Squad) and thing.operation
    flown = isinstance(thing, Vehicle) and desk.nation.busy(thing)
    return "out" if sent or flown or not thing.ready else "in"
