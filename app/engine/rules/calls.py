"""Calls for help: a contact goes on allies' maps, with a reward for whoever fights it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from app.common.refusal import Refusal
from app.common.words import listing, rus
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.orders import EITHER_PHASE, CountryOrder, Id, Money, Reason
from app.engine.procedures.goods import need_dealing
from app.engine.procedures.handover import hand_over
from app.engine.resolution import Resolution
from app.engine.state.dealings import DECLINED, DRAFTED, OPEN, Call
from app.engine.state.nation import Nation, find


class CallForHelp(CountryOrder):
    phases = EITHER_PHASE
    kind: Literal["call"] = "call"
    contact: Id
    to: Annotated[list[Id], Field(max_length=100)]
    reward: Money = 0

    def apply(self, desk: Desk) -> str:
        need_dealing(desk)
        nation, contact = desk.nation, desk.contact(self.contact)
        allies = [desk.rival(id, "to") for id in sorted(set(self.to))]
        if not allies:
            raise Refusal("Choose at least one country.", "to")
        if any(call.contact == contact.id and call.to for call in nation.calls):
            raise Refusal(f"You have called for help against {contact.name} already.")
        if self.reward:
            desk.need_people("offer a reward")
        desk.pay("Rewards", self.reward, "reward")
        until = desk.week + desk.rules.deals.weeks - 1
        mark, to = f"{contact.hex} {desk.week} {desk.board.phase}", [ally.id for ally in allies]
        mark += "+" * sum(call.mark.startswith(mark) for call in nation.calls if call.to)
        nation.calls.append(Call(nation.id, contact.id, mark, self.reward, until, to))
        names = listing(ally.name for ally in allies)
        return f"Call on {names} for help against {contact.name}{_for(self.reward)}"


def _for(reward: float) -> str:
    return f", with {rus(reward)} for whoever fights it" if reward else ""


class TurnDown(CountryOrder):
    phases = EITHER_PHASE
    kind: Literal["turn_down"] = "turn_down"
    country: Id
    contact: Id
    reason: Reason = ""

    def apply(self, desk: Desk) -> str:
        caller = desk.rival(self.country)
        for call in desk.nation.calls:
            if (call.caller, call.contact, call.status) == (caller.id, self.contact, OPEN):
                call.status, call.reason = DECLINED, self.reason
                return f"Turn down {caller.name}'s call for help"
        raise Refusal(f"That call from {caller.name} no longer stands.")


@dataclass(frozen=True)
class Called(Event):
    kind = "diplomacy"
    caller: str
    call: Call

    def text(self) -> str:
        reward = _for(self.call.reward)
        return f"{self.caller} calls for help against Contact {self.call.contact}{reward}."


@dataclass(frozen=True)
class TurnedDown(Event):
    kind = "diplomacy"
    ally: str
    reason: str

    def text(self) -> str:
        return f"{self.ally} will not answer our call." + (self.reason and f" “{self.reason}”")


def carry_calls(res: Resolution) -> None:
    for nation in [each for each in res.world.living if each.calls]:
        for call in list(nation.calls):
            if call.status == DRAFTED:
                _send(res, nation, call)
            elif call.status == DECLINED:
                nation.calls.remove(call)
                res.tell(TurnedDown(call.caller, res.names([nation.id]), call.reason))


def _send(res: Resolution, caller: Nation, call: Call) -> None:
    contact, call.status = res.desk(caller).contact(call.contact), OPEN
    for ally in map(res.world.nation, call.to):
        copy = call.but(contact=hand_over(res, caller, contact, ally), to=[])
        ally.calls.append(copy)
        res.tell(Called(ally.id, res.names([caller.id]), copy.clone(), about=copy.contact))


def close_calls(res: Resolution) -> None:
    """A call ends with its time or its contact, and what is left of its reward goes back."""
    for caller in [each for each in res.world.nations if each.calls]:
        for call in [each for each in caller.calls if each.to]:
            if res.week >= call.until or not find(caller.contacts, call.contact):
                caller.book("Rewards", call.reward)
                caller.calls.remove(call)
                _recall(res, call)


def _recall(res: Resolution, call: Call) -> None:
    for ally in map(res.world.nation, call.to):
        ally.calls = [c for c in ally.calls if (c.caller, c.mark) != (call.caller, call.mark)]
