"""Looking over what a country has."""

from app.common.hexes import Hex
from app.engine.desk import Desk
from app.engine.formulas.reach import SQUADRON
from app.engine.state.things import Base, Squad, Vehicle


def headquarters(desk: Desk) -> Base | None:
    """The oldest base. Squads fight best together, so all but outlying cover is kept there."""
    return next((base for base in desk.nation.bases if base.founded != desk.week), None)


def count(desk: Desk, base: Base, kind: str) -> int:
    """What is on order counts too."""
    return len([each for each in desk.nation.things if each.kind == kind and each.base == base.id])


def inhabited(desk: Desk) -> list[Hex]:
    cells = desk.board.atlas.cells
    return [hex for hex in desk.board.territory(desk.nation.id) if cells[hex].multiplier]


def people(desk: Desk, hexes: list[Hex]) -> int:
    return sum(desk.board.atlas[hex].multiplier for hex in hexes)


def airworthy(desk: Desk, *roles: str) -> list[Vehicle]:
    fit = [vehicle for vehicle in desk.nation.vehicles if vehicle.ready and not vehicle.fit_week]
    return [vehicle for vehicle in fit if desk.catalogue.vehicle(vehicle.kind).role in roles]


def idle(desk: Desk, *roles: str) -> list[Vehicle]:
    return [vehicle for vehicle in airworthy(desk, *roles) if not desk.nation.busy(vehicle)]


def best_squad(desk: Desk) -> Squad | None:
    soldiers = [each for each in desk.nation.squads if each.delivered and each.kind != SQUADRON]
    return max(soldiers, key=lambda squad: squad.level, default=None)
