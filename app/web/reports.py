"""A seat's reports."""

from itertools import groupby
from typing import Any

from fastapi import APIRouter

from app.store.reports import load_reports
from app.web.desk_pages import Page, desk_page
from app.web.sitting import Sitting

router = APIRouter()

WEEKS_A_PAGE = 4


@desk_page(router, "seat/reports.html", "country", "alien")
def reports(page: Page[Any]) -> dict[str, Any]:
    return archive(page.sitting)


def archive(sitting: Sitting, weeks_a_page: int = WEEKS_A_PAGE) -> dict[str, Any]:
    """One week if the address names it, one kind through the whole war, or the latest weeks."""
    query, now = sitting.visit.request.query_params, sitting.checkpoint
    week = next((n for n in range(1, now.week + 1) if str(n) == query.get("week")), None)
    kind = query.get("kind", "")
    first = week or (1 if kind else max(1, now.week - weeks_a_page + 1))
    weeks = range(first, (week or now.week) + 1)
    found = load_reports(sitting.db, sitting.campaign, sitting.seat.number, weeks)
    shown = [r for r in found if r.checkpoint_id <= now.id and kind in ("", r.kind)]
    by_week = [(number, list(each)) for number, each in groupby(shown, lambda r: r.week)]
    return {"by_week": by_week[::-1], "week": week, "kind": kind, "earlier": first - 1}
