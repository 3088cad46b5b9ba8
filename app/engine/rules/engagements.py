"""Ground fights with the aliens: at a landed craft, a wreck, an outpost or one's own base."""

from dataclasses import dataclass

from app.engine.context import Turn
from app.engine.events import Event
from app.engine.formulas.force import force
from app.engine.formulas.reach import SQUADRON, stranded, too_far
from app.engine.formulas.scene import DEFENCE, TERROR, Party, Scene, party_of
from app.engine.procedures.defence import base_at, destroy_base, man_the_walls, wreck_facility
from app.engine.procedures.departure import end_flight
from app.engine.procedures.fight import Clash, Fought, clash, fly_support, meet_aliens, suffer
from app.engine.procedures.spoils import learn, neighbourly_thanks, take_loot
from app.engine.procedures.swings import swing
from app.engine.procedures.tracking import craft_behind, witness
from app.engine.seats import ALIEN, GM
from app.engine.state.affairs import FLYING, LANDED, OUTPOST, WRECK
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import get
from app.engine.words import figure, listing


@dataclass(frozen=True)
class NoFight(Event):
    kind = "engagement"
    contact: int
    reason: str

    def text(self) -> str:
        return f"Against Contact {self.contact}: {self.reason}"


@dataclass(frozen=True)
class Fled(Event):
    kind = "engagement"
    place: str

    def text(self) -> str:
        return f"The craft at {self.place} saw a transport coming and fled, its mission undone."


@dataclass(frozen=True)
class CrewFought(Event):
    kind = "engagement"
    craft: str
    place: str
    countries: list[str]
    fight: Clash
    lost: bool

    def text(self) -> str:
        return (
            f"{self.craft} fought {listing(self.countries)} at {self.place}, "
            f"with force {figure(self.fight.theirs)} against their {figure(self.fight.ours)}. "
            f"Their result: {self.fight.result.label}. "
            + ("The site is lost." if self.lost else "The site is held.")
        )


def fight_on_the_ground(turn: Turn) -> None:
    attackers = _attackers(turn)
    # Base defences come last, since they can destroy the home of squads fighting elsewhere.
    for craft in sorted(turn.world.hive.craft, key=lambda each: _assaulting(turn, each)):
        parties = [p for p in attackers.get(craft.id, []) if _still_there(p)]
        if _assaulting(turn, craft):
            _call_garrison(turn, craft, parties)
        if parties and not _flees(turn, craft, parties):
            _engage(turn, craft, parties)


def _still_there(party: Party) -> bool:
    nation = party.desk.nation
    party.squads = [squad for squad in party.squads if squad in nation.squads]
    party.support = party.support if party.support in nation.vehicles else None
    return bool(party.squads)


def _attackers(turn: Turn) -> dict[int, list[Party]]:
    attackers: dict[int, list[Party]] = {}
    for desk in turn.desks():
        for operation in desk.nation.operations:
            if operation.contact is None:
                continue
            party = party_of(desk, operation)
            craft = craft_behind(turn, desk.nation, operation.contact)
            if craft is None or craft.status == FLYING:
                reasons = ["there was nothing on the ground to fight."]
            else:
                reasons = [] if party.gambit else _leave_behind(party, craft)
                attackers.setdefault(craft.id, []).append(party)
            for reason in reasons:
                turn.tell(NoFight(desk.nation.id, operation.contact, reason))
    return attackers


def _leave_behind(party: Party, craft: Craft) -> list[str]:
    """Those sent after a craft in the air may find it out of their reach."""
    desk, reasons = party.desk, []
    for squad in list(party.squads):
        reason = stranded(desk, squad, party.transport(squad), craft.hex)
        if squad.kind == SQUADRON and craft.status == WRECK:
            reason = f"{squad.name}'s tanks could not get into the wreck."
        if reason:
            reasons.append(reason)
            party.squads.remove(squad)
            squad.operation = squad.transport = None
    if party.support and (reason := too_far(desk, party.support, craft.hex)):
        reasons.append(reason)
        party.support = None
    return reasons


def _assaulting(turn: Turn, craft: Craft) -> bool:
    assault = turn.rules.missions[craft.mission].does == "assault"
    return assault and craft.status == LANDED and craft.pinned_week != turn.week


def _call_garrison(turn: Turn, craft: Craft, parties: list[Party]) -> None:
    desk = turn.host(craft.hex)
    if desk and (base := base_at(desk, craft.hex)):
        if all(party.desk.nation is not desk.nation for party in parties):
            parties.append(Party(desk, []))
        man_the_walls(next(p for p in parties if p.desk.nation is desk.nation), base)


def _flees(turn: Turn, craft: Craft, parties: list[Party]) -> bool:
    inbound = any(party.airborne(squad) for party in parties for squad in party.squads)
    if not inbound or craft.status != LANDED or craft.pinned_week:
        return False
    die, needed = turn.roll(6, "spot", craft.tag), turn.rules.ground.spots_transport
    turn.explain(f"{craft.name} spots the transport and flees on {needed} or less")
    if die > needed:
        return False
    end_flight(turn, craft, GONE, foiled=True)
    for party in parties:
        witness(turn, party.desk.nation, craft)
    for seat in [ALIEN, *(party.desk.nation.id for party in parties)]:
        turn.tell(Fled(seat, turn.board.place(craft.hex), hex=craft.hex))
    return True


def _scene(turn: Turn, craft: Craft, party: Party) -> Scene:
    site = craft.status
    if party.garrison:
        site = DEFENCE
    elif site == LANDED and turn.rules.missions[craft.mission].conspicuous:
        site = TERROR
    return Scene(site, craft.hex, turn.board.night, craft.species)


def _engage(turn: Turn, craft: Craft, parties: list[Party]) -> None:
    fm = getattr(turn.rules.species[craft.species], turn.board.difficulty)
    dark = turn.board.night and not all(party.lit for party in parties)
    forces = [force(party, _scene(turn, craft, party)).total for party in parties]
    enemy = craft.raw * (fm + turn.rules.ground.night_fm * dark)
    seat = parties[0].desk.nation.id if len(parties) == 1 else GM
    fight = clash(turn, sum(forces), enemy, craft.tag, seat=seat)
    held = fight.result.verdict == "stalemate" and any(p.stalemate == "hold" for p in parties)
    cleared = held or fight.result.verdict == "win"
    names, place = [party.desk.country.name for party in parties], turn.board.place(craft.hex)
    loot = craft.salvage * fight.result.loot
    for party, ours in zip(parties, forces, strict=True):
        learn(turn, party, craft, fm, ours)
        allies = [name for name in names if name != party.desk.country.name]
        notes = [f"We fought beside {listing(allies)}."] if allies else []
        notes += [_site_fate(craft, cleared)]
        notes += take_loot(turn, party, craft, loot, ours / fight.ours if ours else 0)
        notes += _consequences(turn, craft, party, fight)
        against = f"{_enemy(turn, craft)} at {place}"
        turn.tell(Fought(party.desk.nation.id, against, fight, notes, hex=craft.hex))
    craft.salvage, craft.havoc = round(craft.salvage - loot, 2), fight.result.damage
    turn.tell(CrewFought(ALIEN, craft.name, place, names, fight, cleared, hex=craft.hex))
    if cleared:
        end_flight(turn, craft, GONE, foiled=True)
    for party in parties:
        witness(turn, party.desk.nation, craft)


def _enemy(turn: Turn, craft: Craft) -> str:
    species, kind = turn.rules.species[craft.species].label, turn.rules.craft[craft.kind].label
    if craft.status == OUTPOST:
        return f"the {species} outpost"
    return f"the {species} {'survivors' if craft.status == WRECK else 'crew'} of a {kind}"


def _site_fate(craft: Craft, cleared: bool) -> str:
    if craft.status == LANDED:
        return "Their mission has failed." if cleared else "Their mission goes on."
    return "The site is cleared." if cleared else "They still hold the site."


def _consequences(turn: Turn, craft: Craft, party: Party, fight: Clash) -> list[str]:
    desk, scene, result = party.desk, _scene(turn, craft, party), fight.result
    kind, outpost = turn.rules.craft[craft.kind], craft.status == OUTPOST
    notes = meet_aliens(turn, party, scene, fight, craft.raw)
    notes += suffer(turn, party, scene, result)
    notes += fly_support(turn, party, scene, 0 if outpost else kind.air, craft.tag)
    if result.verdict == "win":
        desk.nation.great_win |= outpost or kind.prize
        notes += neighbourly_thanks(turn, desk.nation, craft.hex)
        if party.gambit:
            people = turn.rules.hot_war.gambit_population
            swing(turn, desk.nation, "the final gambit", 0, people)
    if party.garrison and result.base_loses == "all":
        notes += destroy_base(desk, get(desk.nation.bases, party.garrison))
    elif party.garrison and result.base_loses == "facility":
        notes += wreck_facility(turn, desk, get(desk.nation.bases, party.garrison), craft.tag)
    return notes
