"""Keeping the best gear in the squads' hands."""

from app.bots.country.budget import affords_kinds
from app.bots.country.holdings import count, headquarters
from app.bots.country.timetable import due
from app.engine.desk import Desk
from app.engine.plans import Draft
from app.engine.procedures.stock import carried
from app.engine.rules.equipment import Equip, slots
from app.engine.rules.market import Buy, Sell
from app.engine.state.nation import at
from app.engine.state.things import Gear, Squad, Vehicle

FROM_THE_MARKET = ("tank", "firearms")
SUPPLIES = "ammunition"


def worth(desk: Desk, kind: str) -> int:
    gear = desk.catalogue.gear(kind)
    return gear.fm + gear.air + gear.raw


def improves(desk: Desk, holder: Squad | Vehicle, kind: str) -> bool:
    slot = desk.catalogue.gear(kind).slot
    held = [
        g.kind for g in carried(desk.nation, holder) if desk.catalogue.gear(g.kind).slot == slot
    ]
    return slot in slots(desk, holder) and all(worth(desk, kind) > worth(desk, k) for k in held)


def holders(desk: Desk, base: int) -> list[Squad | Vehicle]:
    """Veterans first."""
    squads = sorted(at(base, desk.nation.squads), key=lambda squad: -squad.level)
    return [*squads, *at(base, desk.nation.vehicles)]


def issue_gear(draft: Draft[Desk]) -> None:
    desk = draft.desk
    for gear in sorted(_stores(desk), key=lambda gear: -worth(desk, gear.kind)):
        if gear.kind == desk.catalogue.prototype and _would_finish_early(desk):
            continue
        for holder in holders(desk, gear.base):
            if holder.ready and improves(desk, holder, gear.kind) and _equip(draft, holder, gear):
                break


def _equip(draft: Draft[Desk], holder: Squad | Vehicle, gear: Gear) -> bool:
    if isinstance(holder, Squad):
        return draft.add(Equip(id=holder.id, item=gear.kind))
    return draft.add(Equip(what="vehicle", id=holder.id, item=gear.kind))


def _would_finish_early(desk: Desk) -> bool:
    issued = sum(g.kind == desk.catalogue.prototype and not g.spare for g in desk.nation.gear)
    return issued + 1 >= desk.catalogue.objective.count and not due(desk)


def _stores(desk: Desk) -> list[Gear]:
    """All but supplies, which wait for a fight that needs them."""
    spare = [gear for gear in desk.nation.gear if gear.spare and gear.ready]
    return [gear for gear in spare if desk.catalogue.gear(gear.kind).slot != "supplies"]


def sell_castoffs(draft: Draft[Desk]) -> None:
    desk = draft.desk
    for gear in _stores(desk):
        wanted = any(improves(desk, holder, gear.kind) for holder in holders(desk, gear.base))
        if not wanted and gear.kind != desk.catalogue.prototype:
            draft.add(Sell(what="gear", id=gear.id))


def buy_gear(draft: Draft[Desk]) -> None:
    desk, base = draft.desk, headquarters(draft.desk)
    if base is None:
        return
    squads = [squad for squad in at(base.id, desk.nation.squads) if squad.ready]
    for item in FROM_THE_MARKET:
        for squad in squads:
            if improves(desk, squad, item) and affords_kinds(desk, item):
                draft.add(Equip(id=squad.id, item=item))
    short = len(squads) - count(desk, base, SUPPLIES)
    if short > 0 and affords_kinds(desk, *[SUPPLIES] * short):
        draft.add(Buy(item=SUPPLIES, base=base.id, count=short))
