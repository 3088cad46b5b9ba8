"""What a country takes from a fight with the aliens: knowledge, salvage and thanks."""

from dataclasses import dataclass

from app.common.hexes import Hex
from app.common.words import rus, salvage
from app.engine.catalogue import to_half
from app.engine.events import Event
from app.engine.formulas.reach import SQUADRON
from app.engine.formulas.scene import Party
from app.engine.procedures.swings import swing
from app.engine.procedures.tracking import identify
from app.engine.resolution import Resolution
from app.engine.ruleset.enemy import Aim, Evolution
from app.engine.state.affairs import Adaptation, Encounter
from app.engine.state.hive import Craft
from app.engine.state.nation import Nation


def learn(res: Resolution, party: Party, craft: Craft, fm: int, force: float) -> None:
    """Each side takes the other's measure."""
    nation = party.desk.nation
    if all(met.species != craft.species for met in nation.encounters):
        label = res.rules.species[craft.species].label
        when = f"{res.board.place(craft.hex)}, in week {res.week}"
        nation.encounters.append(Encounter(craft.species, label, fm, when))
    next(met for met in nation.encounters if met.species == craft.species).fights += 1
    if track := identify(res, nation, craft):
        track.fought = True
    reading = res.world.hive.readings[nation.id - 1]
    reading.force, reading.fought_week = force, res.week


def adapt(res: Resolution, brought: set[str]) -> None:
    """The hive remembers only what its tree has a use for."""
    hive = res.world.hive
    useful = {mark for each in res.rules.evolutions.values() for mark in each.against}
    hive.met = sorted({*hive.met, *brought & useful})


def notice(nation: Nation, adaptations: list[Evolution]) -> list[str]:
    notes = []
    for each in adaptations:
        if all(known.label != each.label for known in nation.adaptations):
            sign = each.sign or "They were ready for us."
            nation.adaptations.append(Adaptation(each.label, sign, tuple(each.against), each.fm))
            notes.append(sign)
        notes.append(f"{each.label} gave them {each.fm} more FM.")
    return notes


def achieve(res: Resolution, party: Party, craft: Craft, aim: Aim, share: float) -> list[str]:
    """What an aim brings to those who win."""
    nation, notes = party.desk.nation, []
    if aim.captive:
        nation.captives = list(dict.fromkeys([*nation.captives, craft.species]))
        notes.append(f"A {res.rules.species[craft.species].label} was brought back alive.")
    nation.took_intact |= aim.intact
    if more := round(craft.salvage * aim.salvage * share, 2):
        nation.salvage = round(nation.salvage + more, 2)
        notes.append(f"The craft was taken whole, for {salvage(more)} more.")
    if cheer := aim.morale * res.board.atlas[craft.hex].multiplier * share:
        swing(res, nation, f"people saved at {craft.hex}", cheer)
        notes.append("The people were got out alive.")
    return notes


def take_loot(res: Resolution, party: Party, craft: Craft, loot: float, share: float) -> list[str]:
    nation = party.desk.nation
    if all(squad.kind == SQUADRON for squad in party.squads):
        loot = min(loot, craft.salvage * res.rules.ground.squadron_loot)
    if not (taken := round(loot * share * (1 + party.desk.catalogue.effect("loot")), 2)):
        return []
    nation.salvage = round(nation.salvage + taken, 2)
    swing(res, nation, "alien equipment recovered", res.rules.morale.looted * share)
    return [f"Recovered {salvage(taken)}."]


@dataclass(frozen=True)
class Helped(Event):
    kind = "diplomacy"
    neighbour: str
    place: str

    def text(self) -> str:
        return f"Troops from {self.neighbour} beat the aliens on our soil, at {self.place}."


def neighbourly_thanks(res: Resolution, nation: Nation, hex: Hex, share: float) -> list[str]:
    owner, rules = res.board.owner(hex), res.rules.morale
    if not owner or owner not in res.board.neighbours(nation.id):
        return []
    host, ours, theirs = res.world.nation(owner), *map(res.board.country, (nation.id, owner))
    swing(res, nation, f"a victory in {theirs.name}", rules.neighbour_win * share)
    swing(res, host, f"help from {ours.name}", rules.neighbour_win * share)
    host.befriend(nation.id)
    res.tell(Helped(owner, ours.name, res.board.place(hex), hex=hex))
    thanks = to_half(rules.neighbour_thanks * share)
    if theirs.player or not thanks:
        return []
    # Its government makes up any shortfall, so that the gift does not betray its funds.
    host.book("Thanks", -min(host.funds, thanks))
    nation.book("Thanks", thanks)
    return [f"{theirs.name} sends {rus(thanks)} in thanks."]
