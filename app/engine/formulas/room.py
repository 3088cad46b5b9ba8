"""Room in barracks, hangars, laboratories and manufacturing bays."""

from collections.abc import Sequence

from app.engine.desk import Desk
from app.engine.ruleset.kinds import SquadKind, VehicleKind
from app.engine.state.affairs import Job, Study
from app.engine.state.nation import at
from app.engine.state.things import Thing

WORKPLACES = {"science_team": "laboratory", "engineer_team": "manufacturing_bay"}


def quarters(desk: Desk, kind: str) -> str | None:
    """The facility that a kind of thing must have room in."""
    thing = desk.catalogue.kinds[kind]
    if isinstance(thing, SquadKind):
        return "barracks"
    return "hangar" if isinstance(thing, VehicleKind) and thing.flies else None


def capacity(desk: Desk, base: int, facility: str, week: int) -> int:
    built = [f for f in at(base, desk.nation.facilities) if f.kind == facility]
    return desk.rules.facilities[facility].room * sum(f.stands_in(week) for f in built)


def lodgers(desk: Desk, base: int, facility: str) -> list[Thing]:
    """Those on their way count too: their room is kept for them."""
    here: list[Thing] = [*at(base, desk.nation.squads), *at(base, desk.nation.vehicles)]
    kinds = {kind for kind in {thing.kind for thing in here} if quarters(desk, kind) == facility}
    return [thing for thing in here if thing.kind in kinds]


def free_room(desk: Desk, base: int, facility: str, week: int) -> int:
    return capacity(desk, base, facility, week) - len(lodgers(desk, base, facility))


def working_teams(desk: Desk, base: int, kind: str) -> int:
    present = sum(team.kind == kind and team.ready for team in at(base, desk.nation.teams))
    return min(present, capacity(desk, base, WORKPLACES[kind], desk.week))


def share_out(teams: int, queue: Sequence[Study | Job]) -> list[int]:
    """Teams go down a queue: each project takes those that it asks for, or all that are left."""
    shares = []
    for project in queue:
        shares.append(min(teams, project.teams or teams))
        teams -= shares[-1]
    return shares


def team_output(desk: Desk, kind: str) -> int:
    """A team's points in a week, before any dice."""
    population = desk.rules.population
    bonus = population.team_bonus if desk.nation.population > population.high else 0
    return desk.rules.teams[kind].points + bonus
