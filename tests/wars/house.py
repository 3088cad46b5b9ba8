"""A quickened house ruleset, in which careless players reach the late game in a few weeks."""

from functools import cache

from app.engine.ruleset.reading import read_ruleset
from tests.kit.rules import PINNED, files_with

CHANGES = {
    "start.funds": 80,
    "start.kit.hangar": 5,
    "start.kit.air_transport": 2,
    "start.kit.infantry": 4,
    "start.kit.tank": 3,
    "styles.*.income": 30,
    "construction.weeks": 2,
    "ground.top_level": 4,
    "ground.level_loss_weeks": 5,
    "morale.overflow_step": 1,
    "morale.desperate": 90,
    "hot_war.exposure": 90,
    "topics.*.points": 5,
    "blueprints.*.points": 8,
    "blueprints.*.salvage": 1,
    "objectives.*.count": 1,
    "objectives.*.level": 1,
    "objectives.*.weeks": 1,
    "sympathy.one_in": 2,
    "sympathy.errands.*.count": 1,
    "hive.ap_per_country": 6,
    "hive.last_week": 16,
    "craft.*.from_week": 1,
    "growth.price": 0.2,
    "growth.first": [
        "harvesters",
        "terror_ships",
        "battleships",
        "sowers",
        "decoys",
        "changelings",
    ],
    "species.*.normal": 4,
    "missions.outpost.craft.harvester": 1,
    "survey.per_facility": 10,
    "mothership.force_per_country": 25,
    "mothership.turns_back": True,
}


@cache
def quickened_files():
    return files_with(PINNED | CHANGES | {"paper.enabled": True, "dilemmas.enabled": True})


@cache
def quickened():
    return read_ruleset(quickened_files())
