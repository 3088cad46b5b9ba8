"""What a deal can carry, and moving it into and out of escrow."""

from collections.abc import Sequence

from app.common.refusal import Refusal
from app.common.words import listing, rus, salvage, times
from app.engine.desk import Desk
from app.engine.formulas.holdings import headquarters
from app.engine.procedures.stock import add_gear
from app.engine.ruleset.kinds import GearKind
from app.engine.state.dealings import UNKNOWN, Goods
from app.engine.state.nation import find
from app.engine.state.things import Gear


def need_dealing(desk: Desk) -> None:
    if not (desk.rules.deals.enabled and desk.board.aid):
        raise Refusal("This campaign has no deals.")


def in_words(desk: Desk, goods: Goods) -> str:
    parts = [rus(goods.rus)] if goods.rus else []
    parts += [salvage(goods.salvage)] if goods.salvage else []
    if goods.gear:
        parts.append(times(goods.count, goods.label or "gear that is new to us"))
    if goods.notes:
        parts.append(
            f"notes on {desk.catalogue.topics.get(goods.notes, 'a topic that is new to us')}"
        )
    return listing(parts)


def as_known_to(desk: Desk, goods: Goods, shown: bool) -> Goods:
    """No deal names a topic that has not opened. Gear that is `shown` is on the table."""
    if goods.notes and goods.notes not in desk.catalogue.topics:
        goods = goods.but(notes=UNKNOWN)
    if goods.gear and not shown and goods.gear not in desk.catalogue.kinds:
        goods = goods.but(gear=UNKNOWN, label="")
    return goods


def tradable_gear(desk: Desk) -> dict[str, str]:
    """The label of each kind. What a secret project gave would give the project away."""
    kinds, secret = desk.catalogue.kinds.items(), desk.catalogue.prototype
    return {key: kind.label for key, kind in kinds if isinstance(kind, GearKind) and key != secret}


def in_store(desk: Desk, kind: str | None) -> list[Gear]:
    return [gear for gear in desk.nation.gear if gear.kind == kind and gear.spare and gear.ready]


def notes_to_sell(desk: Desk) -> list[str]:
    done = [lead.topic for lead in desk.nation.leads if lead.done]
    return [topic for topic in done if topic != desk.catalogue.objective.topic]


def notes_to_buy(desk: Desk) -> list[str]:
    closed = [desk.catalogue.objective.topic, *desk.nation.noted]
    return [lead.topic for lead in desk.nation.leads if not lead.done and lead.topic not in closed]


def why_not_give(desk: Desk, goods: Goods) -> str | None:
    nation = desk.nation
    if goods.rus > nation.funds:
        return f"You have only {rus(nation.funds)}."
    if goods.salvage > nation.salvage:
        return f"You have only {salvage(nation.salvage)}."
    if goods.gear and len(in_store(desk, goods.gear)) < goods.count:
        return "You do not have so much of that gear in your stores."
    if goods.notes and goods.notes not in notes_to_sell(desk):
        return "You have no notes on that topic to give."
    return None


def why_not_take(desk: Desk, goods: Goods) -> str | None:
    if goods.notes and goods.notes not in notes_to_buy(desk):
        return "Your scientists have no use for notes on that topic."
    if goods.gear and not headquarters(desk):
        return "You have no base to take the gear."
    return None


def put_by(desk: Desk, goods: Goods) -> list[int]:
    """Gives the base from which each piece of gear came."""
    nation, pieces = desk.nation, in_store(desk, goods.gear)[: goods.count]
    nation.book("Deals", -goods.rus)
    nation.salvage = round(nation.salvage - goods.salvage, 2)
    for gear in pieces:
        nation.gear.remove(gear)
    return [gear.base for gear in pieces]


def take_in(desk: Desk, goods: Goods, stores: Sequence[int] = ()) -> None:
    """All but notes, which their seller never parts with. Gear goes back to its `stores`."""
    nation = desk.nation
    nation.book("Deals", goods.rus)
    nation.salvage = round(nation.salvage + goods.salvage, 2)
    if goods.gear and nation.bases:
        nation.imports += [] if goods.gear in desk.catalogue.kinds else [goods.gear]
        for id in stores or [nation.bases[0].id] * goods.count:
            base = find(nation.bases, id) or nation.bases[0]
            add_gear(nation, goods.gear, base, nation.bunker(base).due)
