"""Rulesets for tests, as changes to the standard one."""

import json
import tomllib
from functools import cache

from app.engine.ruleset.reading import read_ruleset, standard, standard_files

# The tests' sums use these hidden figures, so that balancing the game does not disturb them.
PINNED = {
    "hive.ap_per_country": 3,
    "hive.ap_factor": {"easy": 1, "normal": 1, "hard": 1},
    "hive.hot_ap": 1.5,
    "hive.unready_ap": 1,
    "hive.last_week": 60,
    "craft.terror_ship.from_week": 8,
    "missions.base_assault.craft.terror_ship": 1,
    "species.drifter": {"from_week": 7, "easy": 11, "normal": 13, "hard": 14},
    "species.coil": {"from_week": 14, "easy": 14, "normal": 16, "hard": 18},
    "species.brute": {"from_week": 21, "easy": 18, "normal": 20, "hard": 22},
    "species.oracle": {"from_week": 28, "easy": 21, "normal": 23, "hard": 26},
    "mothership": {"force": 0, "force_per_country": 300, "turns_back": False},
    "mothership.factor": None,
    "feeding": None,
    "paper.enabled": False,
    "dilemmas.enabled": False,
    "blueprints.plasma_rifles.points": 60,
    "blueprints.anvil_rifles": {"points": 60, "rus": 4, "salvage": 2},
    "blueprints.power_armour.points": 80,
    "blueprints.clone_squad.points": 30,
    "blueprints.assault_craft": {"points": 150, "rus": 10, "salvage": 6},
    "objectives.umbrella.radius": 3,
}
TRUNK = {
    *("laser_weaponry", "medikits", "motion_scanners", "improved_radar", "emergency_broadcast"),
    *("improved_construction", "alien_alloys", "laser_cannon", "alien_origins", "plasma_weapons"),
    *("power_armour", "alien_command", "assault_craft"),
    *(f"{species}_study" for species in standard().species),
    *(objective.topic for objective in standard().objectives.values()),
}
# Most tests want a hive that has what the calendar gives it, a mothership that never changes, and
# only the trunk of the research tree.
PLAIN = dict.fromkeys(
    [
        *("growth", "evolutions", "goals", "stages", "counter_moves", "craft.sower", "craft.decoy"),
        *(f"missions.{key}" for key in ("mining", "relay", "blight", "feint", "infiltration")),
        *(f"topics.{key}" for key in list(standard().topics) if key not in TRUNK),
    ]
) | {
    "topics.alien_command.opens": [{"topics": ["alien_origins"], "feat": "great_win"}, {"week": 24}]
}


@cache
def whole_enemy():
    return read_ruleset(files_with(PINNED))


@cache
def pinned():
    return changed({})


def changed(changes):
    return read_ruleset(files_with(PINNED | PLAIN | changes))


def files_with(changes):
    """By dotted key. A star stands for every entry of a table. Tables merge, and None drops."""
    sections = {}
    for text in standard_files().values():
        sections |= tomllib.loads(text)
    for key, value in changes.items():
        _change(sections, key.split("."), value)
    return as_files(sections)


def as_files(sections):
    return {"house.toml": "\n".join(_pairs(sections))}


def _change(table, path, value):
    first, *rest = path
    for key in list(table) if first == "*" else [first]:
        if rest:
            _change(table.setdefault(key, {}), rest, value)
        elif value is None:
            table.pop(key, None)
        else:
            table[key] = table.get(key, {}) | value if isinstance(value, dict) else value


def _pairs(table):
    return [f"{json.dumps(key)} = {_toml(value)}" for key, value in table.items()]


def _toml(value):
    if isinstance(value, dict):
        return f"{{{', '.join(_pairs(value))}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value)
