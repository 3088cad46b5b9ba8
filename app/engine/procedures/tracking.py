"""The link between a craft and each country's contact for it."""

import math
from dataclasses import dataclass
from typing import Any

from app.common.hexes import Hex
from app.engine.dice import seal
from app.engine.events import Event, movement
from app.engine.resolution import Resolution
from app.engine.ruleset import Ruleset
from app.engine.ruleset.hidden import CraftKind, Mission
from app.engine.state.affairs import FLYING, LANDED, OUTPOST, WRECK, Contact, CraftSeen
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import Nation, find
from app.engine.state.secrets import Track

KNOWS_TYPE, KNOWS_MISSION = 1, 2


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
        aloft = contact.status in (FLYING, LANDED)
        mission = f" Its mission: {contact.mission}." if contact.mission and aloft else ""
        source = f" Passed on by {contact.source}." if contact.source else ""
        return f"{contact.name}: {sight}.{mission}{source}"

    def facts(self) -> dict[str, Any]:
        return movement(self.contact.status, [self.contact.came_from])


def report(res: Resolution, nation: Nation, contact: Contact) -> None:
    place = res.board.place(contact.hex)
    res.tell(Detected(nation.id, contact.clone(), place, hex=contact.hex, about=contact.id))


def by_place(res: Resolution) -> list[Craft]:
    """The order of contact numbers and reports. The order of launch would tell a craft's age."""
    secret = res.world.secrets.dice
    return sorted(res.world.hive.craft, key=lambda c: (c.hex, seal(secret + c.tag)))


def open_track(res: Resolution, nation: Nation, craft: int) -> Track:
    """A craft that is found again keeps its number."""
    track = res.world.secrets.track(nation.id, craft)
    if track is None:
        track = Track(country=nation.id, craft=craft, contact=nation.issue("contacts"))
        res.world.secrets.tracks.append(track)
    return track


def contact_for(res: Resolution, nation: Nation, craft: Craft) -> Contact | None:
    track = res.world.secrets.track(nation.id, craft.id)
    return find(nation.contacts, track.contact) if track else None


def craft_behind(res: Resolution, nation: Nation, contact: int | None) -> Craft | None:
    """None if the track has not held, or the craft has gone."""
    if find(nation.contacts, contact):
        for track in res.world.secrets.tracks:
            if track.contact == contact and track.country == nation.id:
                craft = find(res.world.hive.craft, track.craft)
                return craft if craft and craft.status != GONE else None
    return None


def record(res: Resolution, nation: Nation, craft: Craft, track: Track) -> Contact:
    """Write down what the country can see of the craft now."""
    rules, typed = res.rules, track.detail >= KNOWS_TYPE
    kind, mission, raw = _appearance(rules, craft, track)
    if typed or craft.status == OUTPOST:
        raws = [raw]
    else:
        alike = [k for k in rules.craft.values() if k.size == kind.size and not k.poses_as]
        raws = [crew(rules, craft, k.raw) for k in alike or [kind]]
    before = find(nation.contacts, track.contact)
    contact = Contact(
        id=track.contact,
        hex=craft.hex,
        status=craft.status,
        heading=craft.heading,
        size=kind.size,
        raw_low=min(raws),
        raw_high=max(raws),
        craft=kind.label if typed else None,
        mission=mission.label if track.detail >= KNOWS_MISSION else None,
        species=craft.species if track.fought else None,
        pinned=craft.pinned_week is not None,
        last_week=craft.pinned_week + 1 if craft.pinned_week else craft.last_week,
        came_from=_came_from(before, craft),
        source=res.board.country(track.source).name if track.source else None,
    )
    if before and before == contact.but(forwarded=before.forwarded):
        return before
    file_contact(nation, contact)
    return contact


def _appearance(rules: Ruleset, craft: Craft, track: Track) -> tuple[CraftKind, Mission, int]:
    """Its kind, mission and raw power, or those of the craft that it passes for."""
    kind, mission = rules.craft[craft.kind], rules.missions[craft.mission]
    if not kind.poses_as or track.unmasked:
        return kind, mission, craft.raw
    posed = rules.craft[kind.poses_as]
    usual = next((each for each in rules.missions.values() if kind.poses_as in each.craft), mission)
    return posed, usual, crew(rules, craft, posed.raw)


def file_contact(nation: Nation, contact: Contact) -> None:
    others = [other for other in nation.contacts if other.id != contact.id]
    nation.contacts = sorted([*others, contact], key=lambda each: each.id)
    if contact.craft and contact.status != OUTPOST:
        seen = file_type(nation, contact.craft, contact.size)
        seen.crew = seen.crew if contact.status == WRECK else contact.raw_low
        seen.missions = sorted({*seen.missions, *filter(None, [contact.mission])})


def file_type(nation: Nation, craft: str, size: str) -> CraftSeen:
    if all(seen.craft != craft for seen in nation.craft_seen):
        nation.craft_seen.append(CraftSeen(craft, size))
    return next(seen for seen in nation.craft_seen if seen.craft == craft)


def _came_from(before: Contact | None, craft: Craft) -> Hex | None:
    if before is None:
        return None
    return before.came_from if before.hex == craft.hex else before.hex


def witness(res: Resolution, nation: Nation, craft: Craft) -> None:
    """Bring a country's contact, if it has one, up to what has become of the craft."""
    track = res.world.secrets.track(nation.id, craft.id)
    contact = find(nation.contacts, track.contact) if track else None
    if contact and craft.status == GONE:
        nation.contacts.remove(contact)
    elif contact and track:
        record(res, nation, craft, track)


def shared_with(res: Resolution, track: Track) -> list[int]:
    """The countries that get its news: the allies, and any that have been called to it."""
    nation = res.world.nation(track.country)
    calls = [call for call in nation.calls if call.contact == track.contact]
    return nation.sharing + [ally for call in calls for ally in call.to]


def in_view(res: Resolution, track: Track) -> bool:
    """Whether news of the craft reaches the country: from its own eyes, or from an ally's."""
    return not track.source or any(
        other.craft == track.craft
        and not other.source
        and other.seen_week >= track.seen_week
        and track.country in shared_with(res, other)
        for other in res.world.secrets.tracks
    )


def reach(res: Resolution, nation: Nation, craft: Craft) -> Track | None:
    """Its pilots or troops have got to the craft, so it needs nobody's word."""
    if track := res.world.secrets.track(nation.id, craft.id):
        track.source, track.seen_week = None, res.week
    return track


def identify(res: Resolution, nation: Nation, craft: Craft) -> Track | None:
    """Whoever has fought a craft knows its type."""
    if track := reach(res, nation, craft):
        track.detail, track.unmasked = max(track.detail, KNOWS_TYPE), True
    return track


def crew(rules: Ruleset, craft: Craft, raw: int) -> int:
    """What is left of so much raw power in this craft's state."""
    if craft.status != WRECK:
        return raw
    survivors = math.ceil(raw * rules.wrecks.crew_thirds / 3)
    return math.ceil(survivors * rules.wrecks.critical) if craft.critical else survivors
