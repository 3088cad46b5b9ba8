"""Choosing fights by their odds."""

from app.bots.country.muster import fields_of, hand_out_supplies, muster
from app.engine.desk import Desk
from app.engine.formulas.force import estimate
from app.engine.formulas.odds import chance_of
from app.engine.formulas.scene import expected_scene
from app.engine.plans import Draft, free_squads
from app.engine.procedures.defence import base_at
from app.engine.rules.deployments import Deploy
from app.engine.rules.leverage import ChooseLeverage
from app.engine.state.affairs import FLYING, LANDED, OUTPOST, WRECK, Contact, LeverageOption

COMFORTABLE = 2.2  # times the enemy's force: no defeat, and a rally more often than not
WORST_RISK = 32  # percent chance of defeat, to stop a mission at home
IDLE_RISK = 10  # the same, where only loot and experience are at stake
USEFUL_ENDURANCE = 12  # more than this is seldom used up
# How often a kind of condition holds, roughly. A condition's key begins with its kind.
HOLDS = {"species": 0.6, "site": 0.6, "day": 0.5, "night": 0.5, "border": 0.4, "near_city": 0.5}
RARELY = 0.15


def attack(draft: Draft[Desk]) -> None:
    desk = draft.desk
    sites = [contact for contact in desk.nation.contacts if contact.status != FLYING]
    for contact in sorted(sites, key=lambda contact: -_stakes(desk, contact)):
        if free_squads(desk):
            _attack(draft, contact)


def _attack(draft: Draft[Desk], contact: Contact) -> None:
    desk = draft.desk
    scene, enemy = expected_scene(desk, contact), estimate(desk, contact)[1]
    party, ours = muster(desk, scene, COMFORTABLE * enemy)
    if not party.squads:
        return
    if ours < COMFORTABLE * enemy:
        if chance_of(desk.rules, "defeat", ours, enemy) > _bearable_risk(desk, contact):
            return
        hand_out_supplies(draft, party)
    draft.add(Deploy(contact=contact.id, **fields_of(party)))


def _stakes(desk: Desk, contact: Contact) -> float:
    """Its own base, then landings at home by the harm they would do, then all that can wait."""
    if _at_the_gates(desk, contact):
        return float("inf")
    if desk.board.owner(contact.hex) != desk.nation.id or contact.status == WRECK:
        return 0
    if contact.status == OUTPOST:
        return 1
    return 1 + desk.board.atlas[contact.hex].multiplier * contact.raw_high


def _at_the_gates(desk: Desk, contact: Contact) -> bool:
    """Only a large craft can assault a base, and then the garrison fights whatever the odds."""
    return contact.status == LANDED and contact.size == "large" and bool(base_at(desk, contact.hex))


def _bearable_risk(desk: Desk, contact: Contact) -> int:
    if _at_the_gates(desk, contact):
        return 100
    return WORST_RISK if _stakes(desk, contact) else IDLE_RISK


def choose_leverage(draft: Draft[Desk]) -> None:
    options = draft.desk.nation.leverage_options
    for point in sorted({option.point for option in options}):
        offered = [option for option in options if option.point == point]
        best = max(offered, key=lambda option: _promise(draft.desk, option))
        draft.add(ChooseLeverage(point=point, condition=best.condition))


def _promise(desk: Desk, option: LeverageOption) -> float:
    """The greatest Endurance goes with the rarest condition, so the default is a poor choice."""
    held = sum(own.endurance for own in desk.nation.leverages if own.condition == option.condition)
    gain = min(option.endurance, USEFUL_ENDURANCE - held)
    return gain * HOLDS.get(option.condition.partition(":")[0], RARELY)
