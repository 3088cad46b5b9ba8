"""Orders for the figures that have none. It builds legal steps without asking for options."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from app.common.hexes import Hex
from app.tactical.system import Stance, Step
from app.tactical.systems.savage_worlds import finesse, habits
from app.tactical.systems.savage_worlds.ground import (
    Taste,
    best_place,
    home,
    last_dash,
    to_captive,
    towards,
)
from app.tactical.systems.savage_worlds.planning import may_run
from app.tactical.systems.savage_worlds.state import FIGHTERS, Figure
from app.tactical.systems.savage_worlds.turn import Turn
from app.tactical.systems.savage_worlds.view import View

TASTES = {
    "auto": Taste(shot=1.0, danger=0.15, cover=0.1, pull=0.06, late=0.17),
    "hide": Taste(shot=0, danger=1, cover=0.2, pull=-0.1, late=0),
}


@dataclass
class Planner:
    view: View
    steps: list[Step] = field(default_factory=list)  # the side's, so far
    claimed: set[Hex] = field(default_factory=set)

    def add(self, turn: Turn, do: str, target: int = 0, place: str = "", how: str = "") -> None:
        self.steps.append(Step(turn.figure.id, do, target, place, how))

    def plan(self, figure: Figure, stance: str, slowed: bool = False) -> None:
        turn = Turn(figure.copy(), figure.pace / 2 if slowed else figure.pace)
        if figure.height:
            self._fly(turn, stance)
        elif foes := self.view.engaging(figure):
            self.rise(turn)
            self.steps += habits.brawl(self.view, turn, foes, stance)
        elif duty := habits.duty(self.view, turn, self.steps, stance):
            self.steps.append(duty)
        elif stance == "auto" and self._seizes(turn):
            self.steps += habits.shoot(self.view, turn)
        elif stance == "rush" or (stance == "auto" and self._closes(turn)):
            self._rush(turn)
        else:
            self.steps += habits.arm(self.view, turn)
            self.advance(turn, stance)

    def _seizes(self, turn: Turn) -> bool:
        """Whether it has gone for a captive."""
        going = to_captive(self.view, _risen(turn), self.claimed)
        if going:
            self.go(turn, *going)
        return bool(going)

    def _closes(self, turn: Turn) -> bool:
        return habits.must_close(self.view, turn.figure) or finesse.blade_pays(self.view, turn)

    def advance(self, turn: Turn, stance: str) -> None:
        figure = turn.figure
        if stance != "hold" and not (figure.bipod and self.view.targets(figure)):
            risen = _risen(turn)
            hex, hexes = best_place(self.view, risen, TASTES[stance], self.claimed)
            if stance == "auto":
                hex, hexes = last_dash(self.view, risen, hex, self.claimed) or (hex, hexes)
            quietly = stance == "hide" or not (self.view.foes(figure) or hexes > risen.reach())
            if figure.kind in FIGHTERS and quietly:
                self.add(turn, "sneak")
            self.go(turn, hex, hexes)
            self.settle(turn)
        elif stance == "hold" and finesse.should_lie(self.view, turn):
            self.pose(turn, "prone")
        if stance != "hide":
            self.steps += habits.act(self.view, turn, self.steps, stance)

    def rise(self, turn: Turn) -> None:
        if turn.figure.posture == "prone":
            self.pose(turn, "standing")

    def pose(self, turn: Turn, posture: str) -> None:
        if (
            turn.figure.kind in FIGHTERS
            and turn.figure.posture != posture
            and turn.may_pose(posture)
        ):
            turn.pose(posture)
            self.add(turn, "posture", how=posture)

    def settle(self, turn: Turn) -> None:
        self.pose(turn, "prone" if finesse.should_lie(self.view, turn) else "crouched")

    def go(self, turn: Turn, hex: Hex, hexes: int) -> None:
        self.claimed.add(hex)
        if hexes:
            self.rise(turn)
            runs = hexes > turn.reach()
            self.add(turn, "run" if runs else "move", place=hex)
            if runs:
                turn.run()
            turn.walk(hexes)
            turn.figure.hex = hex

    def _rush(self, turn: Turn) -> None:
        view, figure = self.view, turn.figure
        self.rise(turn)
        steps = view.field.walks(figure.hex)
        foes = [each for each in view.foes(figure) if not each.height]
        foe = min(foes, key=lambda each: steps[each.hex], default=None)
        charging = bool(foe and steps[foe.hex] <= turn.reach() + 1 and figure.kind in FIGHTERS)
        self.steps += habits.arm(view, turn, charging or habits.must_close(view, figure))
        if foe and charging:
            self.add(turn, "strike", foe.id, how="wild")
            return
        goal = foe.hex if foe else view.state.objective
        self.go(turn, *towards(view, turn, goal, turn.reach(may_run(turn)), self.claimed))
        self.pose(turn, "crouched")
        self.steps += habits.shoot(view, turn)

    def _fly(self, turn: Turn, stance: str) -> None:
        """Low is best for finding the stealthy. With an enemy known, high is safest."""
        view = self.view
        height = "high" if view.foes(turn.figure) or stance == "hide" else "low"
        if turn.figure.height != height:
            self.add(turn, "height", how=height)
        goal = home(view) if stance == "hide" else view.state.objective
        hex, hexes = towards(view, turn, goal, turn.reach(), set())
        if hexes and stance != "hold":
            self.add(turn, "move", place=hex)


def _risen(turn: Turn) -> Turn:
    """As it would be once on its feet."""
    if turn.figure.posture != "prone" or not turn.may_pose("standing"):
        return turn
    risen = Turn(turn.figure.copy(), turn.left)
    risen.pose("standing")
    return risen


def autoplay(view: View, given: Sequence[Step], stances: Mapping[int, Stance]) -> list[Step]:
    """A Benny policy alone is not an order."""
    ordered = {step.figure for step in given if step.do != "bennies"}
    declared = {step.figure for step in given}
    claimed = {Hex.named(step.place) for step in given if step.do in ("move", "run")}
    planner = Planner(view, [*given], claimed)
    for figure in view.own():
        if figure.id not in ordered:
            planner.plan(figure, stances.get(figure.id, "auto"))
        if figure.id not in declared and (policy := finesse.benny_policy(view, figure)):
            planner.steps.append(Step(figure.id, "bennies", how=policy))
    return planner.steps[len(given) :]


def ally_steps(view: View, ally: Figure) -> list[Step]:
    planner = Planner(view)
    planner.plan(ally, ally.order, slowed=ally.grudging)
    return planner.steps
