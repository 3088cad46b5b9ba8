"""A quickened house ruleset, in which careless players reach the late game in a few weeks."""

import json
import tomllib
from functools import cache

from app.engine.ruleset.reading import read_ruleset, standard_files

# By dotted key. A star stands for every entry of a table.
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
    "species.*.normal": 4,
    "missions.outpost.craft.harvester": 1,
    "survey.per_facility": 10,
    "mothership.force_per_country": 15,
}


@cache
def quickened_files():
    sections = {}
    for text in standard_files().values():
        sections |= tomllib.loads(text)
    for key, value in CHANGES.items():
        _change(sections, key.split("."), value)
    return {"house.toml": "\n".join(_pairs(sections))}


@cache
def quickened():
    return read_ruleset(quickened_files())


def _change(table, path, value):
    first, *rest = path
    for key in list(table) if first == "*" else [first]:
        if rest:
            _change(table[key], rest, value)
        else:
            table[key] = value


def _pairs(table):
    return [f"{key} = {_toml(value)}" for key, value in table.items()]


def _toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(_pairs(value))}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value)
