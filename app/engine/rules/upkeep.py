"""Weekly income, and the month's end: the morale bonus, then upkeep, then growth."""

from dataclasses import dataclass

from app.basics.words import listing, rus
from app.engine.context import Turn
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.formulas.money import income, month_end, morale_bonus, upkeep
from app.engine.procedures.stock import in_use, release
from app.engine.state.things import Facility, Thing


@dataclass(frozen=True)
class UpkeepPaid(Event):
    kind = "upkeep"
    bonus: float
    paid: float

    def text(self) -> str:
        return (
            f"The month is over. Morale brought in {rus(self.bonus)}; upkeep took {rus(self.paid)}."
        )


@dataclass(frozen=True)
class Shortfall(Event):
    kind = "shortfall"
    short: float
    dropped: list[str]

    def text(self) -> str:
        return f"Upkeep was {rus(self.short)} short. We had to give up {listing(self.dropped)}."


def settle_accounts(turn: Turn) -> None:
    for desk in turn.desks():
        nation = desk.nation
        nation.book("Income", income(desk))
        if turn.week == month_end(desk):
            bonus = morale_bonus(desk)
            nation.book("Morale bonus", bonus)
            turn.tell(UpkeepPaid(nation.id, bonus, _pay_upkeep(turn, desk)))
            if nation.population:
                growth = turn.rules.population.monthly_growth
                nation.population = min(100, round(nation.population + growth, 2))


def _pay_upkeep(turn: Turn, desk: Desk) -> float:
    nation, dropped = desk.nation, []
    short = upkeep(desk) + nation.still_billed - nation.funds
    while upkeep(desk) + nation.still_billed > nation.funds and (thing := _next_to_drop(desk)):
        dropped.append(desk.name(thing))
        release(nation, thing)
    if dropped:
        turn.tell(Shortfall(nation.id, short, dropped))
    paid = min(nation.funds, upkeep(desk) + nation.still_billed)
    nation.book("Upkeep", -paid)
    nation.still_billed = 0
    return paid


def _next_to_drop(desk: Desk) -> Thing | None:
    """By the player's order, then the ruleset's, and of one kind the newest first."""
    order = desk.nation.drop_order + desk.rules.economy.drop_order
    billed = [
        thing
        for thing in desk.nation.things
        if thing.delivered
        and desk.catalogue.kinds[thing.kind].upkeep
        and not (isinstance(thing, Facility) and in_use(desk, thing))
    ]

    def rank(thing: Thing) -> tuple[int, int]:
        return order.index(thing.kind) if thing.kind in order else len(order), -thing.id

    return min(billed, key=rank, default=None)
