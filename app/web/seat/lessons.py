"""The first weeks' lessons: the one next step, worked out from what the desk still lacks."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from fastapi import Response

from app.engine.desk import AlienDesk, Desk
from app.engine.plans import can_attack, can_fly, party_against
from app.engine.rules.evolution import Evolve
from app.engine.rules.patrols import Intercept, Patrol
from app.engine.state.affairs import FLYING
from app.engine.state.board import BATTLES, ORDERS
from app.web.core.access import SeatContext, seat_page
from app.web.core.desk import DeskContext
from app.web.core.forms import NoFields
from app.web.core.request import Redirect

page = seat_page("lessons", "country", "alien", private=True)

WEEKS = 3
SPENDING = ("hire", "buy", "build", "equip")
SENDING = (
    "Every squad that can go is ticked below, with your chance of winning. Untick any that you can "
    "spare, to keep them for other contacts, and press Send them."
)
DOCTRINE = " Your doctrine then answers the contacts that you have left, and pays for supplies."


class Lesson(NamedTuple):
    beside: str  # the part of a page that it concerns
    url: str
    step: str
    how: str


@page.view
def nothing_to_show(ctx: SeatContext) -> Response:
    raise Redirect(ctx.url())


@page.action(only=lambda ctx: ctx.own, any_phase=True)
def stop(ctx: SeatContext, form: NoFields) -> str:
    assert ctx.account
    ctx.account.taught = True
    ctx.db.commit()
    return ctx.url()


def next_lesson(ctx: DeskContext[Any]) -> Lesson | None:
    pupil = ctx.own and ctx.account and not ctx.account.taught
    if not (pupil and ctx.desk.week <= WEEKS and ctx.open) or ctx.desk.board.phase == BATTLES:
        return None
    if ctx.sheet and ctx.sheet.ready:
        return None
    lessons = _for_a_country(ctx) if ctx.role == "country" else _for_the_hive(ctx)
    button = "Advance, at the top," if ctx.self_paced else "I'm ready, at the foot of the page,"
    last = f"Nothing happens until the phase ends. Press {button} when you are done."
    last += DOCTRINE * bool(ctx.role == "country" and ctx.desk.nation.doctrine)
    return next(lessons, Lesson("first page", "", "End your turn", last))


def _for_a_country(ctx: DeskContext[Desk]) -> Iterator[Lesson]:
    desk, nation = ctx.desk, ctx.desk.nation
    yield from _contacts(ctx)
    if desk.board.phase != ORDERS:
        return
    if not nation.studies and not all(lead.done for lead in nation.leads):
        how = "Better weapons come only from research. Press Research beside any lead."
        yield Lesson("leads", ctx.url("work") + "#leads", "Put the scientists to work", how)
    for jet in [] if nation.sorties or nation.standing_patrols else nation.vehicles:
        if not ctx.why_not(Patrol(aircraft=jet.id, hex=(home := nation.home(jet).hex))):
            how = "Only an aircraft on patrol can react to a new contact. Press Patrol."
            yield Lesson("patrols", ctx.url(hex=home) + "#patrols", "Send up a patrol", how)
    given = {order.kind for order in ctx.sheet.orders} if ctx.sheet else set()
    if desk.week == 1 and nation.funds and given.isdisjoint(SPENDING):
        how = "Tap a room to hire or buy, or the bare rock to build. Keep some back for upkeep."
        yield Lesson("base", ctx.url("forces"), "Spend a little on your base", how)


def _contacts(ctx: DeskContext[Desk]) -> Iterator[Lesson]:
    desk, nation = ctx.desk, ctx.desk.nation
    answered = {*nation.declined, *(sortie.contact for sortie in nation.sorties)}
    for contact in nation.contacts:
        if contact.id in answered or party_against(desk, contact):
            continue
        url, step = ctx.url(contact=contact.id) + "#panel", f"Answer {contact.name}"
        chases = (Intercept(aircraft=each.id, contact=contact.id) for each in nation.vehicles)
        if contact.status != FLYING and can_attack(desk, contact):
            how = SENDING
            yield Lesson(contact.name, url, step, how)
        elif contact.status == FLYING and any(can_fly(desk, chase) for chase in chases):
            how = "Shot down over land, it leaves a wreck to take. A bold posture risks the pilot."
            yield Lesson(contact.name, url, step, how)


def _for_the_hive(ctx: DeskContext[AlienDesk]) -> Iterator[Lesson]:
    desk = ctx.desk
    if desk.board.phase != ORDERS:
        return
    if all(craft.launched != desk.week for craft in desk.hive.craft):
        url = ctx.url(hex=desk.board.atlas.capital(desk.board.living[0].id)) + "#panel"
        how = "Choose a mission here, or any other hex on the map. Great cities suffer most."
        yield Lesson("launch", url, "Launch a craft", how)
    if any(not ctx.why_not(Evolve(evolution=key)) for key in desk.catalogue.buds):
        how = "Better crews and craft come only by evolving. AP that you keep can buy them."
        yield Lesson("evolve", ctx.url("evolution") + "#evolve", "Let the hive grow", how)
