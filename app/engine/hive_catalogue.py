"""The part of the ruleset that the hive has unlocked, or can see its way to."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from app.engine.ruleset import Ruleset
from app.engine.ruleset.enemy import CounterMove, Evolution, Feeding, Goal, HiveEffect
from app.engine.ruleset.hidden import CraftKind, HiveRules, Mission, Sympathy
from app.engine.ruleset.public import PublicRules
from app.engine.ruleset.trees import excluded_by, forgone, rivals_in
from app.engine.state.board import Board
from app.engine.state.hive import Hive


@dataclass(frozen=True)
class Breed:
    label: str
    fm: int
    discount: int


@dataclass(frozen=True)
class Bud:
    """An evolution that is still to be had."""

    evolution: Evolution
    ap: int
    waits_for: list[str]  # in words; empty once it is open
    closes: list[str]  # the labels of those that it excludes


@dataclass(frozen=True)
class HiveCatalogue:
    rules: PublicRules
    hive: HiveRules
    sympathy: Sympathy
    craft: dict[str, CraftKind]
    species: dict[str, Breed]
    missions: dict[str, Mission]  # each with only the craft that may fly it now
    evolved: dict[str, Evolution]
    forgone: dict[str, list[str]]  # for each of those, the labels of those that it closed
    buds: dict[str, Bud]
    instinct: int
    effects: dict[HiveEffect, float]
    feeding: Feeding
    goals: dict[str, Goal]
    counter_moves: dict[str, CounterMove]

    def price(self, craft: str, species: str) -> int:
        kind = self.craft[craft]
        return max(1, kind.ap - self.species[species].discount * kind.discounted)

    def effect(self, name: HiveEffect) -> float:
        return self.effects.get(name, 0)


@dataclass(frozen=True)
class _Age:
    """All that decides what the hive has."""

    week: int
    hot: bool
    difficulty: str
    countries: int
    evolved: tuple[str, ...]
    met: tuple[str, ...]


def hive_catalogue(rules: Ruleset, board: Board, hive: Hive) -> HiveCatalogue:
    countries, evolved = len(board.living), tuple(hive.evolved)
    age = _Age(board.week, board.hot, board.difficulty, countries, evolved, tuple(hive.met))
    return _hive_catalogue(rules, age)


@lru_cache(maxsize=256)
def _hive_catalogue(rules: Ruleset, age: _Age) -> HiveCatalogue:
    week = age.week + rules.hive.hot_weeks_sooner * age.hot
    evolved = {key: rules.evolutions[key] for key in age.evolved}
    effects: Counter[HiveEffect] = Counter()
    for each in evolved.values():
        effects.update(each.effects)
    craft = {
        k: c for k, c in rules.craft.items() if _has(rules, age, "craft", k, c.from_week <= week)
    }
    return HiveCatalogue(
        rules=rules.public,
        hive=rules.hive,
        sympathy=rules.sympathy,
        craft=craft,
        species=_breeds(rules, age, week),
        missions=_missions(rules, age, week, craft),
        evolved=evolved,
        forgone=forgone({k: e for k, e in rules.evolutions.items() if _known(e, age)}, evolved),
        buds=_buds(rules, age),
        instinct=rules.growth.instinct,
        effects=dict(effects),
        feeding=rules.feeding,
        goals=rules.goals,
        counter_moves=rules.counter_moves,
    )


def _has(rules: Ruleset, age: _Age, what: str, key: str, due: bool) -> bool:
    """What no evolution gives comes by the calendar."""
    givers = [name for name, each in rules.evolutions.items() if getattr(each, what) == key]
    return any(name in age.evolved for name in givers) if givers else due


def _breeds(rules: Ruleset, age: _Age, week: int) -> dict[str, Breed]:
    known = rules.species.items()
    species = {k: s for k, s in known if _has(rules, age, "species", k, s.from_week <= week)}
    newest = max(kind.from_week for kind in species.values())
    return {
        key: Breed(
            kind.label,
            getattr(kind, age.difficulty),
            rules.hive.older_species_discount if kind.from_week < newest else 0,
        )
        for key, kind in species.items()
    }


def _missions(rules: Ruleset, age: _Age, week: int, craft: Collection[str]) -> dict[str, Mission]:
    missions = {}
    for key, mission in rules.missions.items():
        flown = {k: since for k, since in mission.craft.items() if k in craft and since <= week}
        if flown and _has(rules, age, "mission", key, True):
            missions[key] = mission.model_copy(update={"craft": flown})
    return missions


def _known(evolution: Evolution, age: _Age) -> bool:
    """An adaptation is not even listed before its cause is met, or it would name the weapon."""
    return not evolution.against or any(mark in age.met for mark in evolution.against)


def _buds(rules: Ruleset, age: _Age) -> dict[str, Bud]:
    closed = excluded_by(rules.evolutions, age.evolved) | set(age.evolved)
    tree = {
        key: each
        for key, each in rules.evolutions.items()
        if key not in closed
        and _first_week(rules, each) - rules.hive.hot_weeks_sooner < rules.hive.last_week
        and not (set(each.needs) - set(age.evolved)) & closed
        and _known(each, age)
    }
    rivals = rivals_in(tree)
    return {
        key: Bud(
            evolution=each,
            ap=max(1, round(each.ap * rules.growth.price * age.countries)),
            waits_for=_waits_for(rules, age, each),
            closes=[tree[other].label for other in rivals[key]],
        )
        for key, each in tree.items()
    }


def _first_week(rules: Ruleset, evolution: Evolution) -> int:
    gifts = rules.craft.get(evolution.craft or ""), rules.species.get(evolution.species or "")
    return max((gift.from_week for gift in gifts if gift), default=1)


def _waits_for(rules: Ruleset, age: _Age, evolution: Evolution) -> list[str]:
    week = _first_week(rules, evolution) - rules.hive.hot_weeks_sooner * age.hot
    lacks = [rules.evolutions[key].label for key in evolution.needs if key not in age.evolved]
    lacks += [f"week {week}"] * (week > age.week)
    return lacks + ["open war"] * (evolution.open_war and not age.hot)
