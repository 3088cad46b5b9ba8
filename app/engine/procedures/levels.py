"""A squad's experience."""

from app.engine.desk import Desk
from app.engine.formulas.reach import SQUADRON
from app.engine.state.things import Squad


def gain_xp(desk: Desk, squad: Squad, xp: int) -> bool:
    """True if it gained a level. A level costs as much XP as the level that it leaves."""
    if squad.kind == SQUADRON:
        return False
    before, top = squad.level, desk.rules.ground.top_level
    squad.xp += xp * desk.catalogue.style.xp
    while squad.xp >= squad.level and squad.level < top:
        squad.xp -= squad.level
        squad.picks += squad.level_up[0]
        squad.weeks_down = 0
    if squad.level == top:
        squad.xp = 0
    return squad.level > before


def lose_level(squad: Squad) -> bool:
    """True if it had one to lose. The newest goes, with what it brought."""
    had = bool(squad.picks)
    squad.picks, squad.weeks_down = squad.picks[:-1], 0
    return had
