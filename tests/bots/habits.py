"""Asking a bot what it would do in a scene."""

from app.bots.play import bot_sheet
from tests.kit import US


def sheet(game, kind, seat=US, map_seed=1, plan="ordinary"):
    """The bot's orders of one kind."""
    return [order for order in bot_sheet(game.desk(seat), map_seed, plan) if order.kind == kind]


def play(game, weeks, plan="ordinary"):
    """The bot runs Aldmark, and nobody else gives an order."""
    for _ in range(2 * weeks):
        game.sheets[US] = bot_sheet(game.desk(), 1, plan)
        game.advance()


def arm(game, *squads):
    for squad in squads:
        game.give("tank", squad=squad)
        game.give("firearms", squad=squad)
