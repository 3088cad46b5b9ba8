"""What one side knows of the battle."""

from dataclasses import dataclass

from app.common.hexes import Hex
from app.tactical.brief import Side
from app.tactical.systems.cortex.sight import commands, watched
from app.tactical.systems.cortex.state import Figure, State


@dataclass
class View:
    side: Side
    known: State  # with only the figures and the wreckage that the side knows of
    watched: set[Hex]

    def own(self) -> list[Figure]:
        return [figure for figure in self.known.figures if commands(self.side, figure)]


def see(state: State, side: Side) -> View:
    zones = watched(state, side)
    known = State(
        rows=state.rows,
        names=state.names,
        objective=state.objective,
        figures=[
            figure.copy() if commands(side, figure) else figure.glimpse()
            for figure in state.figures
            if not figure.dead and (figure.zone in zones or commands(side, figure))
        ],
        night=state.night,
        spotter=state.spotter,
        wrecked=sorted(zones.intersection(state.wrecked)),
        round=state.round,
        captive=state.captive,
    )
    return View(side, known, zones)
