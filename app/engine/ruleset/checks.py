"""What a ruleset can get wrong across its sections. Each fault is a key and a cause."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from app.engine.ruleset import Ruleset
from app.engine.ruleset.enemy import BASE_FOUND, LEVERAGE, VICTORY
from app.engine.ruleset.world import HIVE_EFFECTS, OWN_EFFECTS, THEIR_EFFECTS

Faults = Iterator[tuple[str, str]]

# The rules themselves speak of these, so a ruleset may relabel them but not drop them.
FIXED_KEYS = {
    "squads": ["infantry", "armoured_squadron"],
    "teams": ["science_team", "engineer_team"],
    "gear": ["tank"],
    "facilities": ["bunker", "barracks", "laboratory", "manufacturing_bay", "hangar", "radar"],
    "terrain": ["ocean", "city", "plains", "farmland", "forest", "hills", "mountain", "desert",
                "swamp", "jungle", "tundra"],
}  # fmt: skip


def contradictions(rules: Ruleset) -> Faults:
    for section, keys in FIXED_KEYS.items():
        yield from ((f"{section}.{k}", "missing") for k in keys if k not in getattr(rules, section))
    for check in (_kinds, _start, _territory, _results, _aliens, _topics, _objectives, _victory):
        yield from check(rules)
    for check in (_evolutions, _goals, _handicap, _cards):
        yield from check(rules)


def _unknown(key: str, named: Iterable[str | None], known: Collection[str], what: str) -> Faults:
    return ((key, f"there is no {what} called {n!r}") for n in named if n and n not in known)


def _kinds(rules: Ruleset) -> Faults:
    market = [*rules.squads, *rules.teams, *rules.vehicles, *rules.gear, *rules.facilities]
    for key, uses in Counter([*market, *rules.blueprints]).items():
        if uses > 1:
            yield f"gear.{key}", "two kinds of thing share this key"
    for key, blueprint in rules.blueprints.items():
        if [blueprint.gear, blueprint.vehicle, blueprint.squad].count(None) != 2:
            yield f"blueprints.{key}", "needs exactly one of gear, vehicle and squad"
    yield from _unknown("start.kit", rules.start.kit, market, "thing")
    yield from _unknown("economy.drop_order", rules.economy.drop_order, market, "thing")
    military_base = rules.hot_war.military_base
    yield from _unknown("hot_war.military_base", military_base, rules.facilities, "facility")
    if military_base.count("bunker") != 1:
        yield "hot_war.military_base", "needs exactly one bunker"
    posture = [rules.air.support_posture]
    yield from _unknown("air.support_posture", posture, rules.air.postures, "posture")


def _start(rules: Ruleset) -> Faults:
    yield from _kit(rules, "start.kit", Counter(rules.start.kit))
    market = [*rules.squads, *rules.teams, *rules.vehicles, *rules.gear, *rules.facilities]
    for key, position in rules.positions.items():
        at = f"positions.{key}"
        known = [rules.topics[each] for each in position.topics if each in rules.topics]
        made = [t.blueprint for t in known if t.blueprint and _is_gear(rules, t.blueprint)]
        projects = {each.topic for each in rules.objectives.values()}
        yield from _unknown(
            f"{at}.topics", position.topics, rules.topics.keys() - projects, "open topic"
        )
        yield from _unknown(f"{at}.kit", position.kit, [*market, *made], "thing within its reach")
        yield from _kit(rules, f"{at}.kit", Counter(position.kit))
        if position.level > rules.ground.top_level:
            yield f"{at}.level", "is above ground.top_level"


def _is_gear(rules: Ruleset, blueprint: str) -> bool:
    return blueprint in rules.blueprints and rules.blueprints[blueprint].gear is not None


def _kit(rules: Ruleset, at: str, kit: Counter[str]) -> Faults:
    if kit["bunker"] != 1:
        yield f"{at}.bunker", "a country starts with exactly one"
    aircraft = [key for key, kind in rules.vehicles.items() if kind.flies]
    for home, lodgers in (("barracks", list(rules.squads)), ("hangar", aircraft)):
        room = rules.facilities[home].room * kit[home] if home in rules.facilities else 0
        if sum(kit[key] for key in lodgers) > room:
            yield f"{at}.{home}", "too few to hold the starting forces"


def _territory(rules: Ruleset) -> Faults:
    land = rules.territory
    if land.city >= land.capital:
        yield "territory.city", "must be less than the capital's multiplier"
    if land.capital + land.cities * land.city > land.total:
        yield "territory.total", "too small for the capital and the cities"
    for key, size in rules.sizes.items():
        most = land.capital + (size.hexes - 1) * (land.capital - 1)
        if most < land.total or size.hexes <= land.cities:
            yield f"sizes.{key}.hexes", "too few to hold a country's cities and multipliers"


def _results(rules: Ruleset) -> Faults:
    *rows, last = rules.ground.results
    limits = [row.up_to for row in rows if row.up_to is not None]
    if last.up_to is not None or len(limits) < len(rows) or limits != sorted(set(limits)):
        yield "ground.results", "up_to must rise from row to row, and only the last leaves it out"
    if rules.ground.level_loss_weeks <= rules.ground.top_level:
        yield "ground.level_loss_weeks", "must be more than top_level"


def _aliens(rules: Ruleset) -> Faults:
    for key, mission in rules.missions.items():
        yield from _unknown(f"missions.{key}.craft", mission.craft, rules.craft, "craft")
        if mission.airborne and mission.does != "strike":
            yield f"missions.{key}.airborne", "only a strike can be made from the air"
        if mission.does != "outpost" and (mission.signs or mission.landings or mission.raw):
            yield f"missions.{key}.does", 'must be "outpost", to have signs, landings or raw'
    real = [key for key, kind in rules.craft.items() if not kind.poses_as]
    early = [key for key in real if _flies_at_once(rules, key)]
    yield from _unknown("hive.first_wreck", [rules.hive.first_wreck], early, "craft of week 1")
    for key, kind in rules.craft.items():
        yield from _unknown(f"craft.{key}.poses_as", [kind.poses_as], real, "real craft")
    locked = {e.species for key, e in rules.evolutions.items() if key not in rules.growth.first}
    if all(kind.from_week > 1 or key in locked for key, kind in rules.species.items()):
        yield "species", "one must be there from week 1"
    vehicles = rules.vehicles | {key: b.vehicle for key, b in rules.blueprints.items() if b.vehicle}
    carriers = [key for key, kind in vehicles.items() if kind.seats]
    yield from _unknown("mothership.carrier", [rules.mothership.carrier], carriers, "transport")
    if rules.detection.guess_low > rules.detection.guess_high:
        yield "detection.guess_low", "is above guess_high"


def _flies_at_once(rules: Ruleset, craft: str) -> bool:
    later = [each for key, each in rules.evolutions.items() if key not in rules.growth.first]
    mission = next((key for key, each in rules.missions.items() if craft in each.craft), None)
    if mission is None or any(craft == e.craft or mission == e.mission for e in later):
        return False
    return rules.craft[craft].from_week == rules.missions[mission].craft[craft] == 1


def _topics(rules: Ruleset) -> Faults:
    for key, topic in rules.topics.items():
        at = f"topics.{key}"
        yield from _unknown(f"{at}.blueprint", [topic.blueprint], rules.blueprints, "blueprint")
        yield from _unknown(f"{at}.species", [topic.species], rules.species, "species")
        others = rules.topics.keys() - {key}
        yield from _unknown(f"{at}.excludes", topic.excludes, others, "other topic")
        if any(rules.topics[k].opens != topic.opens for k in others.intersection(topic.excludes)):
            yield f"{at}.excludes", "rivals must open together, so that players can see the choice"
        for gate in topic.opens:
            yield from _unknown(f"{at}.opens", gate.topics, rules.topics, "topic")
            yield from _unknown(
                f"{at}.opens", [gate.fought, gate.captive], rules.species, "species"
            )
    for key in sorted(rules.topics.keys() - _reachable(rules, set())):
        yield f"topics.{key}.opens", "can never open: its topics wait for each other"


def _reachable(rules: Ruleset, barred: set[str]) -> set[str]:
    reached: set[str] = set()
    for _ in rules.topics:
        for key, topic in rules.topics.items():
            opens = any(set(gate.topics) & rules.topics.keys() <= reached for gate in topic.opens)
            if opens and key not in barred:
                reached.add(key)
    return reached


def _evolutions(rules: Ruleset) -> Faults:
    tree, gear = rules.evolutions, [*rules.gear, *rules.blueprints]
    yield from _unknown("growth.first", rules.growth.first, tree, "evolution")
    for key, each in tree.items():
        at, others = f"evolutions.{key}", tree.keys() - {key}
        yield from _unknown(f"{at}.needs", each.needs, others, "other evolution")
        yield from _unknown(f"{at}.excludes", each.excludes, others, "other evolution")
        yield from _unknown(f"{at}.craft", [each.craft], rules.craft, "craft")
        yield from _unknown(f"{at}.species", [each.species], rules.species, "species")
        yield from _unknown(f"{at}.mission", [each.mission], rules.missions, "mission")
        arms = [mark for mark in each.against if not mark.startswith(LEVERAGE)]
        yield from _unknown(f"{at}.against", arms, gear, "gear")


def _goals(rules: Ruleset) -> Faults:
    deeds = [*rules.missions, VICTORY, BASE_FOUND]
    for key, goal in rules.goals.items():
        yield from _unknown(f"goals.{key}.counts", goal.counts, deeds, "mission or deed")


def _handicap(rules: Ruleset) -> Faults:
    """Only when it is on, so that house rules may rename the styles and leave the table be."""
    if rules.options.handicap:
        yield from _unknown("handicap.income", rules.handicap.income, rules.styles, "style")
        if not rules.handicap.income:
            yield "handicap.income", "missing, so there is no handicap to apply"


def _objectives(rules: Ruleset) -> Faults:
    gear = [*rules.gear, *(key for key, blueprint in rules.blueprints.items() if blueprint.gear)]
    for key, objective in rules.objectives.items():
        at = f"objectives.{key}"
        yield from _unknown(f"{at}.topic", [objective.topic], rules.topics, "topic")
        yield from _unknown(f"{at}.issues", [objective.issues], gear, "gear")
        topic = rules.topics.get(objective.topic)
        blueprint = rules.blueprints.get(topic.blueprint or "") if topic else None
        needs = {"arm": "gear", "clone": "squad"}.get(objective.goal)
        if topic and needs and not getattr(blueprint, needs, None):
            yield f"{at}.goal", f"needs a topic that gives a blueprint for {needs}"
        if objective.goal == "train" and not objective.fm:
            yield f"{at}.fm", "training must give at least 1"


def _victory(rules: Ruleset) -> Faults:
    """Whatever its objective and its choices, a country must be able to get to the mothership."""
    projects, carrier = {each.topic for each in rules.objectives.values()}, rules.mothership.carrier
    chosen = {k for key, t in rules.topics.items() if t.excludes for k in (key, *t.excludes)}
    routes = [_reachable(rules, chosen | projects - {own}) for own in projects]
    known = [[rules.topics[key] for key in route] for route in routes]
    if not all(any(topic.effects.get("finds_mothership") for topic in own) for own in known):
        yield "topics", "some country can reach no topic with the effect finds_mothership"
    if carrier in rules.blueprints and not all(
        any(topic.blueprint == carrier for topic in own) for own in known
    ):
        yield "mothership.carrier", "some country can reach no topic that gives its blueprint"


def _cards(rules: Ruleset) -> Faults:
    for key, card in rules.cards.items():
        allowed = [*(HIVE_EFFECTS if card.seat == "alien" else OWN_EFFECTS)]
        allowed += THEIR_EFFECTS if card.other else ()
        sequels = [name for name, each in rules.cards.items() if each.seat == card.seat]
        for name, choice in card.choices.items():
            at = f"cards.{key}.choices.{name}"
            yield from _unknown(f"{at}.effects", choice.effects, allowed, "effect for this card")
            yield from _unknown(f"{at}.then", [choice.then], sequels, "card for this seat")
