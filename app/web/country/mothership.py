"""The Council's card for the mothership: its next stage, the pledges and the attack."""

from dataclasses import replace
from typing import Any

from app.bots.country import boarding
from app.engine.desk import Desk
from app.engine.doctrine.parties import fields_of
from app.engine.doctrine.pledges import boarding_party
from app.engine.formulas.scene import IN_ORBIT
from app.engine.rules.mothership import AttackMothership, Pledge
from app.engine.state.nation import ORBIT
from app.web.core.desk import DeskContext
from app.web.country.planning import plan_fight


def mothership_card(ctx: DeskContext[Desk]) -> dict[str, Any]:
    desk, ship = ctx.desk, ctx.desk.catalogue.mothership
    if ship is None:
        return {"ship": None}
    people = [seat.number for seat in ctx.seats if not seat.bot] + [desk.nation.id]
    bots = any(seat.bot for seat in ctx.seats if seat.number > 0)
    chance, nerve = boarding.pledged_chance(desk, ship), boarding.nerve(desk, ship)
    waiting = boarding.waits_until(desk, people)
    bots_go = chance >= nerve and not waiting
    others = [c for c in desk.board.living if c.id != desk.nation.id and not c.exposed]
    allies = sum(c.pledge or 0 for c in others if bots_go or c.id in people)
    party, _ = boarding_party(desk)
    suggestion = AttackMothership(**fields_of(replace(party, leverage={})))
    return {
        "ship": ship,
        "has_carrier": any(vehicle.kind == ship.carrier for vehicle in desk.nation.vehicles),
        "may_pledge": ctx.open and not ctx.why_not(Pledge(stands=not desk.nation.pledging)),
        "pledgers": [country for country in desk.board.living if country.pledged_since],
        "pledged_force": boarding.pledged_force(desk),
        "pledged_chance": chance,
        "bots": bots,
        "bots_wait_until": waiting,
        "bots_nerve": nerve,
        "allies": allies,
        "boarding": [
            s
            for op in desk.nation.operations
            if op.kind == AttackMothership.operation
            for s in desk.nation.sent_on(op)
        ],
        "ORBIT": ORBIT,
        "plan": plan_fight(ctx, suggestion, IN_ORBIT, lambda _: [ship.force], allies),
    }
