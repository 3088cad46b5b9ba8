"""Sheets belong to a turn, so a change to the world within a phase keeps them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlmodel import Session, col, delete, select

from app.engine.orders import Order
from app.engine.seats import Seat
from app.engine.sheets import Line, parse
from app.store.database import insert_rows
from app.store.tables import Campaign, Checkpoint, OrderRow, SheetRow, now


@dataclass(frozen=True)
class Sheet:
    ready: bool
    author: str
    rows: list[OrderRow]

    @property
    def orders(self) -> list[Order]:
        return [parse(row.given) for row in self.rows]


def as_given(order: Order) -> dict[str, Any]:
    return {"kind": order.kind} | order.model_dump(mode="json", exclude_unset=True)


def load_sheets(
    db: Session, campaign: Campaign, turn: int, seat: Seat | None = None
) -> dict[Seat, Sheet]:
    """Every seat's, or one seat's."""
    key = {"campaign_id": campaign.id, "turn": turn} | ({} if seat is None else {"seat": seat})
    fresh = {"populate_existing": True}
    found = db.exec(select(SheetRow).filter_by(**key).execution_options(**fresh))
    sheets = {row.seat: Sheet(row.ready, row.author, []) for row in found}
    orders = select(OrderRow).filter_by(**key).order_by(col(OrderRow.position))
    for row in db.exec(orders.execution_options(**fresh)):
        if row.seat in sheets:  # a sheet may be saved between the two reads
            sheets[row.seat].rows.append(row)
    return sheets


def save_sheet(
    db: Session, campaign: Campaign, seat: Seat, lines: Sequence[Line], ready: bool, author: str
) -> None:
    key = {"campaign_id": campaign.id, "turn": campaign.turn, "seat": seat}
    for table in (OrderRow, SheetRow):
        db.exec(delete(table).filter_by(**key))
    insert_rows(db, SheetRow, [key | {"ready": ready, "author": author, "saved_at": now()}])
    insert_rows(db, OrderRow, [key | _row(n, line) for n, line in enumerate(lines)])


def _row(position: int, line: Line) -> dict[str, Any]:
    return {
        "position": position,
        "given": as_given(line.order),
        "words": line.words,
        "cost": line.cost,
        "refused": line.refusal is not None,
    }


def past_sheets(db: Session, before: Checkpoint, seat: Seat) -> list[tuple[Checkpoint, Sheet]]:
    """A seat's sheets as they were played, newest first, each with its phase."""
    key = {"campaign_id": before.campaign_id, "seat": seat}
    earlier = select(SheetRow).filter_by(**key).where(SheetRow.turn < before.turn)
    sheets = {row.turn: Sheet(row.ready, row.author, []) for row in db.exec(earlier)}
    orders = select(OrderRow).filter_by(**key).where(OrderRow.turn < before.turn)
    for row in db.exec(orders.order_by(col(OrderRow.position))):
        sheets[row.turn].rows.append(row)
    checkpoints = db.exec(select(Checkpoint).filter_by(campaign_id=before.campaign_id))
    phases = {checkpoint.turn: checkpoint for checkpoint in checkpoints}
    return [(phases[turn], sheets[turn]) for turn in sorted(sheets, reverse=True)]
