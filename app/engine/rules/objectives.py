"""Secret objectives."""

from dataclasses import dataclass
from typing import Literal

from app.common.refusal import Refusal
from app.common.words import plural
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.formulas.objectives import progress
from app.engine.orders import CountryOrder, Id
from app.engine.procedures.muster import available
from app.engine.resolution import Resolution
from app.engine.ruleset.hidden import Objective


class Train(CountryOrder):
    kind: Literal["train"] = "train"
    squad: Id

    def apply(self, desk: Desk) -> str:
        nation, objective = desk.nation, desk.catalogue.objective
        if objective.goal != "train" or not nation.researched(objective.topic):
            raise Refusal("Your scientists know of no such training.")
        squad = available(desk, self.squad, "squad")
        trainees = sum(bool(each.schooling or each.psionics) for each in nation.squads)
        if nation.objective_week or squad.psionics or trainees >= objective.count:
            raise Refusal("The programme has no more places.", "squad")
        if squad.level < objective.level:
            raise Refusal(f"A squad must be level {objective.level} or more to train.", "squad")
        squad.schooling = objective.weeks
        return f"Train {squad.name} for {plural(objective.weeks, 'week')}"


@dataclass(frozen=True)
class Briefed(Event):
    kind = "objective"
    objective: Objective

    def text(self) -> str:
        return (
            f"For your eyes only. Your objective is {self.objective.label}. {self.objective.brief}"
        )


@dataclass(frozen=True)
class ObjectiveMet(Event):
    kind = "objective"
    milestone = "objective"
    objective: Objective
    hot: bool

    def text(self) -> str:
        ready = "" if self.hot else " We are ready for open war, and the government will want it."
        return f"{self.objective.label} is achieved. {self.objective.reward}{ready}"


def brief(res: Resolution) -> None:
    for desk in res.desks():
        res.tell(Briefed(desk.nation.id, desk.catalogue.objective))


def train(res: Resolution) -> None:
    for desk in res.desks():
        for squad in desk.nation.squads:
            if squad.schooling:
                squad.schooling = squad.schooling - 1 or None
                squad.psionics = 0 if squad.schooling else desk.catalogue.objective.fm


def check_objectives(res: Resolution) -> None:
    for desk in res.desks():
        nation, objective = desk.nation, desk.catalogue.objective
        if nation.objective_week or nation.sympathizer or not nation.researched(objective.topic):
            continue
        have, need = progress(desk)
        if have >= need:
            nation.objective_week = res.week
            res.tell(ObjectiveMet(nation.id, objective, res.board.hot))
