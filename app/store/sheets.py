"""Sheets belong to a turn, so a change to the world within a phase keeps them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, and_, col, delete, select

from app.engine.orders import Order
from app.engine.seats import SeatNumber
from app.engine.sheets import Line, Unreadable, recall
from app.store.clock import now
from app.store.database import insert_rows
from app.store.history import played_phases
from app.store.tables.campaigns import Campaign, Checkpoint, OfSheet, OrderRow, SheetRow


class StoredLine(NamedTuple):
    """An `OrderRow` without its sheet's key. Every page reads them, and tuples are quick."""

    number: int
    given: dict[str, Any]
    words: str
    cost: float
    refused: bool
    standing: bool


_LINE = [getattr(OrderRow, name) for name in StoredLine._fields]


@dataclass
class Sheet:
    ready: bool = False
    author: str = "player"
    last_number: int = 0
    rows: list[StoredLine] = field(default_factory=list)
    cleared: list[dict[str, Any]] | None = None

    @property
    def numbered(self) -> dict[int, Order]:
        return {row.number: recall(row.given) for row in self.rows if not row.standing}

    @property
    def numbers(self) -> list[int]:
        return [row.number for row in self.rows]

    @property
    def orders(self) -> list[Order]:
        return list(self.numbered.values())

    def next_number(self) -> int:
        self.last_number += 1
        return self.last_number


def as_given(order: Order) -> dict[str, Any]:
    if isinstance(order, Unreadable):
        return order.given
    return {"kind": order.kind} | order.model_dump(mode="json", exclude_unset=True)


def load_sheets(
    db: Session, campaign: Campaign, turn: int, seat: SeatNumber | None = None
) -> dict[SeatNumber, Sheet]:
    """Every seat's, or one seat's."""
    key = {"campaign_id": campaign.id, "turn": turn} | ({} if seat is None else {"seat": seat})
    sheets: dict[SeatNumber, Sheet] = {}
    db.flush()  # the query goes round the session, which may hold a new sheet
    found = db.connection().execute(_lines(*key), key).all()
    for whose, ready, author, last_number, cleared, *line in found:
        if whose not in sheets:
            sheets[whose] = Sheet(ready, author, last_number, cleared=cleared)
        if line[0] is not None:
            sheets[whose].rows.append(StoredLine._make(line))
    return sheets


@cache
def _lines(*key: str) -> Any:
    """Each order, beside its sheet's heading. Built once: that costs more than running it."""
    heading = SheetRow.seat, SheetRow.ready, SheetRow.author, SheetRow.last_number
    same = [getattr(OrderRow, name) == getattr(SheetRow, name) for name in OfSheet.model_fields]
    found = select(*heading).filter_by(**{name: bindparam(name) for name in key})
    lines: Any = found.add_columns(col(SheetRow.cleared), *_LINE).outerjoin(OrderRow, and_(*same))
    return lines.order_by(SheetRow.seat, OrderRow.number)


def is_ready(db: Session, campaign: Campaign, seat: SeatNumber) -> bool:
    key = {"campaign_id": campaign.id, "turn": campaign.turn, "seat": seat}
    return bool(db.exec(select(SheetRow.ready).filter_by(**key)).first())


def save_sheet(
    db: Session, campaign: Campaign, seat: SeatNumber, sheet: Sheet, lines: Mapping[int, Line]
) -> None:
    save_sheets(db, campaign, {seat: (sheet, lines)})


def save_sheets(
    db: Session, campaign: Campaign, sheets: Mapping[SeatNumber, tuple[Sheet, Mapping[int, Line]]]
) -> None:
    """In four statements however many there are, since every player waits for an advance."""
    turn = {"campaign_id": campaign.id, "turn": campaign.turn}
    for table in (OrderRow, SheetRow):
        db.exec(delete(table).filter_by(**turn).where(col(table.seat).in_(sheets)))
    headings, orders = [], []
    for seat, (sheet, lines) in sheets.items():
        key = turn | {"seat": seat}
        headings.append(key | _heading(sheet))
        orders += [key | _row(number, line) for number, line in lines.items()]
    insert_rows(db, SheetRow, headings)
    insert_rows(db, OrderRow, orders)


def _heading(sheet: Sheet) -> dict[str, Any]:
    heading = {"ready": sheet.ready, "author": sheet.author, "last_number": sheet.last_number}
    return heading | {"cleared": sheet.cleared, "saved_at": now()}


def _row(number: int, line: Line) -> dict[str, Any]:
    return {
        "number": number,
        "given": as_given(line.order),
        "words": line.words,
        "cost": line.cost,
        "refused": line.refusal is not None,
        "standing": line.standing,
    }


def past_sheets(
    db: Session, before: Checkpoint, seat: SeatNumber
) -> list[tuple[Checkpoint, Sheet]]:
    """A seat's sheets as they were played, newest first, each with its phase."""
    key = {"campaign_id": before.campaign_id, "seat": seat}
    earlier = select(SheetRow).filter_by(**key).where(SheetRow.turn < before.turn)
    sheets = {row.turn: Sheet(row.ready, row.author, row.last_number) for row in db.exec(earlier)}
    orders = select(OrderRow.turn, *_LINE).filter_by(**key).where(OrderRow.turn < before.turn)
    for turn, *line in db.exec(orders.order_by(col(OrderRow.number))):
        sheets[turn].rows.append(StoredLine._make(line))
    phases = [each for each in played_phases(db, before) if each.turn in sheets]
    return [(phase, sheets[phase.turn]) for phase in reversed(phases)]


def copy_sheet(db: Session, campaign: Campaign, seat: SeatNumber, sheet: Sheet) -> None:
    """Bring an earlier turn's sheet into this one, not yet ready."""
    key: dict[str, Any] = {"campaign_id": campaign.id, "turn": campaign.turn, "seat": seat}
    db.add(SheetRow(ready=False, author=sheet.author, last_number=sheet.last_number, **key))
    insert_rows(db, OrderRow, [row._asdict() | key for row in sheet.rows])
