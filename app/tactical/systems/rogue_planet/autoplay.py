"""Spending a force's spare actions by stance: a turn each, the most useful first."""

from collections.abc import Iterator, Mapping, Sequence

from app.tactical.brief import HUMANS, enemy_of
from app.tactical.system import Stance, Step
from app.tactical.systems.rogue_planet.aims import (
    WELL_TENDED,
    Going,
    to_captive,
    to_cover,
    to_enemy,
    to_objective,
)
from app.tactical.systems.rogue_planet.attacks import charges, engaged, shots
from app.tactical.systems.rogue_planet.board import Unit
from app.tactical.systems.rogue_planet.groups import abandoned, restricted
from app.tactical.systems.rogue_planet.moves import aid
from app.tactical.systems.rogue_planet.plan import Plan, moving
from app.tactical.systems.rogue_planet.recovery import recover_chance
from app.tactical.systems.rogue_planet.view import View

Idea = tuple[float, Step]  # with its worth, in about the enemy models that a shot would fell

FREE_MOVES = {"hold": "stay", "hide": "cover", "rush": "close"}
WATCHING, AIDING, RECOVERING = 0.05, 0.55, 0.7
AGAIN = 0.25  # on a unit's second action, so that the actions are shared about
ADVANCING, SHIFTING, PRESSING, SEIZING = 0.45, 0.25, 1.0, 5.0


def autoplay(view: View, given: Sequence[Step], stances: Mapping[int, Stance]) -> list[Step]:
    plan = Plan(view, given)
    before, ordered = len(plan.steps), set(plan.spent)
    ordered |= {m.id for m in plan.board.models if m.id in plan.recovering and not m.group}
    while plan.left and (ideas := list(_ideas(plan, ordered, stances))):
        plan.add(max(ideas, key=lambda idea: idea[0])[1])
    for unit in plan.board.units(view.side) if stances else []:
        purpose = FREE_MOVES.get(_stance(unit, stances))
        if purpose and unit[0].id not in plan.declared:
            plan.add(Step(unit[0].id, "free", how=purpose))
    return plan.steps[before:]


def _stance(unit: Unit, stances: Mapping[int, Stance]) -> Stance:
    """A Group takes that of its first member who has one."""
    return next((stances[m.id] for m in unit if stances.get(m.id, "auto") != "auto"), "auto")


def _ideas(plan: Plan, ordered: set[int], stances: Mapping[int, Stance]) -> Iterator[Idea]:
    board, side = plan.board, plan.view.side
    for unit in board.units(side):
        if plan.actions_for(unit) > 0 and ordered.isdisjoint([member.id for member in unit]):
            share = AGAIN if plan.spent[unit[0].id] else 1
            for worth, step in BY_STANCE[_stance(unit, stances)](plan, unit):
                yield worth * share, step
    for model in board.disabled(side):
        chance = recover_chance(board, model)
        if chance > 0.5 and stances.get(model.id) != "hide":
            helped = any(step.do == "aid" and step.target == model.id for step in plan.steps)
            yield PRESSING if helped else RECOVERING * chance**2, Step(model.id, "recover")


def _move(plan: Plan, unit: Unit, going: Going, worth: float) -> Iterator[Idea]:
    if going:
        yield worth, moving(plan.board, unit, going[1], Step(unit[0].id, "move", place=going[0]))


def _hold(plan: Plan, unit: Unit) -> Iterator[Idea]:
    board = plan.board
    if engaged(board, unit):
        attack = charges(board, unit)[0][0]
        yield attack.toll, Step(unit[0].id, "charge", attack.targets[0].id)
    elif not restricted(board, unit):
        found = shots(board, unit)
        yield found[0].toll if found else WATCHING * len(unit), Step(unit[0].id, "shoot")


def _hide(plan: Plan, unit: Unit) -> Iterator[Idea]:
    going = to_cover(plan.board, unit)
    if going and not abandoned(plan.board, unit, going[1]):
        yield from _move(plan, unit, going, SHIFTING * len(unit))


def _rush(plan: Plan, unit: Unit) -> Iterator[Idea]:
    if found := charges(plan.board, unit):
        attack, spots = found[0]
        step = Step(unit[0].id, "charge", attack.targets[0].id)
        yield PRESSING + attack.toll, moving(plan.board, unit, spots, step)
    else:
        yield from _move(plan, unit, to_enemy(plan.board, unit), PRESSING)
        yield from _hold(plan, unit)


def _judge(plan: Plan, unit: Unit) -> Iterator[Idea]:
    board = plan.board
    yield from _hold(plan, unit)
    yield from _tend(plan, unit)
    yield from seize(plan, unit)
    going = to_objective(board, unit)
    if going and not abandoned(board, unit, going[1]):
        yield from _move(plan, unit, going, _urgency(plan, unit))


def seize(plan: Plan, unit: Unit) -> Iterator[Idea]:
    """A captive is taken in the last round, since until then it may Recover."""
    board, view = plan.board, plan.view
    if view.captive and view.side == HUMANS and view.round == board.rules.rounds:
        yield from _move(plan, unit, to_captive(board, unit), SEIZING)


def _tend(plan: Plan, unit: Unit) -> Iterator[Idea]:
    """A Group sees to its own, and a lone Medic to anyone, if an action is left for the Recover."""
    board, model = plan.board, unit[0]
    for fallen in board.disabled(model.side) if plan.left > 1 else []:
        ours = model.group == fallen.group if model.group else model.traits.role == "medic"
        if ours and recover_chance(board, fallen) < WELL_TENDED:
            spots = aid(board, unit, fallen)
            if spots and not abandoned(board, unit, spots):
                yield AIDING, Step(model.id, "aid", fallen.id)


def _urgency(plan: Plan, unit: Unit) -> float:
    board, side = plan.board, plan.view.side
    if all(member.hex in board.ground.objective for member in unit):
        return SHIFTING
    behind = board.on_objective(side) <= board.on_objective(enemy_of(side))
    worth = PRESSING if behind and plan.view.round >= board.rules.rounds - 1 else ADVANCING
    return worth + len(unit) / 100


BY_STANCE = {"auto": _judge, "hold": _hold, "hide": _hide, "rush": _rush}
