"""Putting one country's contact on another's map."""

from dataclasses import dataclass

from app.engine.events import Event
from app.engine.procedures.tracking import file_contact, open_track, report
from app.engine.resolution import Resolution
from app.engine.state.affairs import Contact
from app.engine.state.nation import Nation, find
from app.engine.state.secrets import Track

APPEARANCE = ("size", "craft", "mission", "raw_low", "raw_high")


@dataclass(frozen=True)
class Confirmed(Event):
    kind = "sharing"
    sender: str
    contact: str

    def text(self) -> str:
        return f"{self.sender} has sent us a report of what we know as {self.contact}."


def hand_over(res: Resolution, sender: Nation, contact: Contact, friend: Nation) -> int:
    """From the sender's record, since more may be true of the craft by now. Gives its number."""
    tracks, name = res.world.secrets.tracks, res.board.country(sender.id).name
    track = next(t for t in tracks if (t.country, t.contact) == (sender.id, contact.id))
    theirs = open_track(res, friend, track.craft)
    known = find(friend.contacts, theirs.contact)
    fresher = not track.source or track.seen_week > theirs.seen_week
    news = known is None or (bool(theirs.source) and fresher)
    copy_track(track, theirs, news)
    copy = contact.but(id=theirs.contact, source=name, species=None, forwarded=[])
    if known is None:
        file_contact(friend, copy)
        report(res, friend, copy)
    else:
        file_contact(friend, _merged(copy, known) if news else _merged(known, copy))
        res.tell(Confirmed(friend.id, name, known.name, about=known.id))
    return theirs.contact


def _merged(newer: Contact, other: Contact) -> Contact:
    """With whatever only the other record knows of the craft's type and mission."""
    if other.size != newer.size:  # one has seen through a decoy
        true = min(newer, other, key=lambda each: each.raw_high)
        return newer.but(**{name: getattr(true, name) for name in APPEARANCE})
    if other.craft and other.status == newer.status:
        newer = newer.but(raw_low=other.raw_low, raw_high=other.raw_high)
    return newer.but(craft=newer.craft or other.craft, mission=newer.mission or other.mission)


def copy_track(track: Track, theirs: Track, news: bool) -> None:
    theirs.detail = max(theirs.detail, track.detail)
    theirs.unmasked |= track.unmasked
    if news:
        theirs.seen_week, theirs.source = track.seen_week, track.country
