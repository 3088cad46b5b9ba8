"""What the paper may hear of. Each tip is a topic and a country, and never more than that."""

from app.engine.resolution import Resolution
from app.engine.ruleset.world import Topic
from app.engine.state.dealings import Tip


def tip_off(res: Resolution, topic: Topic, country: int | None) -> None:
    if country and res.rules.paper.enabled:
        res.world.secrets.tips.append(Tip(topic, country))
