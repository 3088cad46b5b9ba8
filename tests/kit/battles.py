"""Getting to a campaign's battle."""

from app.engine.procedures.battle_setup import commands
from app.tactical.system import Score
from tests.kit import ALPHA
from tests.kit.dice import loaded

WON = Score(humans_lost=0.2, aliens_lost=1, objective=True, over=True)


def pitched(world):
    return [*commands(world).pitches.values()]


def command(game, hex="E3", squads=(ALPHA,), lead=(), **fields):
    """On to the Battles phase, with Aldmark in command against a raider's crew."""
    contact = game.sight(hex, raw=7)
    game.order("deploy", contact=contact, squads=list(squads), **fields)
    game.order("play_out", contact=contact, squads=list(lead))
    game.advance()
    with loaded(game.dice):
        return pitched(game.world)
