"""Lengths and house rules: files that extend the standard ruleset with only the keys that differ.

A campaign stores what they come to, so no later release can change its figures.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import tomli_w

from app.engine.ruleset import Ruleset
from app.engine.ruleset.reading import (
    RulesetError,
    parse,
    parse_new,
    read_house_rules,
    read_ruleset,
    standard_files,
)

LengthKey = Literal["evening", "season", "full"]
Table = dict[str, Any]

# The name under which each shorter length is stored, when it has no house rules.
LENGTH_FILES = {"evening": "the evening's rules", "season": "the season's rules"}
NEW_ENTRY = ". The standard rules have no such entry, so it needs all its keys."


def resolve(length: LengthKey, house: Mapping[str, str] | None = None) -> dict[str, str]:
    """The files for a new campaign to store. RulesetError says what is wrong with house rules."""
    if not house:
        return dict(_without_house_rules(length))
    name, given = ", ".join(house), parse_new(house)
    usual = parse(_without_house_rules(length))[0]
    if "extends" in given:
        sections = _extended(usual, given, name)
    else:
        read_house_rules(house)
        sections = _shortened(given, length, name)
    if _same(sections, usual):
        return dict(_without_house_rules(length))
    resolved = dict(house) if sections is given else {name: tomli_w.dumps(sections)}
    try:
        read_house_rules(resolved)
    except RulesetError as error:
        raise RulesetError(
            [f + NEW_ENTRY * f.endswith(": missing") for f in error.faults]
        ) from None
    return resolved


@cache
def standard_of(length: LengthKey) -> Ruleset:
    return read_ruleset(_without_house_rules(length))


@cache
def _without_house_rules(length: LengthKey) -> Mapping[str, str]:
    if length == "full":
        return standard_files()
    sections = _merged(parse(standard_files())[0], _overlay_of(length))
    return {LENGTH_FILES[length]: tomli_w.dumps(sections)}


def _overlay_of(length: LengthKey) -> Table:
    text = (files("app.content") / "lengths" / f"{length}.toml").read_text(encoding="utf-8")
    return {key: value for key, value in tomllib.loads(text).items() if key != "extends"}


def _extended(usual: Table, overlay: Table, name: str) -> Table:
    if (base := overlay.pop("extends")) != "standard":
        raise RulesetError([f'{name}: extends: should be "standard", not {base!r:.60}'])
    sections = _merged(usual, overlay)
    if isinstance(stated := overlay.get("length"), dict) and "key" in stated:
        raise RulesetError([f"{name}: length.key: the length is chosen with the campaign"])
    if (
        usual.get("positions")
        and isinstance(start := overlay.get("start"), dict)
        and "kit" in start
    ):
        raise RulesetError([f"{name}: start.kit: in this length, change the positions' kits"])
    return sections


def _shortened(whole: Table, length: LengthKey, name: str) -> Table:
    """A whole ruleset takes the standard one's place, beneath the length."""
    own = whole.get("length", {}).get("key", "full")
    if own == length:
        return whole
    if own != "full":
        raise RulesetError(
            [f"{name}: length.key: this ruleset is for the length {own!r}. Choose that."]
        )
    if whole["hive"]["last_week"] != standard_of("full").hive.last_week:
        raise RulesetError(
            [f"{name}: hive.last_week: the length would replace it. Choose the full war."]
        )
    overlay = _overlay_of(length)
    for section in parse(standard_files())[0].keys() - whole.keys():  # it lacks that feature
        overlay.pop(section, None)
    for section in overlay.keys() & whole.keys() - {"version"}:  # it may have dropped a topic, say
        entries = overlay[section].items()
        overlay[section] = {
            k: v for k, v in entries if k in whole[section] or not isinstance(v, dict)
        }
    return _merged(whole, overlay)


def _merged(base: Table, overlay: Table) -> Table:
    """Tables are merged key by key. Anything else, a list too, replaces what was there."""
    merged = dict(base)
    for key, value in overlay.items():
        both_tables = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = _merged(base[key], value) if both_tables else value
    return merged


def _same(one: Table, other: Table) -> bool:
    """Order within a section counts, as that of the postures does."""
    return one.keys() == other.keys() and all(
        tomli_w.dumps({key: one[key]}) == tomli_w.dumps({key: other[key]}) for key in one
    )


def by_the_book(stored: Mapping[str, str]) -> dict[str, str]:
    """The same rules with no paper, deals or dilemmas."""
    off = {section: {"enabled": False} for section in ("paper", "deals", "dilemmas")}
    return {"the rules by the book": tomli_w.dumps(_merged(parse(stored)[0], off))}
