"""Who gets the credit for a fight with the aliens: in the score, the paper and an ally's reward."""

from dataclasses import dataclass

from app.common.words import rus
from app.engine.catalogue import to_half
from app.engine.events import Event
from app.engine.procedures.tips import tip_off
from app.engine.resolution import Resolution
from app.engine.state.dealings import Call
from app.engine.state.hive import Craft
from app.engine.state.nation import Nation


@dataclass(frozen=True)
class CallAnswered(Event):
    kind = "diplomacy"
    helpers: str
    contact: int
    reward: float

    def text(self) -> str:
        paid = f" They have the reward of {rus(self.reward)}." if self.reward else ""
        return f"{self.helpers} answered our call, and fought Contact {self.contact}.{paid}"


@dataclass(frozen=True)
class Rewarded(Event):
    kind = "diplomacy"
    caller: str
    reward: float

    def text(self) -> str:
        return f"{self.caller} pays us {rus(self.reward)} for answering its call."


def give_credit(res: Resolution, craft: Craft, shares: dict[int, float], verdict: str) -> None:
    """`shares` are of the force, by country."""
    owner, callers = res.board.owner(craft.hex), _pay_callers(res, craft, shares)
    if not res.board.hot:
        tip_off(res, "fight", owner)
    for nation in map(res.world.nation, shares):
        nation.count(verdict)
        if verdict == "win":
            allies = {owner or nation.id, *callers.get(nation.id, [])} - {nation.id}
            nation.helped = sorted({*nation.helped, *allies})
        if res.board.hot and verdict != "stalemate":
            tip_off(res, "victory" if verdict == "win" else "defeat", nation.id)


def _pay_callers(res: Resolution, craft: Craft, shares: dict[int, float]) -> dict[int, list[int]]:
    """Gives, for each country that came, those whose calls it answered."""
    answered: dict[int, list[int]] = {}
    for caller in [each for each in res.world.living if each.calls]:
        track = res.world.secrets.track(caller.id, craft.id)
        for call in [each for each in caller.calls if track and each.contact == track.contact]:
            if came := {seat: share for seat, share in shares.items() if seat in call.to}:
                _pay(res, caller, call, came)
                for seat in came:
                    answered.setdefault(seat, []).append(caller.id)
    return answered


def _pay(res: Resolution, caller: Nation, call: Call, came: dict[int, float]) -> None:
    """What cannot be divided stays in the call, and goes back when that lapses."""
    parts = {
        seat: to_half(call.reward * each / (sum(came.values()) or 1)) for seat, each in came.items()
    }
    for seat, part in parts.items():
        caller.befriend(seat)
        res.world.nation(seat).book("Rewards", part)
        if part:
            res.tell(Rewarded(seat, res.board.country(caller.id).name, part))
    res.tell(CallAnswered(caller.id, res.names(came), call.contact, sum(parts.values())))
    call.reward, call.until = call.reward - sum(parts.values()), res.week
