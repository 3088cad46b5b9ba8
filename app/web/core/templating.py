"""Templates, and the few functions that they may call."""

import hashlib
import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from app.campaigns.schedule.timetable import local_time
from app.common import words
from app.engine.formulas import money
from app.engine.state.nation import at
from app.settings import bundled
from app.tactical import brief
from app.tactical.systems import SYSTEMS
from app.web.battles import system_words
from app.web.core.status import Status
from app.web.map import terrain
from app.web.seat.news import may_hold_dice, sort_news
from app.web.seat.sheet_bar import SheetBar

STATIC = Path(__file__).parents[1] / "static"


@cache
def static(name: str) -> str:
    """Its address changes with its content, so browsers may keep it."""
    return f"/static/{name}?v={hashlib.sha256((STATIC / name).read_bytes()).hexdigest()[:8]}"


# No raw HTML, and no images: a page asks nothing of another host.
_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True})
_markdown.enable("strikethrough").disable(["image", "heading", "lheading"])


def markdown(text: str) -> Markup:
    return Markup(_markdown.render(text))


def dice(line: str) -> Markup:
    """A report's line, with its dice drawn as dice."""

    def drawn(roll: re.Match[str]) -> str:
        return re.sub(r"(\d+),?", r'<b class="die">\1</b>', roll[0])

    return Markup(re.sub(r"\b(?:rolled|ranked) \d+(?:, \d+)*", drawn, str(escape(line))))


templates = Environment(
    loader=FileSystemLoader(bundled("templates")),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals |= {"static": static, "at": at, "money": money, "terrain": terrain}
templates.globals |= {"local_time": local_time, "SYSTEMS": SYSTEMS, "frame": brief}
templates.globals["system_words"] = system_words
templates.filters |= {
    "figure": words.figure,
    "signed": words.signed,
    "plural": words.plural,
    "rus": words.rus,
    "listing": words.listing,
    "whole": words.whole,
    "markdown": markdown,
    "labelled": lambda kind, desk: desk.catalogue.label(kind),
    "country": lambda id, board: board.country(id).name,
    "dice": dice,
    "may_hold_dice": may_hold_dice,
    "sort_news": sort_news,
    "sheet_bar": SheetBar,
    "status": Status,
    "salvage": words.salvage,
    "percent": "{:.0%}".format,
    "options": lambda named: [(each.id, each.name) for each in named],
    "keyed": lambda labelled: [(key, each.label) for key, each in labelled.items()],
}
