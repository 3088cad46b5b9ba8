"""The three answers of `GET /desk`. A player's is made from their desk alone, never the world."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from app.campaigns.seats.seats import role
from app.engine import desk as engine
from app.engine.state.world import World
from app.store.sheets import Sheet
from app.store.tables.campaigns import Seat
from app.web.api.answers.base import Answer
from app.web.api.answers.board import Public, public_of
from app.web.api.answers.hive import Hive, hive_of
from app.web.api.answers.hive_catalogue import HiveCatalogue, hive_catalogue_of
from app.web.api.answers.nation import Nation, nation_of
from app.web.api.answers.world import Dilemma, dilemmas_of


class Heading(Answer):
    campaign: str
    paused: bool
    deadline_at: datetime | None
    length: str
    last_week: int


class CountryDesk(Nation, Public, Heading):
    role: Literal["country"]


class AlienDesk(Public, Heading):
    role: Literal["alien"]
    dilemmas: list[Dilemma]
    hive: Hive
    catalogue: HiveCatalogue


class SeatStatus(Answer):
    """Whether the seat has saved a sheet for this phase, and marked it ready."""

    seat: int
    role: str
    name: str
    saved: bool
    ready: bool


class GmDesk(Public, Heading):
    role: Literal["gm"]
    hive: Hive
    catalogue: HiveCatalogue
    nations: list[Nation]
    seats: list[SeatStatus]


AnyDesk = Annotated[CountryDesk | AlienDesk | GmDesk, Field(discriminator="role")]


def player_desk(heading: Heading, desk: engine.Desk | engine.AlienDesk) -> CountryDesk | AlienDesk:
    shared = dict(heading) | dict(public_of(desk.board))
    if isinstance(desk, engine.Desk):
        return CountryDesk(role="country", **shared, **dict(nation_of(desk)))
    return AlienDesk(
        role="alien",
        **shared,
        dilemmas=dilemmas_of(desk),
        hive=hive_of(desk),
        catalogue=hive_catalogue_of(desk),
    )


def gm_desk(
    heading: Heading, world: World, seats: list[Seat], sheets: Mapping[int, Sheet]
) -> GmDesk:
    rules, board = world.rules, world.board
    alien = engine.alien_desk(rules, board, world.hive)
    return GmDesk(
        role="gm",
        **dict(heading),
        **dict(public_of(board)),
        hive=hive_of(alien),
        catalogue=hive_catalogue_of(alien),
        nations=[nation_of(engine.country_desk(rules, board, each)) for each in world.nations],
        seats=[_status(seat, sheets.get(seat.number)) for seat in seats],
    )


def _status(seat: Seat, sheet: Sheet | None) -> SeatStatus:
    return SeatStatus(
        seat=seat.number,
        role=role(seat),
        name=seat.name,
        saved=sheet is not None,
        ready=sheet is not None and sheet.ready,
    )
