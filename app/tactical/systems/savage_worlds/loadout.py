"""What a trooper carries: its own gear, and as much of the issue as the limits leave room for."""

from collections.abc import Iterable

from app.tactical.systems.savage_worlds.rules import GUNS, Rules
from app.tactical.troopers import Trooper

MOST_GUNS = 2
ON_ISSUE = "on_issue_"  # with a gear key, a tally: that piece was had for an issued one


def guns(rules: Rules, keys: Iterable[str]) -> list[str]:
    """Those that count towards the limit. A taser does not."""
    gear = rules.gear
    return [key for key in keys if gear[key].slot in GUNS and "Taser" not in gear[key].keywords]


def owned(rules: Rules, trooper: Trooper) -> list[str]:
    """Gear that the ruleset no longer has is left at home."""
    return [key for key in trooper.gear if key in rules.gear]


def issued(rules: Rules, trooper: Trooper, tier: int) -> list[str]:
    loadouts = rules.troopers[tier - 1].loadouts
    keys = [*loadouts[(trooper.id - 1) % len(loadouts)]]
    swapped = {rules.gear[k].slot for k in owned(rules, trooper) if ON_ISSUE + k in trooper.tallies}
    for slot in swapped & {rules.gear[key].slot for key in keys}:
        keys.remove(next(key for key in keys if rules.gear[key].slot == slot))
    return keys


def carried(rules: Rules, trooper: Trooper, tier: int) -> list[str]:
    """An issued gun gives way first to a dearer one of its slot. Only the best armour is worn."""
    own, issue = owned(rules, trooper), issued(rules, trooper, tier)
    spare = sorted(guns(rules, issue), key=lambda key: _outclassed(rules, key, guns(rules, own)))
    spare = [key for key in spare if key not in own]
    arms = (guns(rules, own) + spare)[:MOST_GUNS]
    rest = [key for key in own + issue if not guns(rules, [key])]
    suits = [key for key in rest if rules.gear[key].slot == "armour"]
    worn = sorted(suits, key=lambda key: -rules.gear[key].armour)[:1]
    return arms + worn + [key for key in rest if key not in suits]


def _outclassed(rules: Rules, key: str, by: list[str]) -> bool:
    gun = rules.gear[key]
    return any(rules.gear[o].slot == gun.slot and rules.gear[o].price >= gun.price for o in by)


def displaced(rules: Rules, trooper: Trooper, tier: int, key: str) -> list[str]:
    """The issued guns that one more piece would push out."""
    after = carried(rules, trooper.but(gear=[*trooper.gear, key]), tier)
    return [each for each in guns(rules, carried(rules, trooper, tier)) if each not in after]


def favourite(rules: Rules, keys: list[str], bought: list[str]) -> str:
    """The weapon to start with: a gun that is safe at close quarters, its own or the dearest."""
    gear = rules.gear
    arms = guns(rules, keys) or [key for key in keys if gear[key].slot in (*GUNS, "melee")]
    return max(
        arms,
        key=lambda k: (gear[k].slot == "primary", not gear[k].blast, k in bought, gear[k].price),
        default="",
    )
