"""A better plan than autoplay's, from the same view."""

from app.tactical.system import Step
from app.tactical.systems.savage_worlds import habits
from app.tactical.systems.savage_worlds.autoplay import Planner
from app.tactical.systems.savage_worlds.ground import Taste, best_place
from app.tactical.systems.savage_worlds.scene import View
from app.tactical.systems.savage_worlds.state import FIGHTERS
from app.tactical.systems.savage_worlds.turn import Turn

TASTE = Taste(shot=1.0, danger=0.4, cover=0.2, pull=0.03, late=0.3, looks=40)


class Sharp(Planner):
    def advance(self, turn: Turn, stance: str) -> None:
        view, figure = self.view, turn.figure
        self.rise(turn)
        if figure.kind in FIGHTERS:
            self.add(turn, "sneak")
        self.go(turn, *best_place(view, turn, TASTE, self.claimed))
        self.steps += habits.act(view, turn, self.steps, stance)


def sharp(view: View) -> list[Step]:
    planner = Sharp(view)
    for figure in view.own():
        planner.plan(figure, "auto")
    return planner.steps
