"""The tactical systems' figures, as their chapters of the rulebook write them."""

from collections import Counter

from app.common.words import signed
from app.tactical.systems.savage_worlds.rules import Call, Effect, Gear, Profile
from app.tactical.troopers import RANKS as RANKS  # for the chapters' tables


def effect(tactic: Effect | Call, more: int = 0) -> str:
    damage = f", {signed(tactic.damage)} damage" if tactic.damage else ""
    return f"{signed(tactic.hit + more)} to hit{damage}"


def gear_effect(gear: Gear) -> str:
    parts = {
        _damage(gear): gear.damage,
        f"AP\xa0{gear.ap}": gear.ap,
        f"ROF\xa0{gear.rof}": gear.rof > 1,
        f"{gear.shots} rounds": gear.shots > 1,
        f"blast {gear.blast}": gear.blast,
        f"Armour {gear.armour}": gear.armour,
    }
    return ", ".join(words for words, applies in parts.items() if applies)


def _damage(gear: Gear) -> str:
    dice = [f"{n if n > 1 else ''}d{die}" for die, n in sorted(Counter(gear.damage).items())]
    strength = "Strength+" if gear.slot == "melee" else ""
    return strength + "+".join(dice) + (f"+{gear.bonus}" if gear.bonus else "")


def hardiness(alien: Profile) -> str:
    wild = f"Wild Die d{alien.wild}. " if alien.wild else ""
    armour = f"{'sealed armour' if alien.sealed else 'armour'} {alien.armour}"
    parts = [f"Bennies {alien.bennies}", f"wounds {alien.wounds}", armour, *alien.powers]
    return wild + ", ".join(parts)
