"""Morale and population wait for the week's morale step, so that gain comes before damage."""

from app.engine.context import Turn
from app.engine.state.nation import Nation
from app.engine.state.secrets import Swing

UNSEEN = ""


def swing(turn: Turn, nation: Nation, cause: str, morale: float, population: float = 0) -> None:
    size = turn.rules.sizes[turn.board.country(nation.id).size]
    morale *= size.morale_swing * _publicity(turn, nation, gain=morale > 0)
    if morale or population:
        turn.world.secrets.swings.append(
            Swing(country=nation.id, cause=cause, morale=morale, population=population)
        )


def _publicity(turn: Turn, nation: Nation, gain: bool) -> float:
    hot_war = turn.rules.hot_war
    if not turn.board.hot:
        return 1
    if gain:
        return hot_war.morale_gain
    return hot_war.panic_damage if turn.week <= nation.panic_until else hot_war.morale_damage
