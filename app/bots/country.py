"""The country bot."""

from random import Random

from app.engine.desk import Desk
from app.engine.formulas.force import estimate
from app.engine.formulas.money import forecast
from app.engine.formulas.odds import chance_of
from app.engine.orders import Order
from app.engine.plans import Draft, strongest_attack
from app.engine.rules.equipment import Equip
from app.engine.rules.hiring import Hire
from app.engine.rules.patrols import Intercept, Patrol
from app.engine.rules.research import Research
from app.engine.state.affairs import FLYING
from app.engine.state.board import ORDERS

RESERVE = 10  # RUs to have left after the month's upkeep
WORST_RISK = 40  # percent chance of defeat


def play(draft: Draft[Desk], whim: Random) -> list[Order]:
    if draft.desk.board.phase == ORDERS:
        _research(draft, whim)
        _spend(draft)
        _patrol(draft)
    else:
        _intercept(draft)
    _attack(draft)
    return draft.orders


def _research(draft: Draft[Desk], whim: Random) -> None:
    nation = draft.desk.nation
    queued = {study.topic for study in nation.studies}
    leads = [lead.topic for lead in nation.leads if not lead.done and lead.topic not in queued]
    if leads and nation.bases and len(queued) < 2:
        draft.add(Research(topic=whim.choice(leads), base=nation.bases[0].id))


def _spend(draft: Draft[Desk]) -> None:
    nation = draft.desk.nation
    wishes: list[Order] = [
        Equip(id=squad.id, item=item) for squad in nation.squads for item in ("firearms", "tank")
    ]
    for base in nation.bases[:1]:
        wishes += [Hire(unit="infantry", base=base.id)] * (len(nation.squads) < 3)
        wishes += [Hire(unit="science_team", base=base.id)] * (len(nation.teams) < 8)
    for wish in wishes:
        if forecast(draft.desk).funds > RESERVE:
            draft.add(wish)


def _patrol(draft: Draft[Desk]) -> None:
    nation = draft.desk.nation
    for aircraft in nation.vehicles:
        draft.add(Patrol(aircraft=aircraft.id, hex=nation.home(aircraft).hex))


def _intercept(draft: Draft[Desk]) -> None:
    nation = draft.desk.nation
    for contact in [each for each in nation.contacts if each.status == FLYING]:
        any(draft.add(Intercept(aircraft=v.id, contact=contact.id)) for v in nation.vehicles)


def _attack(draft: Draft[Desk]) -> None:
    desk = draft.desk
    for contact in [each for each in desk.nation.contacts if each.status != FLYING]:
        if attack := strongest_attack(desk, contact):
            order, force = attack
            enemy = estimate(desk, contact)[1]
            if chance_of(desk.rules, "defeat", force.total, enemy) <= WORST_RISK:
                draft.add(order)
