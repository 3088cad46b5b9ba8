"""The part of the ruleset that a country has unlocked, built up from the public half."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import attrgetter

from app.engine.ruleset import Ruleset
from app.engine.ruleset.enemy import Aim, Stage
from app.engine.ruleset.hidden import Blueprint, Effect, Errand, Objective
from app.engine.ruleset.kinds import FacilityKind, GearKind, Kind, SquadKind, VehicleKind
from app.engine.ruleset.public import PublicRules, Style
from app.engine.ruleset.trees import forgone, rivals_in
from app.engine.state.board import Board
from app.engine.state.nation import Nation


@dataclass(frozen=True)
class Foe:
    """The mothership, to a country that has found it."""

    label: str
    force: int
    wins: int
    carrier: str
    turns_back: bool
    stage: Stage | None


@dataclass(frozen=True)
class Catalogue:
    rules: PublicRules
    style: Style
    kinds: dict[str, Kind]  # priced for this country
    topics: dict[str, str]  # labels alone: a topic's figures are learnt by finishing it
    promises: dict[str, str]
    rivals: dict[str, list[str]]  # for each open lead, the others that finishing it would close
    forgone: dict[str, list[str]]  # for each finished topic, the labels of those that it closed
    findings: dict[str, str]
    follows: dict[str, str]  # the lead from which a lead or a hint has grown
    lore: dict[str, str]  # the species that a finished topic is about
    aims: dict[str, Aim]
    blueprints: dict[str, Blueprint]
    effects: dict[Effect, float]
    studied: dict[str, int]  # FM against each species
    objective: Objective
    prototype: str | None  # the blueprint that its secret project has given
    errand: Errand | None
    issues: str | None  # gear that new squads get free
    guess: tuple[int, int]  # alien FM, before any has been met
    mothership: Foe | None
    last_week: int

    @cached_property
    def upkeeps(self) -> dict[str, float]:
        return {key: kind.upkeep for key, kind in self.kinds.items()}

    def effect(self, name: Effect) -> float:
        return self.effects.get(name, 0)

    def label(self, kind: str) -> str:
        return self.kinds[kind].label

    def squad(self, key: str) -> SquadKind:
        kind = self.kinds[key]
        assert isinstance(kind, SquadKind)
        return kind

    def vehicle(self, key: str) -> VehicleKind:
        kind = self.kinds[key]
        assert isinstance(kind, VehicleKind)
        return kind

    def gear(self, key: str) -> GearKind:
        kind = self.kinds[key]
        assert isinstance(kind, GearKind)
        return kind


def mothership_force(rules: Ruleset, board: Board) -> int:
    """In its next stage, before all that the hive has added."""
    living, stage = len(board.living), rules.stage(board.mothership_wins)
    whole = rules.mothership.force_against(living, len(board.countries) - living)
    factor: float = getattr(rules.mothership.factor, board.difficulty)
    return round(whole * factor * (stage.force if stage else 1))


_TOPIC_AND_DONE = attrgetter("topic", "done")


def catalogue(rules: Ruleset, board: Board, nation: Nation) -> Catalogue:
    return _catalogue(
        rules,
        board.country(nation.id).style,
        tuple(map(_TOPIC_AND_DONE, nation.leads)),
        nation.objective,
        nation.objective_week is not None,
        nation.errand,
        mothership_force(rules, board) + nation.ship_extra if nation.knows_mothership else None,
        board.mothership_wins,
        tuple(nation.imports),
        tuple(nation.hints),
    )


@lru_cache(maxsize=1024)
def _catalogue(
    rules: Ruleset,
    style: str,
    leads: tuple[tuple[str, bool], ...],
    objective_key: str,
    objective_met: bool,
    errand: str | None,
    ship_force: int | None,
    stages_won: int,
    imports: tuple[str, ...],
    hints: tuple[str, ...],
) -> Catalogue:
    done = {key: rules.topics[key] for key, finished in leads if finished}
    objective = rules.objectives[objective_key]
    blueprints = {t.blueprint: rules.blueprints[t.blueprint] for t in done.values() if t.blueprint}
    issues = objective.issues if objective_met else None
    made = [key for key in rules.blueprints if key in (*blueprints, issues, *imports)]
    effects: Counter[Effect] = Counter()
    for given in [t.effects for t in done.values()] + [objective.effects] * objective_met:
        effects.update(given)
    ship, stage = rules.mothership, rules.stage(stages_won)
    unfinished = {key: rules.topics[key] for key, finished in leads if not finished}
    return Catalogue(
        rules=rules.public,
        style=rules.styles[style],
        kinds=_market(rules, style) | {key: _made(rules.blueprints[key]) for key in made},
        topics={key: rules.topics[key].label for key, _ in leads},
        promises={key: topic.promise for key, topic in unfinished.items() if topic.promise},
        rivals=rivals_in(unfinished),
        forgone=forgone(rules.topics, done),
        aims=rules.aims,
        findings={key: topic.finding for key, topic in done.items()},
        follows=_follows(rules, dict(leads), hints),
        lore={key: about for key, t in done.items() if (about := t.species or t.opens[0].captive)},
        blueprints=blueprints,
        effects=dict(effects),
        studied={
            t.species: int(t.effects.get("species_fm", 0)) for t in done.values() if t.species
        },
        objective=objective,
        prototype=done[objective.topic].blueprint if objective.topic in done else None,
        errand=rules.sympathy.errands[errand] if errand else None,
        issues=issues,
        guess=(rules.detection.guess_low, rules.detection.guess_high),
        mothership=Foe(ship.label, ship_force, ship.wins, ship.carrier, ship.turns_back, stage)
        if ship_force is not None
        else None,
        last_week=rules.hive.last_week,
    )


def _follows(rules: Ruleset, leads: dict[str, bool], hints: tuple[str, ...]) -> dict[str, str]:
    """Only from an earlier lead, so it names nothing unknown and has no loop."""
    order = [*leads]
    known = [(key, rules.topics[key], order[:place]) for place, key in enumerate(order)]
    known += [(t.hint, t, order) for t in rules.topics.values() if t.hint and t.hint in hints]
    return {
        name: root
        for name, topic, earlier in known
        for root in topic.opens[0].topics
        if root in earlier
    }


@lru_cache(maxsize=64)
def _market(rules: Ruleset, style: str) -> dict[str, Kind]:
    def squad(kind: SquadKind) -> SquadKind:
        price = to_half(kind.infantry_prices * rules.styles[style].infantry_price)
        return kind.model_copy(update={"cost": kind.cost + price, "upkeep": kind.upkeep + price})

    def facility(kind: FacilityKind) -> FacilityKind:
        upkeep = kind.upkeep + math.floor(kind.cost * rules.construction.upkeep)
        return kind.model_copy(update={"upkeep": upkeep})

    return {
        **{key: squad(kind) for key, kind in rules.squads.items()},
        **rules.teams,
        **rules.vehicles,
        **rules.gear,
        **{key: facility(kind) for key, kind in rules.facilities.items()},
    }


def _made(blueprint: Blueprint) -> Kind:
    return blueprint.product.model_copy(update={"market": "never"})


def to_half(rus: float) -> float:
    """RUs are exact to the half, and the odd quarter is lost."""
    return math.floor(rus * 2) / 2
