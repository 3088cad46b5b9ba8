"""A better plan than autoplay's, from the same view."""

from app.tactical.brief import ROUNDS
from app.tactical.system import Step
from app.tactical.systems.cortex.drill import Drill
from app.tactical.systems.cortex.rules import Rules
from app.tactical.systems.cortex.sight import View


def sharp(rules: Rules, view: View) -> list[Step]:
    """Lie in wait, let the aliens come, and go for the objective at the last."""
    found: list[Step] = []
    for figure in view.own():
        if figure.able:
            drill = Drill(rules, view.known, figure)
            drill.rearm()
            if view.known.round >= ROUNDS - 1:
                drill.advance(view.known.objective, keep=0)
            drill.take_cover()
            drill.attack()
            found += drill.steps
    return found
