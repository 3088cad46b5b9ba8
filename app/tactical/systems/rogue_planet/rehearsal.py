"""Choosing the last round's plan by playing it out in the head, against the enemies in sight."""

from collections.abc import Sequence

from app.tactical.aims import NEAR
from app.tactical.brief import ALIENS, HUMANS
from app.tactical.dice import Dice
from app.tactical.ranking import OBJECTIVE
from app.tactical.system import Step
from app.tactical.systems.rogue_planet.autoplay import autoplay
from app.tactical.systems.rogue_planet.board import Board, board_of
from app.tactical.systems.rogue_planet.resolve import resolve
from app.tactical.systems.rogue_planet.state import State
from app.tactical.systems.rogue_planet.view import View, see

# Every plan meets the same dice, which are not the battle's. The best third go on to the next heat.
HEATS = (range(6), range(6, 18), range(18, 42), range(42, 90))


def best_of(view: View, plans: Sequence[list[Step]]) -> list[Step]:
    """For the humans. The aliens are expected to do as autoplay would."""
    rules = view.board.rules
    theirs = autoplay(see(rules, _imagined(view), ALIENS), [], {})
    totals = dict.fromkeys(range(len(plans)), 0.0)
    for heat in HEATS:
        for number in totals:
            totals[number] += sum(_play(view, plans[number], theirs, go) for go in heat)
        best = sorted(totals, key=lambda number: -totals[number])[: max(1, len(totals) // 3)]
        totals = {number: totals[number] for number in best}
    return plans[best[0]]


def _imagined(view: View) -> State:
    ground, models = view.board.ground, view.board.copy().models
    return State(ground.rows, ground.centre, models, round=view.round, captive=view.captive)


def _play(view: View, ours: list[Step], theirs: list[Step], go: int) -> float:
    """About the margin, if the enemy began as many and is all in sight."""
    rules, state = view.board.rules, _imagined(view)
    resolve(rules, state, {HUMANS: ours, ALIENS: theirs}, Dice("rehearsal", go))
    board = board_of(rules, state)
    lead = len(board.foes(ALIENS)) - len(board.foes(HUMANS))
    aim = _has_captive if view.captive else _has_shelter if view.people else Board.objective_held
    return lead / view.began + 2 * OBJECTIVE * aim(board)


def _has_captive(board: Board) -> bool:
    unopposed = not board.foes(HUMANS)
    return any(
        unopposed or trooper.hex.distance(alien.hex) <= NEAR
        for alien in board.disabled(ALIENS)
        for trooper in board.foes(ALIENS)
    )


def _has_shelter(board: Board) -> bool:
    shelter, aliens = board.ground.objective, board.foes(HUMANS)
    threatened = any(alien.hex.distance(hex) <= NEAR for alien in aliens for hex in shelter)
    there = board.on_objective(HUMANS) if aliens else board.foes(ALIENS)
    return bool(there) and not threatened
