"""What new house rules must keep to, so that their war can be played to its end.

A stored campaign is never held to these: it was accepted once, and must always open.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping

from app.engine.ruleset import Ruleset
from app.engine.ruleset.checks import Faults
from app.tactical.systems import system_in

MOST_ENTRIES = 200  # in any one table or list
MOST_MARKS = 20_000  # of those that part keys and values; the standard ruleset has about 5,000
DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){16}""")
LONG_NUMBER = re.compile(r"(?<![0-9a-fA-F_])[0-9][0-9a-fA-F_]{999}|0x[0-9a-fA-F_]{998}")

# The least and the most of a figure. A star stands for every entry of a table.
BOUNDS = {
    "teams.science_team.dice": (0, 10),
    "teams.engineer_team.dice": (0, 0),
    "teams.engineer_team.points": (1, 1000),
    "facilities.barracks.room": (1, 100),
    "facilities.hangar.room": (1, 100),
    "facilities.laboratory.room": (1, 100),
    "facilities.manufacturing_bay.room": (1, 100),
    "radar.nearby": (0, 10),
    "air.patrol_rating": (0, 10),
    "leverage.most_per_fight": (1, 20),
    "objectives.*.count": (1, 50),
}
FARTHEST_RADAR = 30  # hexes, with all research


def unplayable(rules: Ruleset) -> Faults:
    for pattern, (least, most) in BOUNDS.items():
        for key, figure in _figures(rules, pattern.split(".")):
            if not least <= figure <= most:
                span = f"{least} to {most}" if least < most else least
                yield key, f"should be {span}, not {figure}"
    scientists = rules.teams["science_team"]
    if not (scientists.dice or scientists.points):
        yield "teams.science_team", "needs dice or points, or nothing is ever found out"
    gains = [t.effects for t in rules.topics.values()] + [
        o.effects for o in rules.objectives.values()
    ]
    if rules.radar.reach + sum(each.get("radar_reach", 0) for each in gains) > FARTHEST_RADAR:
        yield "radar.reach", f"should come to at most {FARTHEST_RADAR}, with every radar_reach"
    for key in rules.tactics:
        yield from system_in(rules.tactics, key).unplayable()


def _figures(holder: object, path: list[str], at: str = "") -> Iterator[tuple[str, int]]:
    if isinstance(holder, int):
        yield at.removeprefix("."), holder
        return
    entries = holder if isinstance(holder, Mapping) else vars(holder)
    for key in entries if path[0] == "*" else path[:1]:
        yield from _figures(entries[key], path[1:], f"{at}.{key}")


def too_intricate(text: str) -> str | None:
    """Asked before parsing, since a few kilobytes of TOML can take gigabytes to parse."""
    if sum(map(text.count, ".,=[{")) > MOST_MARKS:
        return f"has too many keys and values: over {MOST_MARKS:,} of the marks . , = [ and {{"
    if DEEP_KEY.search(text):
        return "has a key of more than 16 parts"
    if LONG_NUMBER.search(text):
        return "has a number of 1,000 digits or more"
    return None


def unwieldy(key: str, value: object) -> Faults:
    """Looks at a section as it was written, before any work is spent on it."""
    if isinstance(value, str):
        if odd := [c for c in value if unicodedata.category(c) == "Cc" and not c.isspace()]:
            yield key, f"should not hold the invisible character U+{ord(odd[0]):04X}"
    elif isinstance(value, dict | list):
        if len(value) > MOST_ENTRIES:
            yield key, f"should have at most {MOST_ENTRIES} entries, not {len(value):,}"
        else:
            for name, item in value.items() if isinstance(value, dict) else enumerate(value):
                yield from unwieldy(f"{key}.{name}", item)
