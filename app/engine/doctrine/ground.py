"""Choosing fights by their odds."""

from dataclasses import replace

from app.engine.desk import Desk
from app.engine.doctrine.parties import fields_of, hand_out_supplies, muster
from app.engine.formulas.force import aim_of, estimate, force
from app.engine.formulas.odds import chance_of
from app.engine.formulas.scene import Party, Scene, expected_scene
from app.engine.plans import Draft, free_squads
from app.engine.procedures.defence import base_at
from app.engine.rules.deployments import Deploy
from app.engine.state.affairs import FLYING, LANDED, OUTPOST, WRECK, Contact, Doctrine

COMFORTABLE = 2.2  # times the enemy's force: no defeat, and a rally more often than not
TO_SPARE = 1.4  # the same, after the price of an aim: about one defeat in ten


def attack(draft: Draft[Desk], doctrine: Doctrine, contacts: list[Contact]) -> dict[int, str]:
    """Gives, for each contact on the ground that it leaves alone, the reason."""
    sites = [contact for contact in contacts if contact.status != FLYING]
    sites.sort(key=lambda contact: -_stakes(draft.desk, contact))
    return {each.id: why for each in sites if (why := attack_one(draft, doctrine, each))}


def attack_one(draft: Draft[Desk], doctrine: Doctrine, contact: Contact) -> str | None:
    """Gives the reason, if it leaves the contact alone."""
    desk, free = draft.desk, len(free_squads(draft.desk))
    bearable = _bearable_risk(desk, doctrine, contact)
    spare = free if _at_the_gates(desk, contact) else free - doctrine.reserve
    if bearable is None:
        return "doctrine starts no such fight"
    if spare <= 0:
        return "the free squads are the reserve" if free else "no squad was free"
    scene, enemy = expected_scene(desk, contact), estimate(desk, contact)[1]
    party, ours = muster(desk, scene, COMFORTABLE * enemy, most=spare, spend=doctrine.spend)
    if not party.squads:
        return "no free squad could get there"
    party, ours, enemy = _without_backfiring(party, ours, contact)
    if ours < COMFORTABLE * enemy:
        if (risk := chance_of(desk.rules, "defeat", ours, enemy)) > bearable:
            return f"the chance of defeat was up to {risk}%"
        if "supplies" in doctrine.spend:
            hand_out_supplies(draft, party)
    aim = _affordable_aim(replace(party, aim=doctrine.aim), scene, enemy)
    draft.add(Deploy(contact=contact.id, aim=aim, **fields_of(party)))
    return None


def _without_backfiring(party: Party, ours: float, contact: Contact) -> tuple[Party, float, int]:
    """The party and both forces, less any Leverage that would help the adapted enemy more."""
    desk, plain = party.desk, replace(party, leverage={})
    enemy = estimate(desk, contact, party)[1]
    if party.leverage and (unroused := estimate(desk, contact, plain)[1]) < enemy:
        unaided = force(plain, expected_scene(desk, contact)).total
        if unaided * enemy >= ours * unroused:
            return plain, unaided, unroused
    return party, ours, enemy


def _affordable_aim(party: Party, scene: Scene, enemy: float) -> str | None:
    spare = aim_of(party, scene) and force(party, scene).total >= TO_SPARE * enemy
    return party.aim if spare else None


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


def _bearable_risk(desk: Desk, doctrine: Doctrine, contact: Contact) -> int | None:
    if _at_the_gates(desk, contact) and doctrine.home_risk is not None:
        return 100
    return doctrine.home_risk if _stakes(desk, contact) else doctrine.away_risk
