"""What one side knows of the battle."""

from dataclasses import dataclass

from app.tactical.brief import HUMANS, Side
from app.tactical.systems.savage_worlds.scene import Scene
from app.tactical.systems.savage_worlds.state import OFF_THE_FIELD, Figure, State


@dataclass
class View(Scene):
    side: Side

    def own(self) -> list[Figure]:
        """Those that take its orders now."""
        return [
            each
            for each in self.team(self.side)
            if each.kind != "ally" and (not each.operator or self.by_id[each.operator].able)
        ]

    @property
    def wants_captive(self) -> bool:
        return self.state.captive and self.side == HUMANS

    def captives(self) -> list[Figure]:
        """The aliens that are down, but alive."""
        return [
            each
            for each in self.figures
            if each.kind == "alien" and not each.able and each.health not in OFF_THE_FIELD
        ]


def see(whole: Scene, side: Side) -> View:
    state = whole.state
    figures = [
        each if each.side == side and each.kind != "civilian" else each.glimpse()
        for each in state.figures
        if (each.side == side and each.kind != "civilian")
        or (each.health not in OFF_THE_FIELD and whole.known(side, each))
    ]
    known = State(
        state.rows, state.objective, figures, state.night, state.round, captive=state.captive
    )
    return View(whole.rules, known, side)
