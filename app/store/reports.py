"""Reports are stored with their text, and rolls with their key."""

from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import BindParameter, ColumnElement, Integer, Select, bindparam, literal
from sqlmodel import Session, col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from app.engine.seats import EVERYONE, GM, PRESS, SeatNumber
from app.engine.state.board import BATTLES, ORDERS
from app.engine.turn import Outcome
from app.store.database import insert_rows
from app.store.tables.campaigns import Campaign, Checkpoint, Report, RollRow

LASTING = "announcement"  # of a pause, a handover or a rollback, which no rollback takes back


def save_reports(db: Session, checkpoint: Checkpoint, outcome: Outcome) -> None:
    key: dict[str, object] = {"checkpoint_id": checkpoint.id, "campaign_id": checkpoint.campaign_id}
    reports = [
        key
        | {"seat": event.to, "week": week, "kind": event.kind, "text": event.text()}
        | {"hex": event.hex, "contact": event.about, "facts": event.facts()}
        for week, event in outcome.events
    ]
    rolls = [
        roll.as_dict() | {"checkpoint_id": checkpoint.id, "position": position}
        for position, roll in enumerate(outcome.rolls)
    ]
    insert_rows(db, Report, reports)
    insert_rows(db, RollRow, rolls)


def announce(
    db: Session, at: Checkpoint, seat: SeatNumber, kind: str, text: str, week: int = 0
) -> None:
    """A report that comes from the GM, not from the engine."""
    key: dict[str, Any] = {"campaign_id": at.campaign_id, "checkpoint_id": at.id}
    db.add(Report(seat=seat, week=week or at.week, kind=kind, text=text, **key))


def readable(campaign_id: int | BindParameter[int], seat: SeatNumber) -> SelectOfScalar[Report]:
    """All that a seat has been told and no rollback has taken back. The GM gets everyone's."""
    return _standing(campaign_id).where(
        Report.seat != PRESS if seat == GM else _told_to(literal(seat))
    )


def _standing(campaign_id: int | BindParameter[int]) -> SelectOfScalar[Report]:
    found = select(Report).join(Checkpoint).where(~col(Checkpoint.undone))
    return found.where(Report.campaign_id == campaign_id).order_by(col(Report.id))


def _told_to(seat: BindParameter[int]) -> ColumnElement[bool]:
    """Spelt out, since a plain list has the query's text written afresh at every run."""
    return col(Report.seat).in_([seat, literal(EVERYONE)])


def load_reports(db: Session, campaign: Campaign, seat: SeatNumber, weeks: range) -> list[Report]:
    within = col(Report.week).between(weeks.start, weeks.stop - 1)
    return list(db.exec(readable(campaign.id, seat).where(within)))


def last_report(db: Session, campaign: Campaign, seat: SeatNumber) -> int:
    """Its id, or 0."""
    told = readable(campaign.id, seat).order_by(None).subquery()
    return db.exec(select(func.max(told.c.id))).one() or 0


class News(NamedTuple):
    """As much of a report as a page shows."""

    id: int
    seat: SeatNumber
    kind: str
    text: str
    hex: str | None
    contact: int | None
    facts: dict[str, Any] | None


def load_news(db: Session, at: Checkpoint, seat: SeatNumber) -> list[News]:
    """What a seat has been told since the phase before this one closed.

    With one deadline most players pass over Battles, so Orders repeats what it opened with.
    """
    key = {"campaign": at.campaign_id, "week": at.week, "phase": at.phase, "last": at.id}
    key |= {"seat": seat, "passed": BATTLES if at.one_deadline and at.phase == ORDERS else ""}
    return [News._make(row) for row in db.connection().execute(_news(), key).all()]


@cache
def _news() -> Select[Any]:
    week = bindparam("week", type_=Integer)
    found = _standing(bindparam("campaign")).where(
        (col(Checkpoint.week) == week) & (col(Checkpoint.phase) == bindparam("phase"))
        | (col(Checkpoint.week) == week - 1) & (col(Checkpoint.phase) == bindparam("passed")),
        col(Checkpoint.id) <= bindparam("last"),
        col(Report.week) >= week - 1,
        _told_to(bindparam("seat")),
    )
    return found.with_only_columns(*(getattr(Report, name) for name in News._fields))


def report_index(
    db: Session, at: Checkpoint, seat: SeatNumber, read_to: int | None
) -> tuple[list[str], int | None]:
    """The kinds of report that a seat has had, and the week of the first that it has not read."""
    own = readable(at.campaign_id, seat).where(Checkpoint.id <= at.id).order_by(None).subquery()
    kinds = sorted(db.exec(select(own.c.kind).distinct()))
    if read_to is None:
        return kinds, None
    return kinds, db.exec(select(func.min(own.c.week)).where(own.c.id > read_to)).one()


def reports_by_week(db: Session, at: Checkpoint, seat: SeatNumber, kind: str) -> dict[int, int]:
    """How many a seat had in each week: of one kind, or of any if that is empty."""
    found = readable(at.campaign_id, seat).where(Checkpoint.id <= at.id).order_by(None)
    own = (found.where(Report.kind == kind) if kind else found).subquery()
    return dict(db.exec(select(own.c.week, func.count()).group_by(own.c.week)).all())


def load_rulings(db: Session, campaign: Campaign) -> list[tuple[Report, bool]]:
    """All that the GM has done, each with whether a rollback has undone it."""
    found = select(Report, Checkpoint.undone).join(Checkpoint).order_by(col(Report.id))
    found = found.where(
        Report.campaign_id == campaign.id, col(Report.kind).in_(["ruling", LASTING])
    )
    return [(report, undone) for report, undone in db.exec(found) if report.seat in (GM, EVERYONE)]


def load_rolls(db: Session, campaign: Campaign, week: int) -> list[RollRow]:
    found = select(RollRow).join(Checkpoint).where(Checkpoint.campaign_id == campaign.id)
    found = found.where(col(RollRow.key).startswith(f"{week}:"), ~col(Checkpoint.undone))
    return list(db.exec(found.order_by(col(RollRow.checkpoint_id), col(RollRow.position))))
