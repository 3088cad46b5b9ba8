"""Working out sensible orders from a desk, for standing orders, bots and the pages' defaults."""

from dataclasses import dataclass, field
from typing import Generic

from app.common.hexes import Hex
from app.common.refusal import Refusal
from app.engine.desk import Desk
from app.engine.formulas.force import Force, force
from app.engine.formulas.reach import SQUADRON, stranded
from app.engine.formulas.scene import Party, expected_scene, party_of
from app.engine.orders import Order
from app.engine.rules.deployments import Deploy
from app.engine.rules.patrols import Intercept, Patrol
from app.engine.sheets import D, apply
from app.engine.state.affairs import Contact
from app.engine.state.nation import at
from app.engine.state.things import Squad, Vehicle


@dataclass
class Draft(Generic[D]):
    """A sheet being written. Its desk, which should be a copy, shows the orders so far."""

    desk: D
    orders: list[Order] = field(default_factory=list)

    def add(self, order: Order) -> bool:
        """Keep the order if it is allowed."""
        if apply(self.desk, order).refusal:
            return False
        self.orders.append(order)
        return True


def free_squads(desk: Desk) -> list[Squad]:
    squads = desk.nation.squads
    return [s for s in squads if s.ready and not (s.fit_week or s.operation or s.schooling)]


def free_transports(desk: Desk, squad: Squad, hex: Hex | None) -> list[Vehicle]:
    """Those that could take it there, the greatest bonus first."""
    kind = desk.catalogue.vehicle
    carriers = [v for v in at(squad.base, desk.nation.vehicles) if kind(v.kind).seats]
    idle = [v for v in carriers if v.ready and not desk.nation.busy(v)]
    able = [v for v in idle if not (hex and stranded(desk, squad, v, hex))]
    return [] if squad.kind == SQUADRON else sorted(able, key=lambda v: -kind(v.kind).fm)


def lift(desk: Desk, hex: Hex | None, squads: list[Squad]) -> dict[int, int | None]:
    """As many of the squads as can get there, in the order given, each with its transport."""
    rides: dict[int, int | None] = {}
    for squad in squads:
        taken = list(rides.values())
        for transport in free_transports(desk, squad, hex):
            if taken.count(transport.id) < desk.catalogue.vehicle(transport.kind).seats:
                rides[squad.id] = transport.id
                break
        else:
            if hex and not stranded(desk, squad, None, hex):
                rides[squad.id] = None
    return rides


def _fit_for(desk: Desk, contact: Contact) -> list[Squad]:
    inside = expected_scene(desk, contact).inside
    return [squad for squad in free_squads(desk) if not (inside and squad.kind == SQUADRON)]


def can_attack(desk: Desk, contact: Contact) -> bool:
    """Squads that share a base and a way of travelling reach the same hexes, so one is tried."""
    unlike = {(squad.base, squad.kind == SQUADRON): squad for squad in _fit_for(desk, contact)}
    return any(lift(desk, contact.hex, [squad]) for squad in unlike.values())


def can_fly(desk: Desk, order: Patrol | Intercept) -> bool:
    """Quicker than trying the order on a copy of the desk. The phase is the caller's business."""
    try:
        order.check(desk)
    except Refusal:
        return False
    return True


def strongest_attack(desk: Desk, contact: Contact) -> tuple[Deploy, Force] | None:
    """The best squads that can get there, less any that would lower the total."""
    scene, able = expected_scene(desk, contact), _fit_for(desk, contact)
    able.sort(key=lambda squad: -force(Party(desk, [squad]), scene).total)
    rides = lift(desk, contact.hex, able)
    riders = [s.but(transport=rides[s.id]) for s in able if s.id in rides]
    options = [(force(Party(desk, riders[: n + 1]), scene), n + 1) for n in range(len(riders))]
    if not options:
        return None
    best, count = max(options, key=lambda option: option[0].total)
    squads = [squad.id for squad in riders[:count]]
    transports = {squad: ride for squad in squads if (ride := rides[squad])}
    return Deploy(contact=contact.id, squads=squads, transports=transports), best


def party_against(desk: Desk, contact: Contact) -> Party | None:
    """All that has been sent against a contact so far."""
    operation = next((op for op in desk.nation.operations if op.contact == contact.id), None)
    return party_of(desk, operation) if operation else None
