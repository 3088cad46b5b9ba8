"""The modifiers to a Recover action."""

from app.tactical.systems.rogue_planet.board import Board
from app.tactical.systems.rogue_planet.checks import Terms, capped, modifier_of, success
from app.tactical.systems.rogue_planet.state import Model


def recover_terms(board: Board, model: Model) -> Terms:
    rules, check, beside = board.rules.recover, board.rules.check, board.beside(model)
    friends = [each for each in beside if each.side == model.side]
    medic = any(each.traits.role == "medic" for each in [model, *friends])
    return [
        ("friends", capped(check, rules.friend * len(friends))),
        ("Medic", rules.medic * medic),
        ("enemies", capped(check, rules.enemy * (len(beside) - len(friends)))),
    ]


def recover_chance(board: Board, model: Model) -> float:
    check = board.rules.check
    return success(check, modifier_of(check, recover_terms(board, model)))
