"""A sympathizer's covert raid on a base that the hive has found."""

from dataclasses import dataclass
from typing import Literal

from app.common.hexes import Hex
from app.common.refusal import Refusal
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.formulas.scene import Party, party_of
from app.engine.orders import EITHER_PHASE
from app.engine.procedures.defence import base_at, losses, man_the_walls, wreck_facility
from app.engine.procedures.fight_report import Fought
from app.engine.procedures.muster import Muster
from app.engine.procedures.skirmish import skirmish
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN
from app.engine.state.affairs import Operation


class Raid(Muster):
    phases = EITHER_PHASE
    operation = "raid"
    kind: Literal["raid"] = "raid"
    hex: Hex

    def apply(self, desk: Desk) -> str:
        target = next((base for base in desk.nation.targets if base.hex == self.hex), None)
        if target is None:
            raise Refusal("You know of no base to raid there.", "hex")
        sent = self.send(
            desk, Operation(id=0, kind=self.operation, week=desk.week, hex=self.hex), self.hex
        )
        return f"Raid {target.name} in {desk.board.country(target.country).name}: {sent}"


@dataclass(frozen=True)
class NothingToRaid(Event):
    kind = "engagement"
    place: str

    def text(self) -> str:
        return f"The raiders found the base at {self.place} deserted."


@dataclass(frozen=True)
class Raided(Event):
    """The hive hears how it went, and nothing of either side's forces or losses."""

    kind = "pact"
    milestone = "raid"
    country: str
    place: str
    outcome: Literal["won", "did not win", "found it deserted"]

    def text(self) -> str:
        return f"{self.country} raided the base at {self.place}, and {self.outcome}."


def fight_raids(res: Resolution) -> None:
    for desk in res.desks():
        for operation in desk.nation.operations:
            raiders = party_of(desk, operation)
            if operation.kind == "raid" and operation.hex and raiders.squads:
                _raid(res, raiders, operation.hex)


def _raid(res: Resolution, raiders: Party, hex: Hex) -> None:
    nation, place = raiders.desk.nation, res.board.place(hex)
    found = [(desk, base) for desk in res.desks() if (base := base_at(desk, hex))]
    if not found or found[0][0].nation is nation:
        res.world.hive.found = [base for base in res.world.hive.found if base.hex != hex]
        res.tell(NothingToRaid(nation.id, place, hex=hex))
        res.tell(Raided(ALIEN, raiders.desk.country.name, place, "found it deserted", hex=hex))
        return
    victim, base = found[0]
    guards = Party(victim, [])
    man_the_walls(guards, base)
    (attack, went, our_notes), (defence, stood, their_notes) = skirmish(res, raiders, guards, hex)
    if won := attack.result.verdict == "win":
        lost = wreck_facility(res, victim, base, hex, nation.id)
        our_notes = losses(victim, base, lost[:1]) + our_notes  # what a hangar held may be secret
        their_notes = losses(victim, base, lost) + their_notes
        nation.count("raid")
        errand = raiders.desk.catalogue.errand
        nation.errand_score += errand is not None and errand.goal == "raids"
    res.tell(Fought(nation.id, f"the guards of {base.name}", attack, went, our_notes, hex=hex))
    unknown = f"an unidentified force at {base.name}"
    res.tell(Fought(victim.nation.id, unknown, defence, stood, their_notes, hex=hex))
    res.tell(
        Raided(ALIEN, raiders.desk.country.name, place, "won" if won else "did not win", hex=hex)
    )
