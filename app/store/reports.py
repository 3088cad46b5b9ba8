"""Reports are stored with their text, and rolls with their key."""

from typing import Any

from sqlmodel import Session, col, func, select

from app.engine.seats import EVERYONE, GM, Seat
from app.engine.turn import Outcome
from app.store.database import insert_rows
from app.store.tables import Campaign, Checkpoint, Report, RollRow


def save_reports(db: Session, checkpoint: Checkpoint, outcome: Outcome) -> None:
    key: dict[str, object] = {"checkpoint_id": checkpoint.id, "campaign_id": checkpoint.campaign_id}
    reports = [
        key
        | {"seat": event.to, "week": week, "kind": event.kind, "text": event.text()}
        | {"hex": event.hex, "contact": event.about}
        for week, event in outcome.events
    ]
    rolls = [dict(r, checkpoint_id=checkpoint.id, position=n) for n, r in enumerate(outcome.rolls)]
    insert_rows(db, Report, reports)
    insert_rows(db, RollRow, rolls)


def load_reports(db: Session, campaign: Campaign, seat: Seat, weeks: range) -> list[Report]:
    """Oldest first. The GM gets everyone's."""
    found = select(Report).where(
        Report.campaign_id == campaign.id, col(Report.week).between(weeks.start, weeks.stop - 1)
    )
    if seat != GM:
        found = found.where(col(Report.seat).in_([seat, EVERYONE]))
    return list(db.exec(found.order_by(col(Report.id))))


def load_rolls(db: Session, campaign: Campaign, week: int) -> list[RollRow]:
    found = select(RollRow).join(Checkpoint).where(Checkpoint.campaign_id == campaign.id)
    found = found.where(col(RollRow.key).startswith(f"{week}:"))
    return list(db.exec(found.order_by(col(RollRow.checkpoint_id), col(RollRow.position))))


def load_news(db: Session, at: Checkpoint, seat: Seat) -> list[Report]:
    """What a seat has been told since the phase before this one closed."""
    found = select(Report).join(Checkpoint).where(col(Report.seat).in_([seat, EVERYONE]))
    found = found.where(Checkpoint.campaign_id == at.campaign_id, Checkpoint.turn == at.turn)
    return list(db.exec(found.order_by(col(Report.id))))


def report_index(
    db: Session, at: Checkpoint, seat: Seat, read_to: int | None
) -> tuple[list[str], int | None]:
    """The kinds of report that a seat has had, and the week of the first that it has not read."""
    own: list[Any] = [Report.campaign_id == at.campaign_id, Report.checkpoint_id <= at.id]
    if seat != GM:
        own.append(col(Report.seat).in_([seat, EVERYONE]))
    kinds = sorted(db.exec(select(Report.kind).where(*own).distinct()))
    if read_to is None:
        return kinds, None
    return kinds, db.exec(select(func.min(Report.week)).where(*own, Report.id > read_to)).one()
