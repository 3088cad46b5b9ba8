"""Where the hive sends its craft."""

import math
from dataclasses import dataclass
from random import Random

from app.bots.alien.pacts import errand_of
from app.engine.desk import AlienDesk
from app.engine.hexes import DIRECTIONS, Hex
from app.engine.plans import Draft
from app.engine.rules.flights import Launch

APPETITE = {"strike": 6.0, "survey": 2.0, "outpost": 1.0, "assault": 1.0}
PRESSURE = 4  # how much more it wants the weakest countries than the rest
WEAK_ONE_IN = 3
HEFT = 2  # small craft only train the enemy, so it favours dear ones by this power of their price
SHYNESS = 0.3  # how much it wants a hex beside a known base, against one out of the way
BASE_REACH = 3  # hexes that count as beside it: as far as troops can drive
OVERMATCH = 1.0  # an assault's force, against the force that the country last showed
HARRYING = 0.4  # the share of its AP that it will spend on scouts over the weakest country
TRIES_PER_COUNTRY = 4


@dataclass(frozen=True)
class Flight:
    mission: str
    does: str
    craft: str
    ap: int
    force: int


def harry(draft: Draft[AlienDesk], whim: Random) -> None:
    """Scouts over the weakest country: they find its bases, and each that gets away is noticed."""
    desk, breeds = draft.desk, draft.desk.catalogue.species
    scouts = [flight for flight in _flights(desk, 0) if flight.does == "survey"]
    if not scouts or not (weakest := _weakest_first(desk)):
        return
    scout = min(scouts, key=lambda flight: flight.ap)
    species = max(breeds, key=lambda key: breeds[key].discount)  # its crew never has to fight
    targets = list(_targets(desk, scout, weakest[0]))
    count = min(len(targets), int(desk.hive.ap * HARRYING / scout.ap))
    for target in whim.sample(targets, count):
        _send(draft, whim, scout, species, target)


def launch(draft: Draft[AlienDesk], whim: Random) -> None:
    desk, breeds = draft.desk, draft.desk.catalogue.species
    species = max(breeds, key=lambda key: breeds[key].fm)
    flights, prey = _flights(desk, breeds[species].fm), _prey(desk)
    for _ in range(TRIES_PER_COUNTRY * len(prey)):
        country = whim.choices(list(prey), list(prey.values()))[0]
        if not (apt := [flight for flight in flights if _suits(desk, flight, country)]):
            continue
        flight = whim.choices(apt, [_appetite(each, apt) for each in apt])[0]
        if flight.ap > desk.hive.ap:
            return  # saving up, or the small craft would always crowd out the great
        if targets := _targets(desk, flight, country):
            target = whim.choices(list(targets), list(targets.values()))[0]
            _send(draft, whim, flight, species, target)


def _send(draft: Draft[AlienDesk], whim: Random, flight: Flight, species: str, hex: Hex) -> None:
    way = whim.choice(list(DIRECTIONS))
    draft.add(
        Launch(
            craft=flight.craft, species=species, mission=flight.mission, target=hex, approach=way
        )
    )


def _flights(desk: AlienDesk, fm: int) -> list[Flight]:
    kinds = desk.catalogue.craft
    return [
        Flight(key, mission.does, craft, kinds[craft].ap, kinds[craft].raw * fm)
        for key, mission in desk.catalogue.missions.items()
        for craft in mission.craft
    ]


def _appetite(flight: Flight, among: list[Flight]) -> float:
    """Each kind of mission has its share, and the heavier craft take most of it."""
    alike = sum(other.ap**HEFT for other in among if other.does == flight.does)
    return float(APPETITE[flight.does] * flight.ap**HEFT / alike)


def _weakest_first(desk: AlienDesk) -> list[int]:
    """The countries that still resist."""
    sworn = {pact.country for pact in desk.hive.pacts if pact.errand}
    standing = [
        each for each in desk.hive.readings if each.population and each.country not in sworn
    ]
    standing.sort(key=lambda each: (each.morale + each.population, each.force or 0))
    return [each.country for each in standing]


def _prey(desk: AlienDesk) -> dict[int, float]:
    """The countries worth a visit, and how much: those that resist, and any open door."""
    standing = _weakest_first(desk)
    weak = standing[: math.ceil(len(standing) / WEAK_ONE_IN)]
    prey: dict[int, float] = {country: PRESSURE if country in weak else 1 for country in standing}
    for pact in desk.hive.pacts:
        if (errand := errand_of(desk, pact.country)) and errand.goal == "missions":
            prey[pact.country] = 1
    return prey


def _suits(desk: AlienDesk, flight: Flight, country: int) -> bool:
    if errand_of(desk, country):
        return flight.does == "strike"
    found = any(base.country == country for base in desk.hive.found)
    if flight.does == "assault":
        return found and flight.force >= OVERMATCH * (desk.hive.readings[country - 1].force or 0)
    return flight.does != "survey" or not found


def _targets(desk: AlienDesk, flight: Flight, country: int) -> dict[Hex, float]:
    """Hexes to aim at, and how much it wants each."""
    bases = [base.hex for base in desk.hive.found if base.country == country]
    if flight.does == "assault":
        return dict.fromkeys(bases, 1)
    errand, targets = errand_of(desk, country), {}
    for hex in desk.board.territory(country):
        people = desk.board.atlas[hex].multiplier
        if people >= max(1, errand.multiplier if errand else 1):
            guarded = any(hex.distance(base) <= BASE_REACH for base in bases)
            worth = 1 / people if flight.does == "outpost" else people**2
            targets[hex] = worth * (SHYNESS if guarded else 1)
    return targets
