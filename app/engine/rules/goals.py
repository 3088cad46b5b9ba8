"""Each month the hive is offered a few goals, and is paid if it meets the one that it chose."""

from dataclasses import dataclass
from typing import Literal

from app.common.refusal import Refusal
from app.common.words import listing
from app.engine.desk import AlienDesk
from app.engine.events import Event
from app.engine.orders import AlienOrder, Name
from app.engine.resolution import Resolution
from app.engine.ruleset.enemy import BASE_FOUND, VICTORY, Goal
from app.engine.seats import ALIEN

OFFERED = 3


@dataclass(frozen=True)
class Pursuit:
    """A goal in this war's figures."""

    key: str
    goal: Goal
    have: int
    need: int
    ap: int


def pursuits(desk: AlienDesk) -> list[Pursuit]:
    """The one that the hive pursues comes first."""
    return [_pursuit(desk, key) for key in desk.hive.goals]


def _pursuit(desk: AlienDesk, key: str) -> Pursuit:
    goal, countries = desk.catalogue.goals[key], len(desk.board.countries)
    where = [deed.country for deed in desk.hive.deeds if deed.what in goal.counts]
    have, need = len(set(where) if goal.apart else where), max(1, round(goal.count * countries))
    return Pursuit(key, goal, min(have, need), need, round(goal.ap * countries))


def month_begins(desk: AlienDesk) -> bool:
    return (desk.week - 1) % desk.catalogue.rules.economy.month == 0


class Pursue(AlienOrder):
    kind: Literal["pursue"] = "pursue"
    goal: Name

    def apply(self, desk: AlienDesk) -> str:
        goals = desk.hive.goals
        if self.goal not in goals:
            raise Refusal("That is not one of this month's goals.", "goal")
        if not month_begins(desk):
            raise Refusal("A goal is chosen in the first week of a month.", "goal")
        goals.sort(key=lambda key: key != self.goal)
        return f"Pursue {desk.catalogue.goals[self.goal].label} this month"


@dataclass(frozen=True)
class GoalsOffered(Event):
    kind = "goal"
    labels: list[str]

    def text(self) -> str:
        goals = listing(f"“{label}”" for label in self.labels)
        return f"The fleet offers {goals}. With no choice, the hive takes the first."


@dataclass(frozen=True)
class GoalMet(Event):
    kind = "goal"
    label: str
    ap: int

    def text(self) -> str:
        return f"{self.label} is done. The fleet is pleased, and sends {self.ap} AP."


def offer_goals(res: Resolution) -> None:
    desk, hive = res.alien_desk(), res.world.hive
    if not month_begins(desk):
        return
    deeds = {*desk.catalogue.missions, VICTORY, BASE_FOUND}
    pool = [key for key, goal in res.rules.goals.items() if deeds.intersection(goal.counts)]
    hive.goals, hive.deeds, hive.goal_met = [], [], False
    for draw in range(min(OFFERED, len(pool))):
        hive.goals.append(pool.pop(res.roll(len(pool), "goal", draw) - 1))
        res.explain(f"The hive is offered {res.rules.goals[hive.goals[-1]].label}")
    if hive.goals:
        res.tell(GoalsOffered(ALIEN, [res.rules.goals[key].label for key in hive.goals]))


def reward(res: Resolution) -> None:
    """After the week's feeding, so that none of it is lost to the limit on saving."""
    hive = res.world.hive
    for pursuit in pursuits(res.alien_desk())[:1]:
        if pursuit.have == pursuit.need and not hive.goal_met:
            hive.goal_met, hive.ap = True, hive.ap + pursuit.ap
            res.tell(GoalMet(ALIEN, pursuit.goal.label, pursuit.ap))
