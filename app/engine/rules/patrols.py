"""Sending interceptors out: on patrol, or at a contact."""

from typing import Literal

from app.common.hexes import Hex
from app.common.refusal import Refusal
from app.common.words import listing, plural
from app.engine.desk import Desk
from app.engine.formulas.reach import flight, too_far
from app.engine.orders import EITHER_PHASE, CountryOrder, Id, Name
from app.engine.procedures.aircraft import airworthy, need_idle
from app.engine.state.affairs import FLYING, LANDED, Contact, Sortie, StandingPatrol
from app.engine.state.board import ORDERS
from app.engine.state.nation import get
from app.engine.state.things import Vehicle


class Patrol(CountryOrder):
    kind: Literal["patrol"] = "patrol"
    aircraft: Id
    hex: Hex
    repeat: bool = False  # as a standing order

    def check(self, desk: Desk) -> Vehicle:
        """Whether that aircraft can patrol there. It changes nothing."""
        aircraft = airworthy(desk, self.aircraft, "aircraft", ("interceptor",))
        if aircraft.refuel_week == desk.week:
            raise Refusal(f"{aircraft.name} is refuelling, and cannot patrol.", "aircraft")
        need_idle(desk, aircraft, "aircraft")
        if reason := too_far(desk, aircraft, self.hex):
            raise Refusal(reason, "hex")
        return aircraft

    def apply(self, desk: Desk) -> str:
        aircraft = self.check(desk)
        sortie = Sortie(vehicle=aircraft.id, patrol=self.hex)
        desk.nation.sorties.append(sortie)
        if self.repeat:
            _end_patrol(desk, aircraft)
            desk.nation.standing_patrols.append(StandingPatrol(vehicle=aircraft.id, hex=self.hex))
        fuel, often = _burn_fuel(desk, aircraft, sortie, None), " from now on" * self.repeat
        return f"{aircraft.name} patrols {desk.board.place(self.hex)}{often}{fuel}"


class EndPatrol(CountryOrder):
    phases = EITHER_PHASE
    kind: Literal["end_patrol"] = "end_patrol"
    aircraft: Id

    def apply(self, desk: Desk) -> str:
        if all(patrol.vehicle != self.aircraft for patrol in desk.nation.standing_patrols):
            raise Refusal("You have no such standing patrol.", "aircraft")
        aircraft = get(desk.nation.vehicles, self.aircraft)
        _end_patrol(desk, aircraft)
        return f"End the standing patrol of {aircraft.name}"


def _end_patrol(desk: Desk, aircraft: Vehicle) -> None:
    nation = desk.nation
    nation.standing_patrols = [p for p in nation.standing_patrols if p.vehicle != aircraft.id]


class Intercept(CountryOrder):
    """Fight a craft in the air, or pin it if it has landed."""

    phases = EITHER_PHASE
    kind: Literal["intercept"] = "intercept"
    aircraft: Id
    contact: Id
    posture: Name | None = None  # the middle one of the ruleset's
    on_six: Literal["wreck", "destroy"] = "wreck"

    def check(self, desk: Desk) -> tuple[Vehicle, Contact]:
        """Whether that aircraft can go after that contact. It changes nothing."""
        aircraft = airworthy(desk, self.aircraft, "aircraft", ("interceptor",))
        contact, sortie = self._quarry(desk), desk.nation.sortie(aircraft)
        if sortie and sortie.contact is None and desk.board.phase != ORDERS:
            _check_reaction(desk, aircraft, sortie, contact)
        else:
            _check_dispatch(desk, aircraft, contact)
        return aircraft, contact

    def apply(self, desk: Desk) -> str:
        (aircraft, contact), postures = self.check(desk), desk.rules.air.postures
        posture = list(postures)[len(postures) // 2] if self.posture is None else self.posture
        if posture not in postures:
            raise Refusal(f"The postures are {listing(postures)}.", "posture")
        if not (sortie := desk.nation.sortie(aircraft)):
            desk.nation.sorties.append(sortie := Sortie(vehicle=aircraft.id))
        sortie.contact, sortie.posture, sortie.on_six = contact.id, posture, self.on_six
        fuel = _burn_fuel(desk, aircraft, sortie, contact.hex)
        if contact.status == LANDED:
            return f"{aircraft.name} pins {contact.name} to the ground{fuel}"
        return f"{aircraft.name} intercepts {contact.name} ({postures[posture].label}){fuel}"

    def _quarry(self, desk: Desk) -> Contact:
        contact = desk.contact(self.contact)
        if contact.status not in (FLYING, LANDED):
            raise Refusal(f"{contact.name} is going nowhere. Send squads.", "contact")
        if contact.pinned:
            raise Refusal(f"{contact.name} has been pinned once already.", "contact")
        return contact


def _check_dispatch(desk: Desk, aircraft: Vehicle, contact: Contact) -> None:
    need_idle(desk, aircraft, "aircraft")
    if desk.board.phase != ORDERS and not desk.catalogue.effect("hangar_reaction"):
        raise Refusal(
            f"{aircraft.name} is in its hangar, and only a patrol can react. "
            "It can give chase in the next Orders phase.",
            "aircraft",
        )
    if reason := too_far(desk, aircraft, contact.hex):
        raise Refusal(reason, "aircraft")


def _check_reaction(desk: Desk, aircraft: Vehicle, sortie: Sortie, contact: Contact) -> None:
    air = desk.rules.air
    if sortie.patrol and (away := sortie.patrol.distance(contact.hex)) > air.reaction_radius:
        raise Refusal(
            f"{contact.name} is {plural(away, 'hex')} from {aircraft.name}'s patrol, "
            f"which can react within {air.reaction_radius}.",
            "aircraft",
        )
    if (hexes := flight(desk, aircraft, sortie, contact.hex)) > air.longest_flight:
        raise Refusal(
            f"{aircraft.name} would fly {hexes} hexes in all, and has fuel for "
            f"{air.longest_flight}.",
            "aircraft",
        )


def _burn_fuel(desk: Desk, aircraft: Vehicle, sortie: Sortie, target: Hex | None) -> str:
    if sortie.patrol and flight(desk, aircraft, sortie, target) > desk.rules.air.refuel_after:
        aircraft.refuel_week = desk.week + 1
        return ", and must refuel next week"
    return ""
