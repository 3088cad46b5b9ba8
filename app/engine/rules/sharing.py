"""Passing contacts to other countries: one at a time, or every sighting until further notice.

A contact that was passed on can be acted on, but is not the country's own sighting: it moves no
morale, so nobody can be harmed by being told.
"""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.basics.refusal import Refusal
from app.basics.words import listing
from app.engine.acts import Act, living_nation
from app.engine.context import Turn
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.orders import Id
from app.engine.procedures.tracking import contact_for, open_track, record, report
from app.engine.state.hive import Craft
from app.engine.state.nation import Nation, get
from app.engine.state.secrets import Track

Countries = Annotated[list[Id], Field(max_length=100)]


@dataclass(frozen=True)
class Forwarded(Event):
    kind = "sharing"
    contact: str
    countries: list[str]

    def text(self) -> str:
        return f"{self.contact} was forwarded to {listing(self.countries)}."


@dataclass(frozen=True)
class Confirmed(Event):
    kind = "sharing"
    sender: str
    contact: str

    def text(self) -> str:
        return f"{self.sender} has sent us a report of what we know as {self.contact}."


@dataclass(frozen=True)
class SharingChanged(Event):
    kind = "sharing"
    sender: str
    sharing: bool

    def text(self) -> str:
        verb = "now shares" if self.sharing else "no longer shares"
        return f"{self.sender} {verb} its sightings with us."


class Forward(Act):
    country: Id
    contact: Id
    to: Countries = []

    def apply(self, turn: Turn) -> None:
        desk = turn.desk(living_nation(turn, self.country))
        contact, friends = desk.contact(self.contact), _friends(turn, desk, self.to)
        if not friends:
            raise Refusal("Choose at least one country.", "to")
        friends = [friend for friend in friends if friend.id not in contact.forwarded]
        if not friends:
            raise Refusal("They have had this sighting from you already.", "to")
        contact.forwarded += [friend.id for friend in friends]
        track = next(t for t in _tracks(turn, desk.nation) if t.contact == contact.id)
        for friend in friends:
            _hand_over(turn, track, friend)
        names = [turn.board.country(friend.id).name for friend in friends]
        turn.tell(Forwarded(self.country, contact.name, names, about=contact.id))


class Share(Act):
    """Replaces the list. A new ally gets today's sightings at once."""

    country: Id
    to: Countries = []

    def apply(self, turn: Turn) -> None:
        desk = turn.desk(living_nation(turn, self.country))
        nation, allies = desk.nation, [friend.id for friend in _friends(turn, desk, self.to)]
        held = {contact.id for contact in nation.contacts if not contact.source}
        for other in turn.world.living:
            if (other.id in allies) != (other.id in nation.sharing):
                turn.tell(SharingChanged(other.id, desk.country.name, other.id in allies))
                for track in _tracks(turn, nation) if other.id in allies else []:
                    if track.contact in held:
                        _hand_over(turn, track, other)
        nation.sharing = allies


def _friends(turn: Turn, desk: Desk, ids: list[int]) -> list[Nation]:
    return [turn.world.nation(desk.rival(id, "to").id) for id in sorted(set(ids))]


def _tracks(turn: Turn, nation: Nation) -> list[Track]:
    return [track for track in turn.world.secrets.tracks if track.country == nation.id]


def _hand_over(turn: Turn, track: Track, friend: Nation) -> None:
    craft = get(turn.world.hive.craft, track.craft)
    known = contact_for(turn, friend, craft)
    contact = record(turn, friend, craft, _copy(turn, track, craft, friend, bool(known)))
    if known:
        sender = turn.board.country(track.country).name
        turn.tell(Confirmed(friend.id, sender, contact.name, about=contact.id))
    else:
        report(turn, friend, contact)


def _copy(turn: Turn, track: Track, craft: Craft, friend: Nation, known: bool) -> Track:
    theirs = open_track(turn, friend, craft)
    theirs.detail = max(theirs.detail, track.detail)
    if not known:
        theirs.seen_week, theirs.source = track.seen_week, track.country
    return theirs


def pass_on_sightings(turn: Turn) -> None:
    """Only a country's own: what it was told goes no further unless it forwards that too."""
    secrets, living = turn.world.secrets, turn.world.living
    fresh = [track for track in secrets.tracks if track.seen_week == turn.week and not track.source]
    for track in sorted(fresh, key=lambda each: (each.country, each.contact)):
        craft, sharing = (
            get(turn.world.hive.craft, track.craft),
            turn.world.nation(track.country).sharing,
        )
        for friend in [nation for nation in living if nation.id in sharing]:
            theirs = secrets.track(friend.id, craft.id)
            _copy(turn, track, craft, friend, theirs is not None and theirs.seen_week == turn.week)
