"""Chases, landings, pinning and dogfights."""

from dataclasses import dataclass
from typing import Any

from app.common.hexes import Hex
from app.common.words import rolled
from app.engine.events import Event, movement
from app.engine.formulas.odds import against_hull, air_faces, air_result
from app.engine.formulas.reach import too_far
from app.engine.procedures.aircraft import gunnery, harm
from app.engine.procedures.departure import end_flight
from app.engine.procedures.swings import swing
from app.engine.procedures.tips import tip_off
from app.engine.procedures.tracking import (
    by_place,
    craft_behind,
    crew,
    file_type,
    identify,
    reach,
    witness,
)
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN, SeatNumber
from app.engine.state.affairs import FLYING, LANDED, WRECK, Dossier, Sortie
from app.engine.state.atlas import OCEAN
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import Nation, get


@dataclass(frozen=True)
class Dogfight(Event):
    kind = "interception"
    headline: str
    die: int
    modifier: int
    outcome: str
    start: Hex
    downed: bool

    def facts(self) -> dict[str, Any]:
        return movement("patrol", [self.start]) | {"verdict": "win" if self.downed else "stalemate"}

    def text(self) -> str:
        roll = rolled(self.die, self.modifier, "for the matchup")
        roll = roll if 1 <= self.die <= 6 else "the GM decided the result"
        return f"{self.headline}: {roll}.\n{self.outcome}"


@dataclass(frozen=True)
class Pinned(Event):
    kind = "interception"
    aircraft: str
    contact: int
    until: int
    start: Hex

    def facts(self) -> dict[str, Any]:
        return movement("patrol", [self.start])

    def text(self) -> str:
        return (
            f"{self.aircraft} has Contact {self.contact} pinned to the ground. "
            f"Its mission cannot go ahead before week {self.until} ends."
        )


@dataclass(frozen=True)
class NothingFound(Event):
    kind = "interception"
    aircraft: str
    contact: int
    why: str

    def text(self) -> str:
        return f"{self.aircraft} went after Contact {self.contact}, but {self.why}."


@dataclass(frozen=True)
class CraftAttacked(Event):
    kind = "interception"
    craft: str
    place: str
    outcome: str

    def text(self) -> str:
        return f"{self.craft} met an interceptor at {self.place}. {self.outcome}"


def break_off_chases(res: Resolution) -> None:
    """A craft has flown on since its chaser was sent, and may be lost or beyond its fuel."""
    for desk in res.desks():
        for sortie in [each for each in desk.nation.sorties if each.posture]:
            craft = craft_behind(res, desk.nation, sortie.contact)
            track = craft and res.world.secrets.track(desk.nation.id, craft.id)
            if not (craft and track and track.seen_week == res.week):
                _give_up(res, desk.nation, sortie, "the track had not held")
            elif too_far(desk, get(desk.nation.vehicles, sortie.vehicle), craft.hex):
                _give_up(res, desk.nation, sortie, "it had flown out of range")


def _give_up(res: Resolution, nation: Nation, sortie: Sortie, why: str) -> None:
    aircraft, sortie.posture = get(nation.vehicles, sortie.vehicle), ""
    res.tell(NothingFound(nation.id, aircraft.name, sortie.contact or 0, why))


def land(res: Resolution) -> None:
    """A craft that is due lands, unless a chaser catches it in the air."""
    for craft in _due(res):
        chasers = _chasers(res, craft)
        if not chasers or _gets_down(res, craft, [nation.id for nation, _ in chasers]):
            craft.status = LANDED
            for nation, sortie in chasers:
                _pin(res, nation, sortie, craft)


def _gets_down(res: Resolution, craft: Craft, chasers: list[SeatNumber]) -> bool:
    needed = res.rules.air.gets_down
    results = {"It gets down": min(1, needed), "It is caught": max(6, needed + 1)}
    die = res.roll(6, "chase", craft.tag, results=results)
    note = f"{craft.name} lands ahead of {res.names(chasers)} on {needed} or less"
    res.explain(note, *dict.fromkeys(chasers), ALIEN)
    return die <= needed


def _due(res: Resolution) -> list[Craft]:
    flying = [c for c in by_place(res) if c.status == FLYING and c.arrives == res.week]
    return [craft for craft in flying if res.rules.missions[craft.mission].lands]


def _chasers(res: Resolution, craft: Craft) -> list[tuple[Nation, Sortie]]:
    tracks = [t for t in res.world.secrets.tracks if t.craft == craft.id]
    return [
        (nation, sortie)
        for track in tracks
        if track.seen_week == res.week and (nation := res.world.nation(track.country))
        for sortie in nation.sorties
        if sortie.contact == track.contact and sortie.posture
    ]


def _pin(res: Resolution, nation: Nation, sortie: Sortie, craft: Craft) -> None:
    if craft.pinned_week is None:
        craft.pinned_week = res.week
        place = res.board.place(craft.hex)
        res.tell(CraftAttacked(ALIEN, craft.name, place, "It is pinned.", hex=craft.hex))
    reach(res, nation, craft)
    aircraft = get(nation.vehicles, sortie.vehicle)
    start, until = sortie.patrol or nation.home(aircraft).hex, res.week + 1
    res.tell(Pinned(nation.id, aircraft.name, sortie.contact or 0, until, start, hex=craft.hex))
    sortie.posture = ""  # its work is done, though it stays out


def catch_in_the_air(res: Resolution) -> None:
    """Settled as Orders close, so that everyone can react to whatever comes down."""
    caught = [sortie for craft in _due(res) for _, sortie in _chasers(res, craft)]
    for nation in res.world.living:
        _attack(res, nation, [own for own in nation.sorties if any(own is s for s in caught)])
    _touch_down(res)


def fight_in_the_air(res: Resolution) -> None:
    for nation in res.world.living:
        _attack(res, nation, [sortie for sortie in nation.sorties if sortie.posture])
    _touch_down(res)  # a war may have been stored with a chase still open


def _touch_down(res: Resolution) -> None:
    for craft in _due(res):
        craft.status = LANDED


def _attack(res: Resolution, nation: Nation, sorties: list[Sortie]) -> None:
    watched = {contact.id for contact in nation.contacts}
    for number, sortie in enumerate(sorties):
        craft = craft_behind(res, nation, sortie.contact)
        if craft and craft.status == FLYING:
            earlier = sum(other.contact == sortie.contact for other in sorties[:number])
            _dogfight(res, nation, sortie, craft, earlier)
        elif craft and craft.status == LANDED:
            _pin(res, nation, sortie, craft)
        else:
            why = "it was down already" if sortie.contact in watched else "the track had not held"
            _give_up(res, nation, sortie, why)
        sortie.posture = ""


def _dogfight(res: Resolution, nation: Nation, sortie: Sortie, craft: Craft, earlier: int) -> None:
    desk, aircraft = res.desk(nation), get(nation.vehicles, sortie.vehicle)
    modifier = res.rules.craft[craft.kind].air + gunnery(desk, aircraft)
    results = air_faces(res.rules, sortie.posture, modifier)
    die = res.roll(6, "air", craft.tag, nation.id, earlier, results=results)
    result = air_result(res.rules, sortie.posture, die + modifier)
    outcome = _hit(res, craft, result.craft, sortie.on_six)
    attack = f"{desk.country.name} attacks {craft.name}"
    res.explain(
        f"{attack}, {rolled(die, modifier, 'for the matchup')}. {outcome}", nation.id, ALIEN
    )
    if craft.status != FLYING:
        swing(res, nation, f"Contact {sortie.contact} shot down", res.rules.morale.shot_down)
        nation.count("downed")
        tip_off(res, "crash", res.board.owner(craft.hex))
    place, posture = res.board.place(craft.hex), res.rules.air.postures[sortie.posture].label
    quarry = f"Contact {sortie.contact}, a {res.rules.craft[craft.kind].label}"
    headline = f"{aircraft.name} attacked {quarry}, over {place}. {posture} posture"
    _file_dossier(res, nation, craft)
    witness(res, nation, craft)
    start, downed = sortie.patrol or nation.home(aircraft).hex, craft.status != FLYING
    fates = f"{outcome} {harm(res, desk, aircraft, result, craft.hex)}"
    res.tell(Dogfight(nation.id, headline, die, modifier, fates, start, downed, hex=craft.hex))
    res.tell(CraftAttacked(ALIEN, craft.name, place, outcome, hex=craft.hex))


def _file_dossier(res: Resolution, nation: Nation, craft: Craft) -> None:
    """One dogfight shows how a type of craft flies, and what its hull can take."""
    identify(res, nation, craft)
    kind = res.rules.craft[craft.kind]
    file_type(nation, kind.label, kind.size).downed += craft.status != FLYING
    if all(dossier.craft != kind.label for dossier in nation.dossiers):
        nation.dossiers.append(Dossier(craft=kind.label, air=kind.air, hull=kind.hull))


def _hit(res: Resolution, craft: Craft, blow: str, on_six: str) -> str:
    hull = res.rules.craft[craft.kind].hull
    blow = against_hull(blow, hull)
    if blow in ("missed", "shrugged"):
        return "The craft was not hit." if blow == "missed" else "The hits glanced off its hull."
    if blow == "damaged":
        craft.hits += 1
        if craft.hits < res.rules.air.hits_to_crash:
            return "The craft is damaged but still flying."
    if blow == "killed" and on_six == "destroy":
        end_flight(res, craft, GONE, foiled=True)
        return "The craft was blown apart."
    return _crash(res, craft, critical=blow == "killed")


def _crash(res: Resolution, craft: Craft, critical: bool) -> str:
    if res.board.atlas[craft.hex].terrain == OCEAN:
        end_flight(res, craft, GONE, foiled=True)
        return "The craft was shot down and sank."
    wrecks = res.rules.wrecks
    end_flight(res, craft, WRECK, foiled=True)
    craft.critical, craft.last_week = critical, res.week + res.rules.ground.wreck_weeks
    craft.raw = crew(res.rules, craft, craft.raw)
    craft.salvage *= wrecks.salvage * (wrecks.critical if critical else 1)
    how = " with critical damage" if critical else ""
    return f"The craft was shot down{how}. The wreck lies there until week {craft.last_week} ends."
