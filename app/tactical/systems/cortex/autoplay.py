"""What figures without orders do, by their stances."""

from collections.abc import Mapping, Sequence

from app.common.hexes import Hex
from app.tactical.brief import ALIENS, HUMANS
from app.tactical.field import field_of
from app.tactical.system import Stance, Step
from app.tactical.systems.cortex import steps
from app.tactical.systems.cortex.drill import Drill
from app.tactical.systems.cortex.rules import Rules
from app.tactical.systems.cortex.sight import in_sight
from app.tactical.systems.cortex.view import View


def autoplay(
    rules: Rules, view: View, given: Sequence[Step], stances: Mapping[int, Stance]
) -> list[Step]:
    ordered = {step.figure for step in given if step.do != steps.RANK}
    declared = {step.figure for step in given if step.do == steps.RANK}
    uncovered = _under_fire(view)
    found: list[Step] = []
    for figure in view.own():
        if figure.able and figure.id not in ordered:
            drill = Drill(rules, view.known, figure, uncovered)
            if figure.id not in declared:
                drill.brace()
            STANCES[stances.get(figure.id, "auto")](drill)
            found += drill.steps
    return found


def _under_fire(view: View) -> set[int]:
    enemies = [f for f in view.known.figures if f.side != view.side and f.able]
    return {f.id for enemy in enemies for f in in_sight(view.known, enemy) if f.side == view.side}


def _use_judgement(drill: Drill) -> None:
    """Fight from cover when there is an enemy to fight, and otherwise make for the objective."""
    state, figure = drill.state, drill.figure
    drill.rearm()
    if figure.side == ALIENS and not drill.threats():
        _finish_off(drill)
    if state.round >= drill.rules.rounds - 1 or not drill.threats():
        drill.advance(drill.goal(), keep=drill.rules.cover_tus)
    drill.take_cover()
    drill.help_the_fallen()
    drill.cover_friends()
    drill.attack()


def _finish_off(drill: Drill) -> None:
    """In a lull, an alien spares one shot for the fallen."""
    seen = steps.targets(drill.rules, drill.state, drill.figure, steps.SHOOT)
    if seen and seen[0].out and not drill.figure.dropped:
        drill.add(steps.SHOOT, seen[0].id, how=str(steps.SNAP))


def _hold(drill: Drill) -> None:
    drill.pick_up()
    drill.take_cover()
    drill.attack()


def _hide(drill: Drill) -> None:
    """The best cover next door that is no nearer to the enemy."""
    here, threats = drill.figure.zone, [enemy.zone for enemy in drill.threats()]

    def room(zone: Hex) -> int:
        homeward = zone.row if drill.figure.side == HUMANS else -zone.row
        return min(map(zone.distance, threats), default=homeward)

    drill.pick_up()
    away = [z for z in field_of(drill.state.rows).around[here] if room(z) >= room(here)]
    best = max([here, *away], key=lambda zone: (drill.cover_of(zone), room(zone)))
    drill.advance(best, keep=drill.rules.cover_tus)
    drill.take_cover()


def _rush(drill: Drill) -> None:
    here = drill.figure.zone
    enemies = [f.zone for f in drill.state.figures if f.side != drill.figure.side and f.able]
    drill.pick_up()
    if enemies:
        drill.advance(min(enemies, key=here.distance), keep=drill.rules.time.d6)
    else:
        drill.advance(drill.state.objective, keep=0)
    drill.attack()


STANCES = {"auto": _use_judgement, "hold": _hold, "hide": _hide, "rush": _rush}
