"""Passing contacts to other countries: one at a time, or every sighting until further notice.

A contact that was passed on can be acted on, but is not the country's own sighting: it moves no
morale, so nobody can be harmed by being told. It is a copy of what the sender saw, and is kept up
to date only while somebody who sees the craft is sharing.
"""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.common.refusal import Refusal
from app.common.words import listing
from app.engine.acts import Act, living_nation
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.orders import Id
from app.engine.procedures.handover import copy_track, hand_over
from app.engine.procedures.tracking import open_track, shared_with
from app.engine.resolution import Resolution
from app.engine.state.nation import Nation

Countries = Annotated[list[Id], Field(max_length=100)]


@dataclass(frozen=True)
class Forwarded(Event):
    kind = "sharing"
    contact: str
    countries: list[str]

    def text(self) -> str:
        return f"{self.contact} was forwarded to {listing(self.countries)}."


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

    def apply(self, res: Resolution) -> None:
        desk = res.desk(living_nation(res, self.country))
        contact, friends = desk.contact(self.contact), _friends(res, desk, self.to)
        if not friends:
            raise Refusal("Choose at least one country.", "to")
        friends = [friend for friend in friends if friend.id not in contact.forwarded]
        if not friends:
            raise Refusal("They have had this sighting from you already.", "to")
        contact.forwarded += [friend.id for friend in friends]
        for friend in friends:
            hand_over(res, desk.nation, contact, friend)
        names = [res.board.country(friend.id).name for friend in friends]
        res.tell(Forwarded(self.country, contact.name, names, about=contact.id))


class Share(Act):
    """Replaces the list. A new ally gets today's sightings at once."""

    country: Id
    to: Countries = []

    def apply(self, res: Resolution) -> None:
        desk = res.desk(living_nation(res, self.country))
        nation, allies = desk.nation, [friend.id for friend in _friends(res, desk, self.to)]
        own = [contact for contact in nation.contacts if not contact.source]
        for other in res.world.living:
            if (other.id in allies) != (other.id in nation.sharing):
                res.tell(SharingChanged(other.id, desk.country.name, other.id in allies))
                for contact in own if other.id in allies else []:
                    hand_over(res, nation, contact, other)
        nation.sharing = allies


def _friends(res: Resolution, desk: Desk, ids: list[int]) -> list[Nation]:
    return [res.world.nation(desk.rival(id, "to").id) for id in sorted(set(ids))]


def pass_on_sightings(res: Resolution) -> None:
    """Only a country's own: what it was told goes no further unless it forwards that too."""
    secrets, living = res.world.secrets, res.world.living
    fresh = [track for track in secrets.tracks if track.seen_week == res.week and not track.source]
    for track in sorted(fresh, key=lambda each: (each.country, each.contact)):
        sharing = shared_with(res, track)
        for friend in [nation for nation in living if nation.id in sharing]:
            theirs = open_track(res, friend, track.craft)
            copy_track(track, theirs, news=theirs.seen_week != res.week)
