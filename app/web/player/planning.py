"""Working a fight out before it is ordered, from nothing but the desk."""

from dataclasses import dataclass, replace

from app.engine.desk import Desk
from app.engine.formulas.force import Force, estimate, force
from app.engine.formulas.odds import air_result, ground_odds
from app.engine.formulas.reach import stranded, too_far
from app.engine.formulas.scene import Party, expected_scene
from app.engine.hexes import Hex
from app.engine.plans import free_squads, free_transports, party_against, strongest_attack
from app.engine.procedures.muster import Muster
from app.engine.rules.deployments import Deploy
from app.engine.ruleset.public import GroundResult
from app.engine.sheets import check
from app.engine.state.affairs import FLYING, Contact
from app.engine.state.things import Squad, Vehicle
from app.web.desk_pages import Page


def interceptors(desk: Desk) -> list[Vehicle]:
    here = [vehicle for vehicle in desk.nation.vehicles if vehicle.ready]
    return [v for v in here if desk.catalogue.vehicle(v.kind).role == "interceptor"]


@dataclass(frozen=True)
class PostureOdds:
    """Each in sixths, before any modifier."""

    key: str
    label: str
    downs: int
    damages: int
    hurt: int
    lost: int


def posture_odds(desk: Desk) -> list[PostureOdds]:
    rows = []
    for key, posture in desk.rules.air.postures.items():
        faces = [air_result(desk.rules, key, die) for die in range(1, 7)]
        craft, own = [face.craft for face in faces], [face.aircraft for face in faces]
        downs, lost = craft.count("crashed") + craft.count("killed"), own.count("destroyed")
        hurt, lost = own.count("damaged"), lost + own.count("downed")
        rows.append(PostureOdds(key, posture.label, downs, craft.count("damaged"), hurt, lost))
    return rows


@dataclass(frozen=True)
class Prospects:
    force: Force
    squads: list[str]
    odds: dict[int, list[tuple[GroundResult, int]]]  # against each end of the estimate
    burdens: list[tuple[str, float]]  # squads that lower the total, and the total without each


def sized_up(party: Party, contact: Contact) -> Prospects:
    desk, scene = party.desk, expected_scene(party.desk, contact)
    ours, results = force(party, scene), desk.rules.ground.results
    odds = {
        enemy: list(zip(results, ground_odds(desk.rules, ours.total, enemy), strict=True))
        for enemy in estimate(desk, contact, party.lit)
    }
    without = [
        (out.name, force(replace(party, squads=[s for s in party.squads if s is not out]), scene))
        for out in party.squads
    ]
    burdens = [(name, less.total) for name, less in without if less.total > ours.total]
    return Prospects(ours, [squad.name for squad in party.squads], odds, burdens)


@dataclass(frozen=True)
class Candidate:
    squad: Squad
    transports: list[Vehicle]
    walks: bool


@dataclass(frozen=True)
class Plan:
    order: Muster | None  # what the form shows: the strongest attack, or what was typed
    candidates: list[Candidate]
    support: list[Vehicle]
    prospects: Prospects | None = None
    fault: str | None = None
    stalemate: str = "hold"


def plan_for(desk: Desk, order: Muster | None, hex: Hex | None) -> Plan:
    """Who could go to a hex, or anywhere if the hex is not known yet."""
    candidates = [
        Candidate(
            squad, free_transports(desk, squad, hex), not (hex and stranded(desk, squad, None, hex))
        )
        for squad in free_squads(desk)
    ]
    support = [
        aircraft
        for aircraft in desk.nation.vehicles
        if desk.catalogue.vehicle(aircraft.kind).role != "transport"
        and aircraft.ready
        and not (aircraft.fit_week or desk.nation.busy(aircraft))
        and not (hex and too_far(desk, aircraft, hex))
    ]
    return Plan(order, [each for each in candidates if each.transports or each.walks], support)


def attack_plan(page: Page[Desk], contact: Contact) -> Plan:
    desk, typed = page.desk, page.typed_order("deploy")
    best = strongest_attack(desk, contact)
    order = typed if isinstance(typed, Deploy) else best[0] if best else None
    plan = plan_for(desk, order, None if contact.status == FLYING else contact.hex)
    if order is None:
        return plan
    checked = check(desk, [order])
    party = party_against(checked.after, contact)
    if checked.lines[0].refusal or party is None:
        return replace(plan, fault=checked.lines[0].words)
    return replace(plan, prospects=sized_up(party, contact), stalemate=party.stalemate)
