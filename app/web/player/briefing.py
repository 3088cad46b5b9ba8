"""A country's first page: the map, and beside it the news or whatever is chosen on the map."""

from functools import partial
from typing import Any

from fastapi import APIRouter

from app.engine.desk import Desk
from app.engine.formulas.force import estimate
from app.engine.formulas.radar import ratings
from app.engine.hexes import Hex
from app.engine.plans import party_against
from app.engine.rules.construction import building_weeks
from app.engine.rules.patrols import Intercept, Patrol
from app.engine.state.affairs import FLYING, LANDED, Contact
from app.engine.state.board import ORDERS
from app.store.reports import load_news
from app.web.chart import country_chart, land
from app.web.choices import chosen, chosen_hex, places
from app.web.desk_pages import Page, desk_page
from app.web.player.attention import attention
from app.web.player.planning import attack_plan, interceptors, posture_odds, sized_up

router = APIRouter()


@desk_page(router, "player/briefing.html", "country")
def briefing(page: Page[Desk]) -> dict[str, Any]:
    desk, sitting, view = page.desk, page.sitting, page.query.get("view")
    chart = country_chart(desk, partial(sitting.url, view=view))
    if view == "world":
        chart.focus = land(desk.board)
    contact, hex = chosen(desk.nation.contacts, page.query, "contact"), chosen_hex(page.query)
    chart.selected = contact.hex if contact else hex
    shared = {"chart": chart, "contact": contact, "hex": hex, "estimate": partial(estimate, desk)}
    if contact:
        return shared | _contact_panel(page, contact)
    if hex:
        return shared | _hex_panel(page, hex)
    return shared | {
        "attention": attention(page),
        "news": load_news(sitting.db, sitting.checkpoint, desk.nation.id),
        "places": places(desk.board, chart.links),
    }


def _contact_panel(page: Page[Desk], contact: Contact) -> dict[str, Any]:
    desk, party = page.desk, party_against(page.desk, contact)
    in_reach = contact.status in (FLYING, LANDED) and not contact.pinned
    flights = [
        (aircraft, page.why_not(Intercept(aircraft=aircraft.id, contact=contact.id, posture=key)))
        for aircraft in interceptors(desk)
        for key in list(desk.rules.air.postures)[: int(in_reach)]
    ]
    may_attack = contact.status != FLYING or desk.board.phase == ORDERS
    return {
        "flights": flights,
        "postures": posture_odds(desk),
        "sent": party and sized_up(party, contact),
        "plan": attack_plan(page, contact) if may_attack else None,
    }


def _hex_panel(page: Page[Desk], hex: Hex) -> dict[str, Any]:
    desk = page.desk
    return {
        "rating": ratings(desk)[hex],
        "flights": [(a, page.why_not(Patrol(aircraft=a.id, hex=hex))) for a in interceptors(desk)],
        "building_weeks": building_weeks(desk),
    }
