"""The overview's lists: how each seat stands, and who sees each craft."""

from dataclasses import dataclass

from app.campaigns.seats.absence import in_care
from app.common.words import plural, rus, whole
from app.engine.seats import ALIEN
from app.engine.state.board import ORDERS, OVER
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import find
from app.engine.state.world import World
from app.store.sheets import Sheet
from app.store.tables.campaigns import Campaign, Seat


@dataclass(frozen=True)
class Readiness:
    label: str
    tone: str = ""
    awaited: bool = False
    turmoil: bool = False  # if the phase ended now


@dataclass(frozen=True)
class SeatRow:
    seat: Seat
    player: str
    figures: str
    readiness: Readiness


def seat_row(
    world: World, campaign: Campaign, seat: Seat, sheet: Sheet | None, player: str
) -> SeatRow:
    return SeatRow(
        seat, player, _figures(world, seat.number), _readiness(world, campaign, seat, sheet)
    )


def _figures(world: World, seat: int) -> str:
    if seat == ALIEN:
        return f"{world.hive.whole_ap} AP"
    nation = world.nation(seat)
    morale, population = whole(nation.morale), whole(nation.population)
    return f"{rus(nation.funds)} · morale {morale} · population {population}"


def _readiness(world: World, campaign: Campaign, seat: Seat, sheet: Sheet | None) -> Readiness:
    is_country, phase = seat.number != ALIEN, world.board.phase
    if is_country and world.board.country(seat.number).fallen:
        return Readiness("Fallen")
    if phase == OVER:
        return Readiness("")
    if sheet and sheet.ready:
        return Readiness("Ready", "good")
    if sheet:
        return Readiness(f"{plural(len(sheet.rows), 'order')}, not ready", "warn", awaited=True)
    if seat.bot:
        return Readiness("Bot")
    if in_care(campaign, seat, world.board.week):
        return Readiness("Caretaker")
    return Readiness("No sheet", "bad", awaited=True, turmoil=is_country and phase == ORDERS)


def sightings(world: World) -> list[tuple[Craft, list[str]]]:
    """Each craft that is out, with those who see it and their name for it."""
    return [(craft, _seen_by(world, craft)) for craft in world.hive.craft if craft.status != GONE]


def _seen_by(world: World, craft: Craft) -> list[str]:
    return [
        f"{world.board.country(track.country).name} (Contact {track.contact})"
        for track in world.secrets.tracks
        if track.craft == craft.id and find(world.nation(track.country).contacts, track.contact)
    ]
