"""One roll for each craft, country and week, and a private report of what it found."""

from collections import Counter
from dataclasses import dataclass

from app.basics.hexes import Hex
from app.engine.context import Turn
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.formulas.radar import detection_chance, ratings
from app.engine.procedures.tracking import (
    KNOWS_MISSION,
    KNOWS_TYPE,
    contact_for,
    open_track,
    record,
    report,
    witness,
)
from app.engine.state.affairs import FLYING, LANDED, OUTPOST
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import Nation, find
from app.engine.state.secrets import Track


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
        in_view = home | {hex for hex, rating in cover.items() if rating > 0}
        for each in craft:
            watched = not in_view.isdisjoint(each.trail)
            if each.status != FLYING and contact_for(turn, desk.nation, each):
                open_track(turn, desk.nation, each).seen_week = turn.week  # it cannot slip away
            elif _conspicuous(turn, desk, each) or (watched and _found(turn, desk, each, cover)):
                _sight(turn, desk, each, cover, at_home=not home.isdisjoint(each.trail))


def _conspicuous(turn: Turn, desk: Desk, craft: Craft) -> bool:
    """Nobody misses a terror landing at home."""
    landing = craft.status == FLYING and craft.arrives == turn.week
    at_home = turn.board.owner(craft.target) == desk.nation.id
    return landing and at_home and turn.rules.missions[craft.mission].conspicuous


def _found(turn: Turn, desk: Desk, craft: Craft, cover: Counter[Hex]) -> bool:
    rules, country = turn.rules, desk.nation.id
    source = rules.outposts if craft.status == OUTPOST else rules.craft[craft.kind]
    contact = contact_for(turn, desk.nation, craft)
    tracked = contact is not None and not contact.source
    rating = _best_rating(cover, craft)
    chance = detection_chance(rules.detection, rating, source.signature, tracked)
    terms = f"rating {rating}, signature {source.signature:+}" + ", tracked" * tracked
    what = f"{desk.country.name} detects {craft.name} ({terms})"
    return turn.chance(chance, "detect", craft.tag, country, of=what)


def _best_rating(cover: Counter[Hex], craft: Craft) -> int:
    return max([cover.get(hex, 0) for hex in craft.trail])


def _sight(turn: Turn, desk: Desk, craft: Craft, cover: Counter[Hex], at_home: bool) -> None:
    track = open_track(turn, desk.nation, craft)
    track.seen_week, track.sighted, track.source = turn.week, True, None
    track.seen_at_home |= at_home
    if desk.catalogue.effect("contact_detail"):
        track.detail = KNOWS_MISSION
    elif _best_rating(cover, craft) >= turn.rules.detection.identifies:
        track.detail = max(track.detail, KNOWS_TYPE)


def report_contacts(turn: Turn) -> None:
    for track, nation, craft in _tracks(turn):
        before = find(nation.contacts, track.contact)
        if track.seen_week == turn.week:
            contact = record(turn, nation, craft, track)
            if contact is not before or contact.status in (FLYING, LANDED):
                report(turn, nation, contact)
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
                report(turn, nation, now)
            else:
                turn.tell(ContactGone(nation.id, before.name, place, hex=craft.hex))
    hive.craft = [craft for craft in hive.craft if craft.status != GONE]
    left = {craft.id for craft in hive.craft}
    secrets.tracks = [track for track in secrets.tracks if track.craft in left]


def _tracks(turn: Turn) -> list[tuple[Track, Nation, Craft]]:
    world, craft = turn.world, {each.id: each for each in turn.world.hive.craft}
    tracks = sorted(world.secrets.tracks, key=lambda track: track.contact)
    living = [track for track in tracks if not turn.board.country(track.country).fallen]
    return [(track, world.nation(track.country), craft[track.craft]) for track in living]
