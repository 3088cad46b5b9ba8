"""Reading the paper, which is the same for every seat."""

from typing import NamedTuple

from sqlmodel import Session, and_, col, or_, select
from sqlmodel.sql.expression import SelectOfScalar

from app.engine.seats import EVERYONE, GM, PRESS
from app.store.tables.campaigns import Checkpoint, Report

FROM_THE_GM = "Our special correspondent writes, in week {week}"


class Story(NamedTuple):
    week: int
    kind: str  # "story", "piece", "narration" or "moods"
    headline: str
    text: str


def load_stories(db: Session, at: Checkpoint, week: int | None = None) -> list[Story]:
    """Of one week's edition, or of all. Narration for everyone is in the next week's."""
    narrated = and_(Report.seat == EVERYONE, Report.kind == "narration")
    found = _up_to(at).where(or_(Report.seat == PRESS, narrated))
    if week is not None:
        found = found.where(col(Report.week).between(week - 1, week))
    stories = sorted(map(_story, db.exec(found)), key=lambda s: (s.week, s.kind == "narration"))
    last = at.week + (at.winner is not None)
    return [each for each in stories if each.week <= last and week in (None, each.week)]


def _story(report: Report) -> Story:
    if report.seat == EVERYONE:
        return Story(
            report.week + 1, report.kind, FROM_THE_GM.format(week=report.week), report.text
        )
    headline, _, text = report.text.partition("\n")
    return Story(report.week, report.kind, headline, text)


class Origin(NamedTuple):
    week: int
    headline: str
    piece: str
    author: str


def load_backstories(db: Session, at: Checkpoint) -> list[Origin]:
    """They are secrets until the war is over."""
    found = db.exec(_up_to(at).where(Report.seat == GM, Report.kind == "backstory"))
    return [Origin(each.week, **each.facts) for each in found if each.facts]


def _up_to(at: Checkpoint) -> SelectOfScalar[Report]:
    found = select(Report).join(Checkpoint).where(Report.campaign_id == at.campaign_id)
    return found.where(~col(Checkpoint.undone), Checkpoint.id <= at.id).order_by(col(Report.id))
