"""The alien's first page: the map, and beside it the news or whatever is chosen on the map."""

import math
from collections.abc import Iterator

from app.engine.desk import AlienDesk
from app.engine.rules.flights import Recall
from app.engine.rules.sympathizers import Accept
from app.engine.state.board import BATTLES, ORDERS, REACTIONS
from app.store.reports import load_news
from app.web.alien.craft import craft_panel, craft_rows
from app.web.alien.evolution import choices
from app.web.alien.launch import hex_panel
from app.web.battles.alerts import open_battles
from app.web.core.desk import Alert, DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.page import Tab, Template
from app.web.map.overlay import Chart, alien_chart
from app.web.map.playback import flights_of, shots_of
from app.web.map.selection import chosen, chosen_hex
from app.web.seat.dilemmas import waiting

page = desk_page("hive", "alien", tab=Tab("Hive", "map", 10))


@page.view
def hive(ctx: DeskContext[AlienDesk]) -> Template:
    desk, chart = ctx.desk, alien_chart(ctx.desk, ctx.url)
    craft, hex = chosen(desk.hive.craft, ctx.query, "craft"), chosen_hex(desk.board, ctx.query)
    chart.selected = craft.hex if craft else hex
    if craft:
        return Template("alien/craft.html", chart=chart, craft=craft, panel=craft_panel(ctx, craft))
    if hex:
        return Template("alien/launch.html", chart=chart, hex=hex, panel=hex_panel(ctx, hex))
    return _news(ctx, chart)


def _news(ctx: DeskContext[AlienDesk], chart: Chart) -> Template:
    news, board = load_news(ctx.db, ctx.checkpoint, ctx.seat.number), ctx.desk.board
    just_flown = board.one_deadline or board.phase == REACTIONS
    return Template(
        "alien/news.html",
        chart=chart,
        attention=list(_attention(ctx)),
        news=news,
        shots=flights_of(ctx.opening.hive) * just_flown + shots_of(news),
        places=[hex for hex in chart.links if ctx.desk.board.owner(hex)],
        dilemmas=waiting(ctx),
        fleet=craft_rows(ctx.desk),
    )


def _attention(ctx: DeskContext[AlienDesk]) -> Iterator[Alert]:
    desk, url = ctx.desk, ctx.url
    errands = desk.catalogue.sympathy.errands
    if desk.board.phase == BATTLES:
        yield from open_battles(ctx)
    for pact in desk.hive.pacts:
        if not ctx.why_not(Accept(country=pact.country, errand=next(iter(errands)))):
            text = f"{desk.board.country(pact.country).name} offers to serve you."
            yield Alert(text, "Answer", url("pacts"), True)
    if desk.board.phase != ORDERS:
        return
    yield from choices(ctx)
    for craft in desk.hive.craft:
        if craft.hits and not ctx.why_not(Recall(craft=craft.id)):
            text = f"{craft.name} is damaged, and has been seen."
            yield Alert(text, "Change its flight", url(craft=craft.id) + "#panel")
    if desk.hive.ap >= min((kind.ap for kind in desk.catalogue.craft.values()), default=math.inf):
        morale = {c.id: desk.hive.readings[c.id - 1].morale for c in desk.board.living}
        weakest = desk.board.country(min(morale, key=morale.__getitem__))
        text = f"{desk.hive.whole_ap} AP are unspent."
        if morale[weakest.id] < max(morale.values()):
            text += f" {weakest.name} has the least morale."
        yield Alert(text, "Launch", url(hex=desk.board.atlas.capital(weakest.id)) + "#panel")
