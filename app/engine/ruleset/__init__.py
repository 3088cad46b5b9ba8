"""Every figure and name of a campaign, read from TOML."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from app.common.figures import Key
from app.engine.ruleset import enemy, hidden, world
from app.engine.ruleset.public import PublicRules


class Ruleset(PublicRules):
    version: Literal[1]
    hive: hidden.HiveRules
    craft: Annotated[dict[Key, hidden.CraftKind], Field(min_length=1)]
    species: Annotated[dict[Key, hidden.Species], Field(min_length=1)]
    missions: Annotated[dict[Key, hidden.Mission], Field(min_length=1)]
    survey: hidden.Survey
    outposts: hidden.Outposts
    wrecks: hidden.Wrecks
    detection: hidden.Detection
    mothership: hidden.Mothership
    research: hidden.ResearchRules
    topics: dict[Key, hidden.Topic]
    blueprints: dict[Key, hidden.Blueprint]
    objectives: Annotated[dict[Key, hidden.Objective], Field(min_length=1)]
    sympathy: hidden.Sympathy
    growth: enemy.Growth = enemy.Growth()
    feeding: enemy.Feeding = enemy.Feeding()
    evolutions: dict[Key, enemy.Evolution] = {}
    goals: dict[Key, enemy.Goal] = {}
    aims: dict[Key, enemy.Aim] = {}
    stages: dict[Key, enemy.Stage] = {}
    counter_moves: dict[Key, enemy.CounterMove] = {}
    positions: dict[Key, hidden.Position] = {}
    headlines: dict[world.Topic, world.Headlines] = {}
    cards: dict[Key, world.Card] = {}
    handicap: hidden.Handicap = hidden.Handicap()
    options: hidden.Options = hidden.Options()

    @cached_property
    def public(self) -> PublicRules:
        """A separate object, so that no desk holds the hidden half by reference."""
        return PublicRules(**{name: getattr(self, name) for name in PublicRules.model_fields})

    def stage(self, won: int) -> enemy.Stage | None:
        """The mothership's next. If there are more blows than stages, the last repeats."""
        stages = list(self.stages.values())
        return stages[min(won, len(stages) - 1)] if stages else None

    def __hash__(self) -> int:
        return id(self)  # frozen and shared, so identity is enough for the caches
