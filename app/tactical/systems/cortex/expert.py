"""A better plan than autoplay's, from the same view."""

from app.common.hexes import Hex
from app.tactical.field import field_of
from app.tactical.system import Step
from app.tactical.systems.cortex import steps
from app.tactical.systems.cortex.drill import Drill
from app.tactical.systems.cortex.rules import Rules
from app.tactical.systems.cortex.sight import seen_from
from app.tactical.systems.cortex.state import SOLDIER
from app.tactical.systems.cortex.view import View

VIEW_WORTH = 8  # sides of a Cover die that a clear shot is worth


def expert(rules: Rules, view: View) -> list[Step]:
    """Lie in wait in the best cover, let the aliens walk into it, and take the objective late."""
    state = view.known
    found: list[Step] = []
    for figure in view.own():
        if not figure.able:
            continue
        drill = Drill(rules, state, figure)
        if not figure.rank_use and figure.rank > figure.soldier:
            drill.add(steps.RANK, how=SOLDIER)
        else:
            drill.brace()
        drill.rearm()
        if state.round == rules.rounds:
            drill.advance(drill.goal(), keep=0)
        elif not drill.threats():
            goal = drill.goal() if state.round == rules.rounds - 1 else _post(drill)
            drill.advance(goal, keep=rules.cover_tus)
        drill.take_cover()
        drill.help_the_fallen()
        drill.attack()
        found += drill.steps
    return found


def _post(drill: Drill) -> Hex:
    """The best cover close by in our own half, for choice with a view of the enemy's way."""
    state, figure = drill.state, drill.figure
    enemies = [f.zone for f in state.figures if f.side != figure.side and f.able]

    def worth(zone: Hex) -> int:
        sees = not seen_from(state.rows, zone, figure.sight).isdisjoint(
            enemies or [state.objective]
        )
        return drill.cover_of(zone) + VIEW_WORTH * sees - zone.distance(figure.zone)

    return max((z for z in field_of(state.rows).ground if z.row > state.objective.row), key=worth)
