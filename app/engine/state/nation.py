"""All that one country has and knows."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Protocol, TypeVar

from app.common.state import State
from app.engine.state.affairs import (
    Adaptation,
    Bribe,
    Contact,
    CraftSeen,
    Doctrine,
    Dossier,
    Encounter,
    Entry,
    Fallen,
    Job,
    KnownBase,
    Lead,
    Leverage,
    LeverageOption,
    Operation,
    Shipment,
    Sortie,
    StandingPatrol,
    Study,
    Threat,
)
from app.engine.state.dealings import Call, Deal, Dilemma, Piece
from app.engine.state.things import Base, Facility, Gear, Squad, Team, Thing, Vehicle
from app.tactical.troopers import Locker, Trooper

ORBIT = -1  # stands for the mothership, where a contact or a craft would be named


class Numbered(Protocol):
    @property
    def id(self) -> int: ...


class Based(Protocol):
    base: int


N = TypeVar("N", bound=Numbered)
T = TypeVar("T", bound=Based)


def find(among: Iterable[N], id: int | None) -> N | None:
    for each in among:
        if each.id == id:
            return each
    return None


def get(among: Iterable[N], id: int | None) -> N:
    """For ids that the rules guarantee. An order's ids go through the desk, which refuses."""
    found = find(among, id)
    if found is None:
        raise LookupError(id)
    return found


def at(base: int, things: Iterable[T]) -> list[T]:
    return [thing for thing in things if thing.base == base]


class Nation(State, kw_only=True):
    id: int
    funds: float
    morale: float = 100
    population: float = 100
    salvage: float = 0
    science_bank: int = 0
    build_bank: int = 0
    last_morale: float = 100  # as the last week played began
    last_population: float = 100
    recruits: int = 0  # squads hired this week
    drafted: float = 0  # population that hiring took and will give back
    still_billed: float = 0  # arrears, and the upkeep of what was let go in the month's last week
    great_win: bool = False
    took_intact: bool = False  # a craft
    captives: list[str] = []  # their species
    hints: list[str] = []  # what the laboratories ask for
    playing_out: int | None = None  # the contact against which it takes command, or ORBIT
    spearhead: list[int] = []  # the squads that it would lead there, if it has chosen
    commands_defences: bool = False
    issued: dict[str, int] = {}

    doctrine: Doctrine | None = None
    declined: list[int] = []  # the contacts that doctrine is to leave alone this week
    standing_posture: str | None = None
    standing_force: int | None = None
    standing_leverage: int = 0
    drop_order: list[str] = []
    refuge: int | None = None
    sharing: list[int] = []  # the countries that get all its sightings

    objective: str
    objective_week: int | None = None  # when it was met
    clones: int = 0
    declaring: bool = False
    panic_until: int = 0
    knows_mothership: bool = False
    ship_extra: int = 0  # the hive's, if it knows the mothership
    pledging: bool = False
    gambit_spent: bool = False
    accusing: int | None = None
    accusing_week: int | None = None  # when it last accused another
    hunted_week: int | None = None  # the Orders phase that a witch hunt takes

    allegiance: str = "loyal"  # loyal, offered, sympathizer or reclaimed
    errand: str | None = None
    errand_score: float = 0
    errand_week: int | None = None
    immune: bool = False
    bribe: Bribe | None = None

    piece: Piece | None = None  # for the next paper
    deals: list[Deal] = []
    calls: list[Call] = []
    dilemmas: list[Dilemma] = []
    noted: list[str] = []  # the topics on which it has had another's notes
    imports: list[str] = []  # the kinds of gear that deals have brought it
    friends: list[int] = []  # the countries that it knows to have helped it
    helped: list[int] = []  # those for which it has won a fight
    tally: dict[str, int] = {}  # what it has done, for its score
    ruined_week: int | None = None  # when its population first ran out

    bases: list[Base] = []
    facilities: list[Facility] = []
    squads: list[Squad] = []
    teams: list[Team] = []
    vehicles: list[Vehicle] = []
    gear: list[Gear] = []
    contacts: list[Contact] = []
    encounters: list[Encounter] = []
    adaptations: list[Adaptation] = []
    dossiers: list[Dossier] = []
    craft_seen: list[CraftSeen] = []
    memorial: list[Fallen] = []
    first_name: int = 0  # where in the list of names its people's begin
    sorties: list[Sortie] = []
    operations: list[Operation] = []
    leads: list[Lead] = []
    studies: list[Study] = []
    jobs: list[Job] = []
    leverages: list[Leverage] = []
    leverage_options: list[LeverageOption] = []
    ledger: list[Entry] = []
    standing_patrols: list[StandingPatrol] = []
    shipments: list[Shipment] = []
    threats: list[Threat] = []
    targets: list[KnownBase] = []
    troopers: list[Trooper] = []  # the dead too
    lockers: list[Locker] = []

    @property
    def things(self) -> list[Thing]:
        return [*self.facilities, *self.squads, *self.teams, *self.vehicles, *self.gear]

    @property
    def sympathizer(self) -> bool:
        return self.allegiance == "sympathizer"

    @property
    def prepared_week(self) -> int | None:
        """When it met the objective that it has now."""
        return self.errand_week if self.sympathizer else self.objective_week

    def issue(self, series: str) -> int:
        """The next number in a series. Numbers are never used again."""
        self.issued[series] = self.issued.get(series, 0) + 1
        return self.issued[series]

    def count(self, deed: str) -> None:
        self.tally[deed] = self.tally.get(deed, 0) + 1

    def befriend(self, country: int) -> None:
        self.friends = sorted({*self.friends, country})

    def book(self, what: str, rus: float) -> None:
        """The only way that funds change, so the ledger always balances."""
        if rus:
            self.funds += rus
            self.ledger.append(Entry(what=what, rus=rus))

    def home(self, thing: Thing) -> Base:
        return get(self.bases, thing.base)

    def has(self, base: Base, facility: str) -> bool:
        """Built or on order, and not being dismantled."""
        return any(f.kind == facility and not f.gone_week for f in at(base.id, self.facilities))

    def bunker(self, base: Base) -> Facility:
        return next(each for each in at(base.id, self.facilities) if each.kind == "bunker")

    def kit(self, squad: Squad) -> list[Gear]:
        id = squad.id
        return [gear for gear in self.gear if gear.squad == id and gear.ready]

    def holder(self, gear: Gear) -> Squad | Vehicle | None:
        return find(self.squads, gear.squad) or find(self.vehicles, gear.vehicle)

    def serving(self, squad: Squad) -> list[Trooper]:
        return [each for each in self.troopers if each.squad == squad.id and not each.dead]

    def rosters(self) -> dict[int, list[Trooper]]:
        """`serving`, for every squad at once."""
        rosters = defaultdict(list)
        for trooper in self.troopers:
            if not trooper.dead:
                rosters[trooper.squad].append(trooper)
        return rosters

    def sortie(self, vehicle: Vehicle) -> Sortie | None:
        return next((sortie for sortie in self.sorties if sortie.vehicle == vehicle.id), None)

    def sent_on(self, operation: Operation) -> list[Squad]:
        return [squad for squad in self.squads if squad.operation == operation.id]

    def busy(self, vehicle: Vehicle) -> bool:
        return vehicle.id in (
            [sortie.vehicle for sortie in self.sorties]
            + [squad.transport for squad in self.squads]
            + [operation.support for operation in self.operations]
        )

    def lead(self, topic: str) -> Lead | None:
        return next((lead for lead in self.leads if lead.topic == topic), None)

    def researched(self, topic: str) -> bool:
        return any(lead.done for lead in self.leads if lead.topic == topic)
