"""Rulings on a country's figures, forces and research."""

from abc import abstractmethod
from typing import Annotated, Literal

from pydantic import Field

from app.common.refusal import Refusal
from app.common.words import figure, listing, plural, signed, times
from app.engine.acts import Ruling, living_nation
from app.engine.desk import Desk
from app.engine.orders import Id, Name, Quantity
from app.engine.procedures.limits import need_allowance
from app.engine.procedures.science import add_science
from app.engine.procedures.stock import add, in_use, need_room, release
from app.engine.resolution import Resolution
from app.engine.seats import SeatNumber
from app.engine.state.nation import find
from app.engine.state.secrets import Adjustment
from app.engine.state.things import Facility, Squad, Thing, Vehicle

Change = Annotated[float, Field(ge=-10_000, le=10_000)]


class CountryRuling(Ruling):
    country: Id

    def rule(self, res: Resolution) -> tuple[SeatNumber, str]:
        desk = res.desk(living_nation(res, self.country))
        return self.country, f"{desk.country.name} {self.change(res, desk)}"

    @abstractmethod
    def change(self, res: Resolution, desk: Desk) -> str:
        """Carry it out, and finish a sentence that begins with the country's name."""


class AdjustFigures(CountryRuling):
    funds: Annotated[Change, Field(multiple_of=0.5)] = 0
    morale: Change = 0
    population: Change = 0
    salvage: Change = 0

    def change(self, res: Resolution, desk: Desk) -> str:
        nation = desk.nation
        changes = {k: v for k, v in self if k in ("funds", "morale", "population", "salvage") and v}
        if not changes:
            raise Refusal("Change at least one figure.", "funds")
        for name, change in changes.items():
            was = getattr(nation, name)
            if was + change < 0 or (name in ("morale", "population") and was + change > 100):
                raise Refusal(
                    f"{figure(was + change)} is out of range. It is {figure(was)} now.",
                    name,
                )
        morale = nation.morale
        nation.book("Adjustment", self.funds)
        nation.salvage = round(nation.salvage + self.salvage, 2)
        nation.population = round(nation.population + self.population, 2)
        nation.morale = round(nation.morale + self.morale, 2) if nation.population else 0
        done = Adjustment(nation.id, self.funds, nation.morale - morale, self.population, self.tell)
        res.world.secrets.adjustments.append(done)
        return "has " + listing(f"{name} {signed(change)}" for name, change in changes.items())


class GiveThings(CountryRuling):
    item: Name
    base: Id
    count: Quantity = 1

    def change(self, res: Resolution, desk: Desk) -> str:
        if self.item not in desk.catalogue.kinds or self.item == "bunker":
            raise Refusal("Choose something that this country knows of.", "item")
        base = desk.base(self.base)
        need_allowance(desk, [self.item] * self.count, "count")
        need_room(desk, self.item, base, self.count, "count", desk.week)
        for _ in range(self.count):
            add(desk, self.item, base, None)
        return f"gains {times(self.count, desk.catalogue.label(self.item))} at {base.name}"


class MendThing(CountryRuling):
    thing: Annotated[str, Field(pattern=r"^(facilities|squads|teams|vehicles|gear):[0-9]{1,9}$")]
    fate: Literal["remove", "restore"]

    def change(self, res: Resolution, desk: Desk) -> str:
        group, id = self.thing.split(":")
        thing: Thing | None = find(getattr(desk.nation, group), int(id))
        if thing is None:
            raise Refusal("It is no longer there.", "thing")
        what = f"{desk.name(thing)} at {desk.nation.home(thing).name}"
        if self.fate == "remove":
            if isinstance(thing, Facility) and (reason := in_use(desk, thing)):
                raise Refusal(reason, "thing")
            release(desk.nation, thing)
            return f"loses {what}"
        if isinstance(thing, Squad | Vehicle):
            thing.fit_week = None
        elif isinstance(thing, Facility):
            thing.due = thing.gone_week = None
        else:
            raise Refusal("Only a squad, a vehicle or a facility can be restored.", "fate")
        return f"has {what} fit for use"


class GiveScience(CountryRuling):
    topic: Name
    points: Annotated[int, Field(ge=-10_000, le=10_000)] | None = None  # None finishes it

    def change(self, res: Resolution, desk: Desk) -> str:
        nation = desk.nation
        if nation.lead(self.topic) is None or nation.researched(self.topic):
            raise Refusal("Choose one of its open leads.", "topic")
        add_science(res, nation, self.topic, self.points)
        label = desk.catalogue.topics[self.topic]
        if self.points is None:
            return f"finishes {label}"
        verb = "gains" if self.points > 0 else "loses"
        return f"{verb} {plural(abs(self.points), 'point')} on {label}"


class PickDrops(CountryRuling):
    item: Name

    def change(self, res: Resolution, desk: Desk) -> str:
        if self.item not in desk.catalogue.kinds:
            raise Refusal("Choose something that this country knows of.", "item")
        desk.nation.drop_order = list(dict.fromkeys([self.item, *desk.nation.drop_order]))
        return f"drops {desk.catalogue.label(self.item)} first in a shortfall"


class GrantCaptive(Ruling):
    country: Id
    species: Name

    def rule(self, res: Resolution) -> tuple[SeatNumber, str]:
        nation = living_nation(res, self.country)
        met = next((each for each in nation.encounters if each.species == self.species), None)
        if met is None or self.species in nation.captives:
            raise Refusal("Choose a species that it has fought, and holds none of.", "species")
        nation.captives.append(self.species)
        return nation.id, f"{res.board.country(nation.id).name} holds a {met.label} captive"
