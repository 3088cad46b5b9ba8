"""Squads' leaders, their service and their deaths. None of it changes a fight."""

from app.engine.ruleset.public import GroundResult
from app.engine.state.affairs import Fallen
from app.engine.state.nation import Nation
from app.engine.state.things import Squad
from app.tactical.troopers import RANKS, trooper_name

NAMES_APART = 211  # so that countries do not all begin with the same names
FIRST_LEADER, SUCCESSOR = 700, 37  # keep leaders' names clear of troopers' and of each other
LEADERS_RANK = RANKS.index("Sergeant")
MOST_HONOURS = 3


def name_in(nation: Nation, number: int) -> str:
    return trooper_name(nation.first_name + nation.id * NAMES_APART + number)


def leaders_name(nation: Nation, squad: Squad) -> str:
    return name_in(nation, FIRST_LEADER + squad.id + SUCCESSOR * squad.leaders_lost)


def leader_of(nation: Nation, squad: Squad) -> str:
    """With rank. Where a squad has troopers, it is the first of them."""
    if serving := nation.serving(squad):
        return f"{RANKS[serving[0].rank]} {serving[0].name}"
    rank = min(LEADERS_RANK + squad.level // 3, len(RANKS) - 1)
    return f"{RANKS[rank]} {leaders_name(nation, squad)}"


def record_service(squad: Squad, result: GroundResult, occasion: str) -> None:
    squad.fights += 1
    if result.verdict == "win":
        squad.wins += 1
        squad.honours = [*squad.honours, occasion][-MOST_HONOURS:]


def lose_leader(nation: Nation, squad: Squad, how: str, occasion: str) -> list[str]:
    """Troopers live and die by their own rules, and have epitaphs of their own."""
    if nation.serving(squad):
        return []
    name = leader_of(nation, squad)
    nation.memorial.append(Fallen(name, f"{how} {squad.name} at {occasion}", squad.fights))
    squad.leaders_lost += 1
    return [name]


def the_fallen(nation: Nation) -> list[Fallen]:
    dead = [each for each in nation.troopers if each.dead]
    troopers = [Fallen(f"{RANKS[t.rank]} {t.name}", t.epitaph, t.battles) for t in dead]
    return nation.memorial + troopers
