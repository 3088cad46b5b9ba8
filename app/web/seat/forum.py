"""A report, a week or a sheet, as text to paste into a forum."""

import re
from typing import Annotated

from fastapi import HTTPException
from pydantic import BaseModel, Field

from app.common.words import signed
from app.store.checkpoints import last_of_turn
from app.store.sheets import StoredLine, load_sheets
from app.web.core.access import SeatContext, seat_page
from app.web.core.page import Template
from app.web.seat.reports import told

page = seat_page("copy", "country", "alien")

Number = Annotated[int, Field(ge=0, le=10**6)]


class Wanted(BaseModel):
    week: Number = 0
    report: Number = 0  # its place in its week, or 0 for all
    sheet: Number = 0  # a turn


def as_markdown(title: str, items: list[str]) -> str:
    def plain(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>#|~&@])", r"\\\1", text)

    bullets = ["- " + plain(item).replace("\n", "  \n  ") for item in items]
    return "\n".join([f"**{plain(title)}**", "", *bullets])


def as_bbcode(title: str, items: list[str]) -> str:
    def plain(text: str) -> str:
        """BBCode has no escape that every forum knows, so a bracket becomes its look-alike."""
        return text.replace("[", "［").replace("]", "］")

    bullets = [f"[*]{plain(item)}" for item in items]
    return "\n".join([f"[b]{plain(title)}[/b]", "[list]", *bullets, "[/list]"])


@page.view
def copy(ctx: SeatContext) -> Template:
    wanted = ctx.read_query(Wanted)
    week, sheet = wanted.week or ctx.checkpoint.week, wanted.sheet
    what, items = _sheet(ctx, sheet) if sheet else _reports(ctx, week, wanted.report)
    title = f"{ctx.campaign.name}, {ctx.seat.name}: {what}"
    texts = {"BBCode": as_bbcode(title, items), "Markdown": as_markdown(title, items)}
    return Template("seat/copy.html", what=what, texts=texts, back="orders" if sheet else "reports")


def _reports(ctx: SeatContext, week: int, only: int) -> tuple[str, list[str]]:
    found = enumerate(told(ctx, range(week, week + 1)), 1)
    return f"week {week}", [report.text for number, report in found if only in (0, number)]


def _sheet(ctx: SeatContext, turn: int) -> tuple[str, list[str]]:
    db, campaign, seat = ctx.db, ctx.campaign, ctx.seat.number
    then, sheet = last_of_turn(db, campaign, turn), load_sheets(db, campaign, turn, seat).get(seat)
    if then is None or sheet is None:
        raise HTTPException(404)
    items = [_line(row) for row in sheet.rows]
    return f"orders for week {then.week}, {then.phase.title()}", items or ["No orders."]


def _line(row: StoredLine) -> str:
    if row.refused:
        return f"Skipped: {row.words}"
    return f"{row.words} ({signed(-row.cost)})" if row.cost else row.words
