"""Ground fights with the aliens: at a landed craft, a wreck, an outpost or one's own base."""

from dataclasses import dataclass
from typing import Any

from app.common.words import figure, listing
from app.engine.events import Event
from app.engine.formulas.force import aim_of, force
from app.engine.formulas.scene import Party
from app.engine.procedures.approach import (
    adaptations,
    alien_force,
    brought,
    enemy_name,
    meetings,
    scene_of,
    species_fm,
)
from app.engine.procedures.clash import Clash, clash, command_of
from app.engine.procedures.credit import give_credit
from app.engine.procedures.deeds import record_deed
from app.engine.procedures.defence import destroy_base, losses, wreck_facility
from app.engine.procedures.departure import end_flight
from app.engine.procedures.fight import Stake, fly_support, meet_aliens, stakes, suffer
from app.engine.procedures.fight_report import Fought, alliance, set_out
from app.engine.procedures.rosters import after_battle
from app.engine.procedures.spoils import (
    achieve,
    adapt,
    learn,
    neighbourly_thanks,
    notice,
    take_loot,
)
from app.engine.procedures.swings import swing
from app.engine.procedures.tracking import witness
from app.engine.resolution import Resolution
from app.engine.ruleset.enemy import VICTORY
from app.engine.seats import ALIEN
from app.engine.state.affairs import LANDED, OUTPOST
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import get


@dataclass(frozen=True)
class CrewFought(Event):
    kind = "engagement"
    craft: str
    place: str
    countries: list[str]
    fight: Clash
    lost: bool

    def facts(self) -> dict[str, Any]:
        return {"verdict": "defeat" if self.lost else "win"}

    def text(self) -> str:
        return (
            f"{self.craft} fought {listing(self.countries)} at {self.place}, "
            f"with force {figure(self.fight.theirs)} against their {figure(self.fight.ours)}. "
            f"Their result: {self.fight.result.label}. "
            + ("The site is lost." if self.lost else "The site is held.")
        )


def fight_on_the_ground(res: Resolution) -> None:
    for craft, parties in meetings(res):
        _engage(res, craft, parties)


def _engage(res: Resolution, craft: Craft, parties: list[Party]) -> None:
    fm, enemy = species_fm(res, craft), alien_force(res, craft, parties)
    forces = [force(party, scene_of(res, craft, party)).total for party in parties]
    seats = [party.desk.nation.id for party in parties]
    command = command_of(res, craft.id, parties, forces)
    fight = clash(res, sum(forces), enemy, craft.tag, seats=[*seats, ALIEN], command=command)
    held = fight.result.verdict == "stalemate" and any(p.stalemate == "hold" for p in parties)
    cleared = held or fight.result.verdict == "win"
    names, place = [party.desk.country.name for party in parties], res.board.place(craft.hex)
    loot, adapted = craft.salvage * fight.result.loot, adaptations(res, craft, parties)
    aims = [aim_of(party, scene_of(res, craft, party)) for party in parties]
    adapt(res, brought(res, craft, parties))
    for party, ours, stake, aim in zip(parties, forces, stakes(forces), aims, strict=True):
        learn(res, party, craft, fm, ours)
        outset = set_out(res, party, scene_of(res, craft, party), fight)
        notes = alliance(party, parties, forces)
        notes += [_site_fate(craft, cleared), *notice(party.desk.nation, adapted)]
        notes += after_battle(party, command, place)
        notes += take_loot(res, party, craft, loot, stake.share)
        if aim and fight.result.verdict == "win":
            notes += achieve(res, party, craft, aim, stake.share)
        notes += _consequences(res, craft, party, fight, stake)
        against = f"{enemy_name(res, craft)} at {place}"
        res.tell(Fought(party.desk.nation.id, against, fight, outset, notes, hex=craft.hex))
    shares = {seat: stake.share for seat, stake in zip(seats, stakes(forces), strict=True)}
    give_credit(res, craft, shares, fight.result.verdict)
    craft.salvage = round(craft.salvage - loot, 2)
    craft.havoc = fight.result.damage * min((1 - aim.shield for aim in aims if aim), default=1)
    if fight.result.verdict == "defeat":
        record_deed(res, VICTORY, seats[0])
    res.tell(CrewFought(ALIEN, craft.name, place, names, fight, cleared, hex=craft.hex))
    if cleared:
        end_flight(res, craft, GONE, foiled=True)
    for party in parties:
        witness(res, party.desk.nation, craft)


def _site_fate(craft: Craft, cleared: bool) -> str:
    if craft.status == LANDED:
        return "Their mission has failed." if cleared else "Their mission goes on."
    return "The site is cleared." if cleared else "They still hold the site."


def _consequences(
    res: Resolution, craft: Craft, party: Party, fight: Clash, stake: Stake
) -> list[str]:
    desk, scene, result = party.desk, scene_of(res, craft, party), fight.result
    kind, outpost = res.rules.craft[craft.kind], craft.status == OUTPOST
    notes = meet_aliens(res, party, scene, fight, craft.raw, stake)
    notes += suffer(res, party, scene, result)
    notes += fly_support(res, party, scene, 0 if outpost else kind.air, craft.tag)
    if result.verdict == "win":
        stronghold = outpost and not res.rules.missions[craft.mission].raw
        desk.nation.great_win |= stake.largest and (stronghold or kind.prize)
        notes += neighbourly_thanks(res, desk.nation, craft.hex, stake.share)
        if party.gambit:
            people = res.rules.hot_war.gambit_population
            swing(res, desk.nation, "the final gambit", 0, people)
    if party.garrison and result.base_loses == "all":
        notes += destroy_base(desk, get(desk.nation.bases, party.garrison))
    elif party.garrison and result.base_loses == "facility":
        base = get(desk.nation.bases, party.garrison)
        notes += losses(desk, base, wreck_facility(res, desk, base, craft.tag))
    return notes
