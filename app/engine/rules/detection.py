"""One roll for each craft, country and week, and a private report of what it found."""

from collections import Counter
from dataclasses import dataclass

from app.engine.context import Turn
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.formulas.radar import detection_chance, ratings
from app.engine.hexes import Hex
from app.engine.procedures.tracking import KNOWS_MISSION, KNOWS_TYPE, contact_for, record, witness
from app.engine.state.affairs import FLYING, LANDED, OUTPOST, Contact
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import Nation, find
from app.engine.state.secrets import Track


@dataclass(frozen=True)
class Detected(Event):
    kind = "detection"
    contact: Contact
    place: str

    def text(self) -> str:
        contact, place = self.contact, self.place
        craft = f"a {contact.craft or f'{contact.size} craft'}"
        if contact.status == FLYING:
            sight = f"{craft} over {place}, heading {contact.heading}"
        elif contact.status == LANDED:
            sight = f"{craft} {'pinned down' if contact.pinned else 'has landed'} at {place}"
        elif contact.status == OUTPOST:
            sight = f"an alien outpost at {place}"
        else:
            sight = f"the wreck of {craft} at {place}, there until week {contact.last_week} ends"
        mission = f" Its mission: {contact.mission}." if contact.mission else ""
        return f"{contact.name}: {sight}.{mission if contact.status in (FLYING, LANDED) else ''}"


@dataclass(frozen=True)
class TrackLost(Event):
    kind = "tracking"
    contact: str
    place: str

    def text(self) -> str:
        return f"{self.contact} has slipped off the screens. It was last seen over {self.place}."


def sweep(turn: Turn) -> None:
    craft = [each for each in turn.world.hive.craft if each.status != GONE]
    for desk in turn.desks():
        cover, home = ratings(desk), set(turn.board.territory(desk.nation.id))
        for each in craft:
            watched = [hex for hex in each.trail if hex in home or cover[hex]]
            if _stays_in_sight(turn, desk, each) or (watched and _found(turn, desk, each, cover)):
                _track(turn, desk, each, cover, at_home=not home.isdisjoint(each.trail))


def _stays_in_sight(turn: Turn, desk: Desk, craft: Craft) -> bool:
    """What was found on the ground stays found, and nobody misses a terror landing at home."""
    if craft.status != FLYING:
        return contact_for(turn, desk.nation, craft) is not None
    conspicuous = turn.rules.missions[craft.mission].conspicuous and craft.arrives == turn.week
    return conspicuous and turn.board.owner(craft.target) == desk.nation.id


def _found(turn: Turn, desk: Desk, craft: Craft, cover: Counter[Hex]) -> bool:
    rules, country = turn.rules, desk.nation.id
    source = rules.outposts if craft.status == OUTPOST else rules.craft[craft.kind]
    tracked = contact_for(turn, desk.nation, craft) is not None
    rating = max(cover[hex] for hex in craft.trail)
    chance = detection_chance(rules.detection, rating, source.signature, tracked)
    return turn.chance(chance, "detect", craft.tag, country)


def _track(turn: Turn, desk: Desk, craft: Craft, cover: Counter[Hex], at_home: bool) -> None:
    nation, secrets = desk.nation, turn.world.secrets
    track = secrets.track(nation.id, craft.id)
    if track is None:
        number = nation.issue("contacts")
        track = Track(country=nation.id, craft=craft.id, contact=number, seen_week=turn.week)
        secrets.tracks.append(track)
    track.seen_week = turn.week
    track.seen_at_home |= at_home
    if desk.catalogue.effect("contact_detail"):
        track.detail = KNOWS_MISSION
    elif max(cover[hex] for hex in craft.trail) >= turn.rules.detection.identifies:
        track.detail = max(track.detail, KNOWS_TYPE)


def report_contacts(turn: Turn) -> None:
    for track, nation, craft in _tracks(turn):
        before = find(nation.contacts, track.contact)
        if track.seen_week == turn.week:
            contact = record(turn, nation, craft, track)
            if contact != before or contact.status in (FLYING, LANDED):
                place = turn.board.place(contact.hex)
                turn.tell(Detected(nation.id, contact.clone(), place, hex=contact.hex))
        elif before:
            nation.contacts.remove(before)
            place = turn.board.place(before.hex)
            turn.tell(TrackLost(nation.id, before.name, place, hex=before.hex))


@dataclass(frozen=True)
class ContactGone(Event):
    kind = "tracking"
    contact: str
    place: str

    def text(self) -> str:
        return f"{self.contact} is no longer at {self.place}."


def update_contacts(turn: Turn) -> None:
    """After the week's fighting, those who were watching see what is left."""
    hive, secrets = turn.world.hive, turn.world.secrets
    for track, nation, craft in _tracks(turn):
        before, place = find(nation.contacts, track.contact), turn.board.place(craft.hex)
        witness(turn, nation, craft)
        if before and before.status != craft.status:
            if now := find(nation.contacts, track.contact):
                turn.tell(Detected(nation.id, now.clone(), place, hex=craft.hex))
            else:
                turn.tell(ContactGone(nation.id, before.name, place, hex=craft.hex))
    hive.craft = [craft for craft in hive.craft if craft.status != GONE]
    secrets.tracks = [track for track in secrets.tracks if find(hive.craft, track.craft)]


def _tracks(turn: Turn) -> list[tuple[Track, Nation, Craft]]:
    world, craft = turn.world, {each.id: each for each in turn.world.hive.craft}
    tracks = sorted(world.secrets.tracks, key=lambda track: track.contact)
    living = [track for track in tracks if not turn.board.country(track.country).fallen]
    return [(track, world.nation(track.country), craft[track.craft]) for track in living]
