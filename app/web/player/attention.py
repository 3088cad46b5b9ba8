"""What needs a country's attention, each with the way to its remedy."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.engine.desk import Desk
from app.engine.formulas.money import forecast
from app.engine.formulas.room import share_out, working_teams
from app.engine.plans import party_against, strongest_attack
from app.engine.rules.patrols import Intercept, Patrol
from app.engine.state.affairs import FLYING, LANDED
from app.engine.state.board import ORDERS
from app.engine.state.nation import at
from app.engine.words import plural, rus
from app.web.desk_pages import Page
from app.web.player.planning import interceptors


@dataclass(frozen=True)
class Notice:
    text: str
    remedy: str
    url: str
    urgent: bool = False


def attention(page: Page[Desk]) -> list[Notice]:
    if page.barred:
        return []
    notices = [*_contacts(page), *_money(page)]
    if page.desk.board.phase == ORDERS:
        notices += [*_science(page), *_patrols(page)]
    return notices


def _contacts(page: Page[Desk]) -> Iterator[Notice]:
    desk = page.desk
    posture = next(iter(desk.rules.air.postures))
    for contact in desk.nation.contacts:
        url, place = page.sitting.url(contact=contact.id) + "#panel", desk.board.place(contact.hex)
        chased = any(sortie.contact == contact.id for sortie in desk.nation.sorties)
        if contact.status != FLYING and strongest_attack(desk, contact):
            if not party_against(desk, contact):
                state = (
                    "has landed" if contact.status == LANDED else f"is an alien {contact.status}"
                )
                yield Notice(f"{contact.name} {state} at {place}.", "Send squads", url, True)
        elif not chased and not all(
            page.why_not(Intercept(aircraft=aircraft.id, contact=contact.id, posture=posture))
            for aircraft in interceptors(desk)
        ):
            remedy = "Intercept" if contact.status == FLYING else "Pin it"
            yield Notice(f"{contact.name} is in reach at {place}.", remedy, url, True)


def _money(page: Page[Desk]) -> Iterator[Notice]:
    ahead = forecast(page.desk)
    if ahead.funds < 0:
        text = f"Upkeep in week {ahead.week} will be {rus(-ahead.funds)} short."
        yield Notice(text, "Cut costs", page.sitting.url("forces"), True)


def _science(page: Page[Desk]) -> Iterator[Notice]:
    desk = page.desk
    if all(lead.done for lead in desk.nation.leads):
        return
    for base in desk.nation.bases:
        teams = working_teams(desk, base.id, "science_team")
        if idle := teams - sum(share_out(teams, at(base.id, desk.nation.studies))):
            text = f"{plural(idle, 'science team')} idle at {base.name}."
            yield Notice(text, "Choose research", page.sitting.url("work"))


def _patrols(page: Page[Desk]) -> Iterator[Notice]:
    desk = page.desk
    homes = {aircraft.name: desk.nation.home(aircraft).hex for aircraft in interceptors(desk)}
    idle = [
        aircraft.name
        for aircraft in interceptors(desk)
        if not page.why_not(Patrol(aircraft=aircraft.id, hex=homes[aircraft.name]))
    ]
    if idle:
        text = f"{plural(len(idle), 'interceptor')} idle. Only a patrol can react this week."
        yield Notice(text, "Send a patrol", page.sitting.url(hex=homes[idle[0]]) + "#panel")
