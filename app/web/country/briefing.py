"""A country's first page: the map, and beside it the news or whatever is chosen on the map."""

from dataclasses import replace
from functools import partial
from typing import Any

from app.campaigns.turns.amend import amend_campaign
from app.common.words import whole
from app.engine.desk import Desk
from app.engine.rules.sharing import Forward
from app.engine.state.affairs import FLYING, LANDED, OUTPOST, WRECK, Contact
from app.engine.state.nation import Nation
from app.store.reports import load_news
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.forms import Fields, validate
from app.web.core.page import Tab, Template
from app.web.country.attention import attention
from app.web.country.contact_panel import ContactPanel
from app.web.country.deals import AT_ONCE, calls_on
from app.web.country.hex_panel import HexPanel
from app.web.country.phase import ordering, phase_help
from app.web.map.overlay import Chart, country_chart, land
from app.web.map.playback import shots_of
from app.web.map.selection import chosen, chosen_hex
from app.web.seat.dilemmas import waiting

page = desk_page("briefing", "country", tab=Tab("Briefing", "map", 10))
page.actions["at_once"] = AT_ONCE

WHERE = {FLYING: "In the air over", LANDED: "Landed at", WRECK: "Wrecked at", OUTPOST: "At"}
NEWCOMERS_WEEKS = 2


@page.view
def briefing(ctx: DeskContext[Desk]) -> Template:
    view = "world" if ctx.query.get("view") == "world" else None
    contact = chosen(ctx.desk.nation.contacts, ctx.query, "contact")
    hex = contact.hex if contact else chosen_hex(ctx.desk.board, ctx.query)
    chart = ctx.cached("chart", view, caller=partial(_chart, ctx, view))
    if contact:
        panel: dict[str, Any] = {"panel": ContactPanel(ctx, contact), **calls_on(ctx, contact)}
    else:
        panel = {"panel": HexPanel(ctx, hex)} if hex else _news(ctx)
    return Template(
        "country/briefing.html",
        chart=replace(chart, selected=hex),
        cached_map=partial(ctx.cached, "map", view, hex),
        contact=contact,
        hex=hex,
        ordering=ordering(ctx),
        **panel,
    )


@page.action(Fields, notice="forwarded")
def forward(ctx: DeskContext[Desk], form: Fields) -> None:
    """It takes effect at once, without waiting for the phase to end."""
    act = validate(Forward, form.root | {"country": ctx.seat.number})
    amend_campaign(ctx.db, ctx.campaign, ctx.turn, act, ctx.seat.number)


def _chart(ctx: DeskContext[Desk], view: str | None) -> Chart:
    chart = country_chart(ctx.desk, partial(ctx.url, view=view))
    if view == "world":
        chart.focus, chart.whole_world = land(ctx.desk.board), True
    return chart


def _news(ctx: DeskContext[Desk]) -> dict[str, Any]:
    news = load_news(ctx.db, ctx.checkpoint, ctx.seat.number)
    return {
        "attention": attention(ctx),
        "news": news,
        "shots_of": shots_of,
        "dilemmas": waiting(ctx),
        "cached_news": partial(ctx.cached, "news", *(each.id for each in news), any_sheet=True),
        "nation": ctx.opening.nation,
        "changes": _changes(ctx.opening.nation),
        "phase_help": phase_help(ctx.desk.board),
        "newcomer": ctx.desk.week <= NEWCOMERS_WEEKS,
        "sighting": partial(_sighting, ctx.desk),
    }


def _changes(nation: Nation) -> dict[str, float]:
    """Since the books were last opened."""
    return {
        "funds": round(sum(entry.rus for entry in nation.ledger), 2),
        "morale": whole(nation.morale) - whole(nation.last_morale),
        "population": whole(nation.population) - whole(nation.last_population),
    }


def _sighting(desk: Desk, contact: Contact) -> tuple[str, str]:
    """What it is, and where."""
    what = OUTPOST if contact.status == OUTPOST else contact.craft or f"{contact.size} craft"
    source = f" · from {contact.source}" if contact.source else ""
    return what, f"{WHERE[contact.status]} {desk.board.place(contact.hex)}{source}"
