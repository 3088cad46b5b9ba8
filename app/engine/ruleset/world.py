"""The paper, deals, dilemmas and scores. A ruleset without one of the first three lacks it."""

from typing import Annotated, Literal

from pydantic import Field

from app.common.figures import Count, Duration, Key, Label, Percent, Prose, RulesModel

Topic = Literal[
    "opening",
    "strike",
    "fight",
    "crash",
    "quiet",
    "public",
    "victory",
    "defeat",
    "attack",
    "worse",
    "better",
    "ruin",
    "fallen",
    "exposed",
    "stage",
    "repulsed",
    "lull",
    "humans",
    "aliens",
]
Trigger = Literal[
    "secret_war",
    "open_war",
    "wreck",
    "captive",
    "fought",
    "veterans",
    "research",
    "salvage",
    "rich",
    "poor",
    "low_morale",
    "bleeding",
    "sequel",
]
OWN_EFFECTS = ("rus", "salvage", "morale", "population", "science", "xp", "rest")
HIVE_EFFECTS = ("ap", "landings")
THEIR_EFFECTS = ("their_rus", "their_morale", "their_population")
Effects = dict[Key, Annotated[int, Field(ge=-100, le=100)]]


class PaperRules(RulesModel):
    enabled: bool = False
    printed: Percent = 70
    untrue: Percent = 20
    moods: Annotated[dict[Label, Percent], Field(min_length=1)] = {"calm": 0}
    silent: Label = "silent"


class DealRules(RulesModel):
    enabled: bool = False
    weeks: Duration = 2
    notes: Count = 25


class DilemmaRules(RulesModel):
    enabled: bool = False
    chance: Percent = 40
    quiet: Percent = 80
    weeks: Duration = 2


class ScoreRules(RulesModel):
    victory: Count = 50
    person: Count = 1
    fight: Count = 3
    craft: Count = 1
    stage: Count = 10
    objective: Count = 10
    ally: Count = 10
    exposed_ally: Count = 15
    errand: Count = 40
    raid: Count = 10
    conquest: Count = 15


class Headlines(RulesModel):
    """Each story is a headline and its text."""

    stories: list[Annotated[list[Prose], Field(min_length=2, max_length=2)]]
    also: Prose | None = None


class Choice(RulesModel):
    text: Prose
    effects: Effects
    then: Key | None = None  # a card that follows
    news: Prose | None = None  # for the other country


class Card(RulesModel):
    title: Label
    text: Prose
    seat: Literal["country", "alien"] = "country"
    when: list[Trigger] = []
    other: Literal["any", "neighbour", "rich", "frightened"] | None = None
    choices: Annotated[dict[Key, Choice], Field(min_length=2, max_length=3)]
