"""What the preview shows of each seat."""

from dataclasses import dataclass
from typing import Any

from app.campaigns.turns.preview import Preview
from app.common.hexes import Hex
from app.engine.seats import ALIEN, GM
from app.engine.sheets import Line
from app.store.sheets import Sheet
from app.store.tables.campaigns import Seat


@dataclass(frozen=True)
class Draft:
    """A report that is not yet published."""

    kind: str
    hex: Hex | None
    text: str
    facts: dict[str, Any] | None


@dataclass(frozen=True)
class Change:
    label: str
    before: float
    after: float


@dataclass(frozen=True)
class SeatPreview:
    seat: Seat
    changes: list[Change]
    sheet: Sheet | None
    played: list[Line]
    told: list[Draft]

    @property
    def kinds(self) -> list[str]:
        return [report.kind for report in self.told]


def drafts(preview: Preview, seat: int) -> list[Draft]:
    return [
        Draft(e.kind, e.hex, e.text(), e.facts()) for _, e in preview.outcome.events if e.to == seat
    ]


def seat_previews(preview: Preview, seats: list[Seat]) -> list[SeatPreview]:
    """A fallen country is left out, unless it is to be told something."""
    fallen = {country.id for country in preview.before.board.countries if country.fallen}
    rows = [_seat_preview(preview, seat) for seat in seats if seat.number != GM]
    return [row for row in rows if row.told or row.seat.number not in fallen]


def _seat_preview(preview: Preview, seat: Seat) -> SeatPreview:
    number = seat.number
    sheet, played = preview.sheets.get(number), preview.outcome.played.get(number, [])
    return SeatPreview(seat, _changes(preview, number), sheet, played, drafts(preview, number))


def _changes(preview: Preview, seat: int) -> list[Change]:
    before, after = preview.before, preview.outcome.world
    if seat == ALIEN:
        return [Change("AP", before.hive.whole_ap, after.hive.whole_ap)]
    old, new = before.nation(seat), after.nation(seat)
    return [
        Change("Funds", old.funds, new.funds),
        Change("morale", old.morale, new.morale),
        Change("population", old.population, new.population),
    ]
