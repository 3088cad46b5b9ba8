"""What one side knows of the battle."""

from dataclasses import dataclass

from app.tactical.brief import Side
from app.tactical.systems.rogue_planet.board import Board, board_of
from app.tactical.systems.rogue_planet.rules import Rules
from app.tactical.systems.rogue_planet.state import State


@dataclass
class View:
    side: Side
    board: Board
    round: int
    prize: str
    captive: bool
    people: bool
    began: int  # how many models the side began with


def see(rules: Rules, state: State, side: Side) -> View:
    board = board_of(rules, state).known_to(side)
    began = sum(model.side == side for model in state.models)
    return View(side, board, state.round, state.prize, state.captive, state.people, began)
