"""What must hold after every step of any war. Each check yields its faults, in words."""

import re

from app.engine.desk import desk_of
from app.engine.formulas.room import capacity, lodgers
from app.engine.seats import ALIEN, EVERYONE, PRESS
from app.engine.sheets import check
from app.engine.state.board import BATTLES, ORDERS
from app.engine.state.nation import at, find

CODE = re.compile(r"\b(None|True|False|nan|inf)\b|[a-z]_[a-z]|\w=|[\[\]{}<>]|\d\.\d{3}|\(['\"]")


def faults(step):
    found = [*_texts(step), *_sheets(step), *_hive(step.after)]
    for nation in step.after.nations:
        for checking in (_money, _people, _room, _references, _names):
            found += [f"Country {nation.id}: {fault}" for fault in checking(step, nation)]
    return [f"{step}. {fault}" for fault in found]


def _texts(step):
    texts = [event.text() for _, event in step.outcome.events]
    texts += [line.words for lines in step.outcome.played.values() for line in lines]
    return [f"Not plain words: {text!r}" for text in texts if not text or CODE.search(text)]


def _sheets(step):
    playing = [ALIEN, *(nation.id for nation in step.before.living)]
    for seat in [seat for seat in playing if seat in step.sheets]:
        desk = desk_of(step.before, seat)
        checked = check(desk, step.sheets[seat])
        played = step.outcome.played[seat][: len(checked.lines)]
        if list(map(_said, checked.lines)) != list(map(_said, played)):
            yield f"Seat {seat}'s sheet was not played as it was checked."
        allowed = [line.order for line in checked.lines if not line.refusal]
        if check(desk, allowed).after != checked.after:
            refused = [line.order for line in checked.lines if line.refusal]
            yield f"A refused order changed seat {seat}'s desk: one of {refused}."


def _said(line):
    return line.order, line.words, line.cost, line.balance, bool(line.refusal)


def _hive(world):
    if world.hive.ap < 0:
        yield f"The hive has {world.hive.ap} AP."
    own = [track for track in world.secrets.tracks if not track.source]
    if any(not find(world.hive.craft, track.craft) for track in own):
        yield "A country's own track has outlived its craft."
    if any(world.board.country(pact.country).fallen for pact in world.hive.pacts):
        yield "A pact has outlived its country."


def _money(step, nation):
    def booked(each):
        return sum(entry.rus for entry in each.ledger)

    before = step.before.nation(nation.id)
    new_books = step.before.board.phase == ORDERS and not step.act
    ruled = sum(each.rus for each in step.before.secrets.adjustments if each.country == nation.id)
    ruled += sum(entry.rus for entry in before.ledger if entry.early)
    opening = before.funds - (ruled if new_books else booked(before))
    if nation.funds < 0 or nation.funds % 0.5:
        yield f"funds are {nation.funds}."
    if nation.funds != opening + booked(nation):
        yield f"{opening} and a ledger of {booked(nation)} do not make {nation.funds}."
    if nation.salvage < 0:
        yield f"salvage is {nation.salvage}."


def _people(step, nation):
    for name in ("morale", "population"):
        value = getattr(nation, name)
        if not 0 <= value <= 100 or value != round(value, 2):
            yield f"{name} is {value}."
    if nation.morale and not nation.population:
        yield f"nobody is left, and morale is {nation.morale}."


def _room(step, nation):
    """There is room for all who are here, and for each who is coming by the week it arrives."""
    desk = desk_of(step.after, nation.id)
    for base in nation.bases:
        for facility in ("barracks", "hangar"):
            arrivals = [thing.due or desk.week for thing in lodgers(desk, base.id, facility)]
            for week in set(arrivals):
                if sum(due <= week for due in arrivals) > capacity(desk, base.id, facility, week):
                    yield f"{base.name} has too little {facility} room in week {week}."


def _references(step, nation):
    links = [
        ([*nation.things, *nation.studies, *nation.jobs], "base", nation.bases),
        ([nation], "refuge", nation.bases),
        (nation.gear, "squad", nation.squads),
        ([*nation.gear, *nation.sorties, *nation.standing_patrols], "vehicle", nation.vehicles),
        (nation.squads, "operation", nation.operations),
        (nation.squads, "transport", nation.vehicles),
        (nation.operations, "support", nation.vehicles),
    ]
    if step.after.board.phase != BATTLES:  # squads stay out after a craft that has been shot down
        links.append((nation.operations, "contact", nation.contacts))
    for holders, name, among in links:
        ids = {None, *(each.id for each in among)}
        for holder in [each for each in holders if getattr(each, name) not in ids]:
            yield f"the {name} of a {type(holder).__name__} is gone."
    for base in nation.bases:
        if [each.kind for each in at(base.id, nation.facilities)].count("bunker") != 1:
            yield f"{base.name} has not one bunker."
    tracked = [track.contact for track in step.after.secrets.tracks if track.country == nation.id]
    yield from (f"{each.name} has no craft." for each in nation.contacts if each.id not in tracked)


def _names(step, nation):
    rules, met = step.after.rules, [each.species for each in nation.encounters]
    opened = [lead.topic for each in (step.before.nation(nation.id), nation) for lead in each.leads]
    unknown = [topic.label for key, topic in rules.topics.items() if key not in opened]
    unknown += [species.label for key, species in rules.species.items() if key not in met]
    events = [e for _, e in step.outcome.events if e.kind not in ("battle", "deal")]  # they show it
    told = "\n".join(e.text() for e in events if e.to in (nation.id, EVERYONE, PRESS))
    for label in unknown:
        if label in told and re.search(rf"\b{re.escape(label)}s?\b", told):
            yield f"told of {label}, which it has not met."
