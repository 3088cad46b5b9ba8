"""Taking a neighbour's hex: announced in one week, and fought in the next."""

from dataclasses import dataclass
from typing import Literal

from app.common.hexes import Hex
from app.common.refusal import Refusal
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.formulas.reach import stranded, too_far
from app.engine.formulas.scene import Party, party_of
from app.engine.orders import EITHER_PHASE
from app.engine.procedures.defence import base_at
from app.engine.procedures.fight_report import Fought
from app.engine.procedures.muster import Muster, send_home
from app.engine.procedures.skirmish import skirmish
from app.engine.procedures.swings import swing
from app.engine.resolution import Resolution
from app.engine.seats import EVERYONE
from app.engine.state.affairs import Operation, Threat
from app.engine.state.board import Conquest


class Invade(Muster):
    """A hex with a base cannot be taken, but refusing the order would give the base away."""

    operation = "invasion"
    kind: Literal["invade"] = "invade"
    hex: Hex

    def apply(self, desk: Desk) -> str:
        if reason := why_no_invasion(desk, self.hex):
            raise Refusal(reason, "hex")
        plan = Operation(id=0, kind=self.operation, week=desk.week + 1, hex=self.hex)
        sent = self.send(desk, plan, self.hex)
        return f"Invade {desk.board.place(self.hex)}, to fight in week {plan.week}: {sent}"


def why_no_invasion(desk: Desk, hex: Hex) -> str | None:
    board, us, owner = desk.board, desk.nation.id, desk.board.owner(hex)
    if not board.hot:
        return "No army can march while the war is a secret."
    if not desk.nation.population:
        return "You have no people left to hold new land."
    if not owner or owner == us or board.country(owner).fallen:
        return "Choose a hex of another country that is still in the war."
    if all(board.owner(near) != us for near in hex.neighbours()):
        return "You can invade only a hex next to one of your own."
    return "A capital cannot be taken." if hex == board.atlas.capital(owner) else None


class Repel(Muster):
    phases = EITHER_PHASE
    operation = "repel"
    kind: Literal["repel"] = "repel"
    hex: Hex

    def apply(self, desk: Desk) -> str:
        threat = next((each for each in desk.nation.threats if each.hex == self.hex), None)
        if threat is None:
            raise Refusal("Nobody is invading that hex.", "hex")
        plan = Operation(id=0, kind=self.operation, week=threat.week, hex=self.hex)
        sent = self.send(desk, plan, self.hex)
        return f"Defend {desk.board.place(self.hex)} in week {threat.week}: {sent}"


@dataclass(frozen=True)
class Invaded(Event):
    kind = "war"
    invader: str
    place: str
    week: int

    def text(self) -> str:
        return f"{self.invader} is marching on {self.place}, and will attack in week {self.week}."


@dataclass(frozen=True)
class Annexed(Event):
    kind = "war"
    invader: str
    place: str

    def text(self) -> str:
        return f"{self.invader} has taken {self.place}."


@dataclass(frozen=True)
class CalledOff(Event):
    kind = "war"
    place: str

    def text(self) -> str:
        return f"The invasion of {self.place} has come to nothing."


def announce(res: Resolution) -> None:
    for nation in res.world.living:
        for operation in nation.operations:
            hex, week = operation.hex, operation.week
            if operation.kind == "invasion" and week > res.week and hex:
                owner, name = res.board.owner(hex) or 0, res.board.country(nation.id).name
                res.world.nation(owner).threats.append(
                    Threat(hex=hex, invader=nation.id, week=week)
                )
                res.tell(Invaded(owner, name, res.board.place(hex), week, hex=hex))


def call_off_invasions(res: Resolution) -> None:
    """Before any fighting, so that the defenders are at home if their base is attacked."""
    for desk, threat in _due(res):
        if not _invaders(res, desk, threat):
            send_home(_party(desk, "repel", threat.hex).squads)


def fight_invasions(res: Resolution) -> None:
    for desk, threat in _due(res):
        desk.nation.threats.remove(threat)
        if invaders := _invaders(res, desk, threat):
            _invade(res, invaders, _party(desk, "repel", threat.hex), threat.hex)
        else:
            for seat in (desk.nation.id, threat.invader):
                res.tell(CalledOff(seat, res.board.place(threat.hex), hex=threat.hex))


def _due(res: Resolution) -> list[tuple[Desk, Threat]]:
    threats = [(nation, threat) for nation in res.world.nations for threat in nation.threats]
    return [(res.desk(nation), threat) for nation, threat in threats if threat.week == res.week]


def _invaders(res: Resolution, defender: Desk, threat: Threat) -> Party | None:
    """None if the invasion has come to nothing."""
    party = _party(res.desk(res.world.nation(threat.invader)), "invasion", threat.hex)
    held = res.board.owner(threat.hex) == defender.nation.id and not defender.country.fallen
    return party if party.squads and held else None


def _party(desk: Desk, kind: str, hex: Hex) -> Party:
    for operation in desk.nation.operations:
        if (operation.kind, operation.hex, operation.week) == (kind, hex, desk.week):
            party = party_of(desk, operation)
            able = [s for s in party.squads if s.ready and not (s.fought or s.fit_week)]
            party.squads = [s for s in able if not stranded(desk, s, party.transport(s), hex)]
            if party.support and (not party.support.ready or too_far(desk, party.support, hex)):
                party.support = None  # its base has fallen
            return party
    return Party(desk, [])


def _invade(res: Resolution, invaders: Party, defenders: Party, hex: Hex) -> None:
    ours, theirs, place = invaders.desk, defenders.desk, res.board.place(hex)
    (attack, went, our_notes), (defence, stood, their_notes) = skirmish(
        res, invaders, defenders, hex
    )
    won = attack.result.verdict == "win"
    if won and base_at(theirs, hex):
        our_notes.insert(0, "The hex holds a bunker, and cannot be taken.")
    if not won or base_at(theirs, hex):
        their_notes.insert(0, "The hex is still ours.")
    res.tell(
        Fought(
            ours.nation.id, f"{theirs.country.name} at {place}", attack, went, our_notes, hex=hex
        )
    )
    res.tell(
        Fought(
            theirs.nation.id,
            f"{ours.country.name} at {place}",
            defence,
            stood,
            their_notes,
            hex=hex,
        )
    )
    if won and not base_at(theirs, hex):
        board, people = res.board, min(res.board.atlas[hex].multiplier, theirs.nation.population)
        board.conquests = [each for each in board.conquests if each.hex != hex]
        board.conquests.append(Conquest(hex=hex, country=ours.nation.id))
        swing(res, theirs.nation, f"the loss of {hex}", 0, -people)
        swing(res, ours.nation, f"the taking of {hex}", 0, people * bool(ours.nation.population))
        res.tell(Annexed(EVERYONE, ours.country.name, place, hex=hex))
