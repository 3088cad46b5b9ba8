"""Taking command of a fight, and looking after the troopers who fight it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.common.refusal import Refusal
from app.common.words import listing
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.orders import EITHER_PHASE, CountryOrder, Id, Name
from app.engine.procedures.battle_setup import commands, foe_name
from app.engine.procedures.muster import need_at_hand
from app.engine.procedures.rosters import fill_ranks, rank_due, roster_of, system_of
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN
from app.engine.state.nation import ORBIT, find

ROLLED = "In this campaign every fight is rolled."


class PlayOut(CountryOrder):
    """Against a contact, or with none, against the mothership."""

    phases = EITHER_PHASE
    kind: Literal["play_out"] = "play_out"
    contact: Id | None = None
    squads: Annotated[list[Id], Field(max_length=100)] = []  # the spearhead; the best, if none

    def apply(self, desk: Desk) -> str:
        if not desk.board.tactics:
            raise Refusal(ROLLED)
        nation, target = desk.nation, self._target(desk)
        chosen = [desk.squad(id, "squads") for id in dict.fromkeys(self.squads)]
        if (nation.playing_out, nation.spearhead) == (target, [squad.id for squad in chosen]):
            raise Refusal(f"You are already in command against {foe_name(target)}.", "contact")
        other = nation.playing_out not in (None, target) and nation.playing_out
        instead = f", instead of {foe_name(other)}" if other else ""
        leading = f", leading {listing(squad.name for squad in chosen)}" if chosen else ""
        nation.playing_out, nation.spearhead = target, [squad.id for squad in chosen]
        return f"Take command of the fight against {foe_name(target)}{leading}{instead}"

    def _target(self, desk: Desk) -> int:
        nation = desk.nation
        if self.contact is None:
            if not any(
                op.kind in ("mothership", "gambit") and not op.contact for op in nation.operations
            ):
                raise Refusal("Name a contact, or send squads to orbit first.", "contact")
            return ORBIT
        contact = desk.contact(self.contact)
        sent = any(operation.contact == contact.id for operation in nation.operations)
        at_the_gates = any(base.hex == contact.hex for base in nation.bases)
        if not (sent or at_the_gates or (nation.doctrine and contact.id not in nation.declined)):
            raise Refusal(f"Send squads against {contact.name} first.", "contact")
        return contact.id


class CommandDefences(CountryOrder):
    """It lasts, since an assault may come unseen."""

    phases = EITHER_PHASE
    kind: Literal["command_defences"] = "command_defences"
    stands: bool = True

    def apply(self, desk: Desk) -> str:
        if not desk.board.tactics:
            raise Refusal(ROLLED)
        desk.nation.commands_defences = self.stands
        return f"{'Command' if self.stands else 'Roll'} base defences against the aliens"


class Refit(CountryOrder):
    """One of the choices that the campaign's system offers a squad between battles."""

    phases = EITHER_PHASE
    kind: Literal["refit"] = "refit"
    squad: Id
    choice: Name

    def apply(self, desk: Desk) -> str:
        if not desk.board.tactics:
            raise Refusal(ROLLED)
        squad, system = desk.squad(self.squad), system_of(desk)
        need_at_hand(desk, squad, "squad")
        if roster := roster_of(desk, squad):
            for option in system.refits(roster):
                if option.step.key == self.choice:
                    system.refit(roster, option.step)
                    whose = (find(roster.troopers, option.step.figure) or squad).name
                    return f"{whose}: {option.words}" + (option.note and f" ({option.note})")
        raise Refusal(f"That choice is not open to {squad.name} now.", "choice")


@dataclass(frozen=True)
class BattleJoined(Event):
    kind = "battle"
    title: str

    def text(self) -> str:
        return f"A battle is joined: {self.title}."


@dataclass(frozen=True)
class NoBattle(Event):
    kind = "battle"
    foe: str
    reason: str

    def text(self) -> str:
        return f"There is no battle for us to command against {self.foe}: {self.reason}"


def muster_troopers(res: Resolution) -> None:
    """A bot's country plays nothing out, so it needs none until somebody takes it over."""
    for desk in res.desks() if res.board.tactics else []:
        if desk.country.player or desk.nation.playing_out or desk.nation.commands_defences:
            fill_ranks(desk)


def join_battles(res: Resolution) -> None:
    found = commands(res.world)
    for nation in res.world.living:
        if pitch := found.pitches.get(nation.id):
            res.tell(BattleJoined(nation.id, pitch.title))
            res.tell(BattleJoined(ALIEN, pitch.title))
        for foe, reason in found.refusals.get(nation.id, {}).items():
            res.tell(NoBattle(nation.id, foe, reason))


def stand_easy(res: Resolution) -> None:
    """All rest, and after a fight each rises a rank, as far as the squad's level allows."""
    for desk in res.desks() if res.board.tactics else []:
        desk.nation.playing_out, desk.nation.spearhead, system = None, [], system_of(desk)
        rosters = desk.nation.rosters()
        for squad in desk.nation.squads:
            for place, trooper in enumerate(rosters[squad.id]):
                system.rest(trooper)
                trooper.rank += squad.fought and trooper.rank < rank_due(squad, place == 0)
