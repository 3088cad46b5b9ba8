"""Research queues. A topic's cost, and the points in it, never leave the secrets."""

from dataclasses import dataclass
from typing import Literal

from app.common.refusal import Refusal
from app.common.words import plural
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.formulas.room import share_out, team_output, working_teams
from app.engine.orders import CountryOrder, Id, Name, Quantity
from app.engine.procedures.science import add_science
from app.engine.resolution import Resolution
from app.engine.state.affairs import Study
from app.engine.state.nation import Nation, at
from app.engine.state.secrets import Cost


class Research(CountryOrder):
    """Put a topic in a base's queue. It leaves any other place that it had, keeping its points."""

    kind: Literal["research"] = "research"
    topic: Name
    base: Id
    teams: Quantity | None = None
    first: bool = False

    def apply(self, desk: Desk) -> str:
        nation, base = desk.nation, desk.base(self.base)
        if self.topic not in desk.catalogue.topics:
            raise Refusal("Your scientists have no such lead.", "topic")
        label = desk.catalogue.topics[self.topic]
        if nation.researched(self.topic):
            raise Refusal(f"{label} is finished already.", "topic")
        if not nation.has(base, "laboratory"):
            raise Refusal(f"{base.name} has no laboratory.", "base")
        others = [study for study in nation.studies if study.topic != self.topic]
        study = Study(topic=self.topic, base=base.id, teams=self.teams)
        nation.studies = [study, *others] if self.first else [*others, study]
        queue = at(base.id, nation.studies)
        place = f", after {desk.catalogue.topics[queue[-2].topic]}" if queue[0] != study else ""
        teams = f", with up to {plural(self.teams, 'team')}" if self.teams else ""
        return f"Research {label} at {base.name}{teams}{place}"


class Shelve(CountryOrder):
    kind: Literal["shelve"] = "shelve"
    topic: Name

    def apply(self, desk: Desk) -> str:
        kept = [study for study in desk.nation.studies if study.topic != self.topic]
        if len(kept) == len(desk.nation.studies):
            raise Refusal("That topic is in none of your queues.", "topic")
        desk.nation.studies = kept
        return f"Shelve {desk.catalogue.topics[self.topic]}, keeping the work done"


@dataclass(frozen=True)
class Progressed(Event):
    kind = "research"
    topic: str
    progress: str

    def text(self) -> str:
        return f"{self.topic}: {self.progress}."


def roll_costs(res: Resolution) -> None:
    spread = res.rules.research.variation
    for key, topic in res.rules.topics.items():
        percent = 100 - spread + res.roll(2 * spread + 1, "cost", key) - 1
        points = max(1, round(topic.points * percent / 100))
        res.explain(f"{topic.label} costs {percent}% of {topic.points} = {points} points")
        res.world.secrets.costs.append(Cost(topic=key, points=points))


def research(res: Resolution) -> None:
    for desk in res.desks():
        nation, rolled, worked = desk.nation, 0, set()
        for base in nation.bases:
            queue = at(base.id, nation.studies)
            shares = share_out(working_teams(desk, base.id, "science_team"), queue)
            for place, teams in enumerate(shares):
                if teams:
                    points = _week_of_science(res, desk, rolled, teams) + nation.science_bank
                    rolled, nation.science_bank = rolled + teams, min(0, points)  # a dilemma's debt
                    topics = [each.topic for each in queue[place:]]
                    worked |= _pour(res, nation, topics, max(0, points))
        for lead in nation.leads:
            if lead.topic in worked and not lead.done:
                res.tell(Progressed(nation.id, res.rules.topics[lead.topic].label, lead.progress))


def _week_of_science(res: Resolution, desk: Desk, rolled: int, teams: int) -> int:
    kind, country = res.rules.teams["science_team"], desk.nation.id
    dice = range(rolled * kind.dice, (rolled + teams) * kind.dice)
    luck, note = 0, f"Science points for {desk.country.name}"
    for die in dice:
        luck += res.roll(kind.sides, "science", country, die)
        res.explain(note, country)
    return luck + teams * team_output(desk, "science_team") + desk.catalogue.style.science_bonus


def _pour(res: Resolution, nation: Nation, queue: list[str], points: int) -> set[str]:
    """Points run down the queue as topics fill, and what is left is banked."""
    worked = set()
    for topic in queue:
        if points and (lead := nation.lead(topic)) and not lead.done:
            points -= add_science(res, nation, topic, points)
            worked.add(topic)
    nation.science_bank += points
    return worked
