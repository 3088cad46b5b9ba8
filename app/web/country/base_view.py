"""One base as the Forces page shows it: what is there, and what can be done with each thing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from app.common.words import rus, times
from app.engine.desk import Desk
from app.engine.formulas import money
from app.engine.formulas.force import Force, force
from app.engine.formulas.room import capacity, lodgers
from app.engine.formulas.scene import FIELD, Party, Scene
from app.engine.procedures.stock import carried, delivery, in_use
from app.engine.rules.construction import building_weeks
from app.engine.rules.equipment import Equip, Stow
from app.engine.rules.squadrons import FormSquadron
from app.engine.rules.transfers import Transfer
from app.engine.ruleset.kinds import GearKind, Kind
from app.engine.state.nation import at
from app.engine.state.things import Base, Facility, Gear, Squad, Team, Thing, Vehicle
from app.web.core.desk import DeskContext
from app.web.country.blurbs import blurb
from app.web.country.phase import ordering

T = TypeVar("T", bound=Thing)
WHAT = {Squad: "squad", Team: "team", Vehicle: "vehicle", Gear: "gear"}  # as orders name them


class Status(NamedTuple):
    text: str
    tone: str = ""


@dataclass(frozen=True)
class Stack(Generic[T]):
    """Things of one kind, which share a line."""

    kind: str
    things: list[T]

    @property
    def ready(self) -> list[T]:
        return [thing for thing in self.things if thing.ready]

    @property
    def coming(self) -> int:
        return len(self.things) - len(self.ready)


@dataclass(frozen=True)
class Moves:
    bases: list[Base]
    faults: list[str]  # why not to the others


def _stacks(things: Sequence[T]) -> list[Stack[T]]:
    kinds = sorted({thing.kind for thing in things})
    return [Stack(kind, [thing for thing in things if thing.kind == kind]) for kind in kinds]


class BaseView:
    def __init__(self, ctx: DeskContext[Desk], base: Base) -> None:
        desk, nation = ctx.desk, ctx.desk.nation
        self.ctx, self.desk, self.base = ctx, desk, base
        self.just_founded = base.founded == desk.week
        self.ordering = ordering(ctx) and not self.just_founded
        self.squads, self.vehicles = at(base.id, nation.squads), at(base.id, nation.vehicles)
        self.staff = _stacks(at(base.id, nation.teams))
        self.stores = _stacks([gear for gear in at(base.id, nation.gear) if gear.spare])
        self.facilities = _stacks(at(base.id, nation.facilities))
        self.building_weeks = building_weeks(desk)
        self.upkeep = money.upkeep(desk, money.month_end(desk), base.id)

    def room(self, facility: str) -> str:
        desk, base = self.desk, self.base.id
        places = capacity(desk, base, facility, delivery(desk))
        return f"{len(lodgers(desk, base, facility))} of {places}"

    def on_sale(self, keys: Iterable[str]) -> list[tuple[str, Kind]]:
        """A bunker is not among them: it is ordered on the map."""
        markets = ("open", "hot_war") if self.desk.board.hot else ("open",)
        kinds = [(key, self.desk.catalogue.kinds[key]) for key in keys if key != "bunker"]
        return [(key, kind) for key, kind in kinds if kind.market in markets]

    # Squads and vehicles

    def force_alone(self, squad: Squad) -> Force:
        return force(Party(self.desk, [squad]), Scene(FIELD, None, night=False))

    def status(self, unit: Squad | Vehicle) -> Status:
        if unit.due:
            return Status(f"{'Moving here' if unit.moving else 'Ready'} in week {unit.due}")
        return _squad_status(unit) if isinstance(unit, Squad) else _vehicle_status(self.desk, unit)

    def sent_out(self, unit: Squad | Vehicle) -> bool:
        return bool(unit.operation) if isinstance(unit, Squad) else self.desk.nation.busy(unit)

    def may_let_go(self, unit: Squad | Vehicle) -> bool:
        held_up = unit.schooling if isinstance(unit, Squad) else unit.fit_week
        return self.ordering and unit.ready and not (self.sent_out(unit) or held_up)

    def may_patrol(self, vehicle: Vehicle) -> bool:
        role = self.desk.catalogue.vehicle(vehicle.kind).role
        return role == "interceptor" and vehicle.refuel_week != self.desk.week

    def kit(self, unit: Squad | Vehicle) -> list[Gear]:
        return carried(self.desk.nation, unit)

    def stowable(self, unit: Squad | Vehicle) -> list[Gear]:
        return [gear for gear in self.kit(unit) if not self.ctx.why_not(Stow(gear=gear.id))]

    def outfits(self, unit: Squad | Vehicle) -> list[tuple[str, str]]:
        """The gear that it could be given now, as a menu's options. Nothing worse than it has."""
        catalogue, options = self.desk.catalogue, []
        stores = {stack.kind for stack in self.stores if stack.ready}
        held = {(gear := catalogue.gear(each.kind)).slot: gear.fm for each in self.kit(unit)}
        for key, kind in sorted(catalogue.kinds.items(), key=lambda each: each[0] not in stores):
            if not isinstance(kind, GearKind):
                continue
            worse = kind.slot != "supplies" and kind.fm < held.get(kind.slot, 0)
            order = Equip.model_validate(self.naming(unit) | {"item": key})
            if not (worse or self.ctx.why_not(order)):
                source = "in the stores" if key in stores else rus(kind.cost)
                options.append((key, f"{kind.label} ({source}): {blurb(self.desk, key)}"))
        return options

    # Anything that can be moved or let go

    def naming(self, thing: Thing) -> dict[str, object]:
        """The fields by which an order names it."""
        return {"what": WHAT[type(thing)], "id": thing.id}

    def moves(self, thing: Thing) -> Moves:
        bases = self.desk.nation.bases if self.ordering else []
        others = [base for base in bases if base != self.base and base.founded != self.desk.week]
        orders = [Transfer.model_validate(self.naming(thing) | {"base": b.id}) for b in others]
        faults = [self.ctx.why_not(order) for order in orders]
        able = [base for base, fault in zip(others, faults, strict=True) if not fault]
        return Moves(able, list(dict.fromkeys(filter(None, faults))))

    @property
    def may_form_squadron(self) -> bool:
        return not self.ctx.why_not(FormSquadron(base=self.base.id))

    # Facilities

    def title(self, stack: Stack[Facility]) -> str:
        return times(len(stack.things), self.desk.catalogue.label(stack.kind))

    def next_to_dismantle(self, stack: Stack[Facility]) -> Facility | None:
        standing = [each for each in stack.ready if not each.gone_week]
        return standing[-1] if standing and self.ordering else None

    def why_needed(self, facility: Facility) -> str | None:
        return in_use(self.desk, facility)


def _squad_status(squad: Squad) -> Status:
    if squad.fit_week:
        return Status(f"Fit in week {squad.fit_week}", "bad")
    if squad.operation:
        return Status("Sent to fight", "warn")
    return Status("Training", "warn") if squad.schooling else Status("Fit", "good")


def _vehicle_status(desk: Desk, vehicle: Vehicle) -> Status:
    if vehicle.fit_week:
        return Status(f"Repaired in week {vehicle.fit_week}", "bad")
    if sortie := desk.nation.sortie(vehicle):
        doing = f"After Contact {sortie.contact}" if sortie.contact else f"Patrols {sortie.patrol}"
        return Status(doing, "warn")
    if desk.nation.busy(vehicle):
        return Status("Sent to fight", "warn")
    if vehicle.refuel_week == desk.week:
        return Status("Refuelling")
    standing = any(patrol.vehicle == vehicle.id for patrol in desk.nation.standing_patrols)
    return Status("Standing patrol") if standing else Status("Idle", "good")
