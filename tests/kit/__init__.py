"""Sets a scene in a few lines.

game = Game()
contact = game.sight("E4")
game.order("deploy", contact=contact, squads=[ALPHA], transports={ALPHA: DROPSHIP})
game.load(total=85)
game.end_week()
assert game.us.salvage == 4
"""

from tests.kit.game import Game, order
from tests.kit.land import FAR, NEIGHBOUR, US, board

# The ids that the starting kit gets in every country.
ALPHA, BRAVO = 1, 2
DROPSHIP, JET, WINGMAN = 1, 2, 3

__all__ = [
    "ALPHA",
    "BRAVO",
    "DROPSHIP",
    "FAR",
    "JET",
    "NEIGHBOUR",
    "US",
    "WINGMAN",
    "Game",
    "board",
    "order",
]
