"""Putting points into a topic."""

from dataclasses import dataclass

from app.common.words import listing
from app.engine.events import Event
from app.engine.resolution import Resolution
from app.engine.ruleset.trees import excluded_by
from app.engine.state.nation import Nation
from app.engine.state.secrets import Progress


@dataclass(frozen=True)
class Discovered(Event):
    kind = "discovery"
    topic: str
    finding: str
    closed: list[str]

    def text(self) -> str:
        closed = f" That is the end of {listing(self.closed)}." * bool(self.closed)
        return f"{self.topic} is finished. {self.finding}{closed}"


def add_science(res: Resolution, nation: Nation, key: str, points: int | None) -> int:
    """As many points as an open topic can take, or with None all that it needs. Gives how many."""
    lead = next(lead for lead in nation.leads if lead.topic == key)
    topic, progress, words = (
        res.rules.topics[key],
        _progress(res, nation, key),
        res.rules.research.progress,
    )
    cost = next(cost.points for cost in res.world.secrets.costs if cost.topic == key)
    spent = max(-progress.points, min(cost if points is None else points, cost - progress.points))
    progress.points += spent
    lead.done = progress.points == cost
    lead.progress = "" if lead.done else words[progress.points * len(words) // cost]
    if lead.done:
        closed = excluded_by(res.rules.topics, [key])
        lost = [each for each in nation.leads if each.topic in closed and not each.done]
        nation.leads = [each for each in nation.leads if each not in lost]
        nation.studies = [study for study in nation.studies if study.topic not in {key, *closed}]
        nation.knows_mothership |= bool(topic.effects.get("finds_mothership"))
        nation.ship_extra = res.world.hive.ship_extra * nation.knows_mothership
        labels = [res.rules.topics[each.topic].label for each in lost]
        res.tell(Discovered(nation.id, topic.label, topic.finding, labels))
    return spent


def _progress(res: Resolution, nation: Nation, topic: str) -> Progress:
    for progress in res.world.secrets.progress:
        if (progress.country, progress.topic) == (nation.id, topic):
            return progress
    res.world.secrets.progress.append(Progress(country=nation.id, topic=topic))
    return res.world.secrets.progress[-1]
