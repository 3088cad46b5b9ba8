"""Plausible values for the fields of orders and acts, read from a desk.

A field is looked up by (kind, name), then by name, and failing that is guessed from its type. Each
entry is given the desk, the fields chosen so far and the dice, and lists the values to choose from.
"""

from typing import Literal, get_args, get_origin

from app.common.hexes import DIRECTIONS
from app.engine.plans import free_squads, lift
from app.engine.procedures.goods import notes_to_buy, notes_to_sell
from app.engine.procedures.rosters import roster_of, system_of
from app.engine.rules.deals import OfferDeal
from app.engine.rules.dilemmas import open_dilemmas
from app.engine.rules.doctrine import EXPENSES

HOLDINGS = {"squad": "squads", "team": "teams", "vehicle": "vehicles", "gear": "gear"}


def plausible(desk, kind, name, hint, chosen, random):
    guess = GUESSES.get((kind, name)) or GUESSES.get(name)
    return list(guess(desk, chosen, random)) if guess else by_type(hint)


def by_type(hint):
    if get_origin(hint) is Literal:
        return list(get_args(hint))
    if get_origin(hint) in (list, dict):
        return [get_origin(hint)()]
    if get_args(hint):
        return by_type(get_args(hint)[0])
    return {bool: [True, False], int: [1, 1, 2, 3], float: [0.5, 2, 15]}.get(hint, ["Unknown"])


def own(holding, field="id"):
    return lambda desk, *_: [getattr(each, field) for each in getattr(desk.nation, holding)]


def kinds(*sections):
    return lambda desk, *_: [key for name in sections for key in getattr(desk.rules, name)]


def some(values, random):
    values = list(values)
    return random.sample(values, random.randint(min(1, len(values)), len(values)))


def _us(desk, *_):
    return [desk.nation.id]


def _rivals(desk, _, random):
    return [some([each.id for each in desk.board.living if each.id != desk.nation.id], random)]


def _jets(desk, *_):
    return [v.id for v in desk.nation.vehicles if not desk.catalogue.vehicle(v.kind).seats]


def _squads(desk, chosen, random):
    squads = some(free_squads(desk), random)
    rides = lift(desk, None, squads)
    return [list(rides) or [squad.id for squad in squads]] if squads else []


def _transports(desk, chosen, random):
    squads = [squad for squad in desk.nation.squads if squad.id in chosen.get("squads", [])]
    return [lift(desk, None, squads)]


def _borders(desk, *_):
    board, us = desk.board, desk.nation.id
    beyond = [near for hex in board.territory(us) for near in hex.neighbours()]
    return [hex for hex in beyond if board.owner(hex) not in (us, None)]


def _targets(desk, chosen, random):
    if chosen.get("mission") == "base_assault":
        return [base.hex for base in desk.hive.found]
    return desk.board.territory(random.choice(desk.board.countries).id)


def _diversions(desk, chosen, random):
    flown = [craft for craft in desk.hive.craft if craft.id == chosen.get("craft")]
    return [hex for craft in flown for hex in craft.hex.within(2)]


def _refits(desk, chosen, random):
    squads = [squad for squad in desk.nation.squads if squad.id == chosen.get("squad")]
    rosters = filter(None, [roster_of(desk, squad) for squad in squads])
    return [option.step.key for roster in rosters for option in system_of(desk).refits(roster)]


def _things(desk, *_):
    groups = ["facilities", *HOLDINGS.values()]
    return [f"{group}:{each.id}" for group in groups for each in getattr(desk.nation, group)]


def _dilemmas(desk, *_):
    return [each.id for each in open_dilemmas(desk)]


def _ways_out(desk, *_):
    return [option.key for each in open_dilemmas(desk) for option in each.options]


def _at_once(desk, _, random):
    return [OfferDeal(country=random.choice(desk.board.countries).id, rus=1, for_salvage=1)]


GUESSES = {
    "aim": lambda desk, *_: desk.catalogue.aims,
    "aircraft": _jets,
    "approach": lambda *_: DIRECTIONS,
    "base": own("bases"),
    "blueprint": lambda desk, *_: desk.catalogue.blueprints,
    "choice": _refits,
    "condition": own("leverage_options", "condition"),
    "contact": own("contacts"),
    "country": lambda desk, *_: [country.id for country in desk.board.countries],
    "craft": lambda desk, *_: [craft.id for craft in desk.hive.craft],
    "dilemma": _dilemmas,
    "drop_order": lambda desk, _, random: [some(desk.catalogue.kinds, random)[:5]],
    "errand": lambda desk, *_: desk.catalogue.sympathy.errands,
    "evolution": lambda desk, *_: desk.catalogue.buds,
    "facilities": lambda desk, _, random: [some(desk.rules.facilities, random)[:3]],
    "facility": own("facilities"),
    "force": lambda *_: [1, 40, 100],
    "gear": own("gear"),
    "goal": lambda desk, *_: desk.hive.goals,
    "hex": lambda desk, *_: desk.board.territory(desk.nation.id),
    "id": lambda desk, chosen, _: own(HOLDINGS.get(chosen.get("what"), "squads"))(desk),
    "job": own("jobs"),
    "leverage": lambda desk, *_: [{each.condition: 1} for each in desk.nation.leverages],
    "move": lambda desk, *_: desk.catalogue.counter_moves,
    "number": own("deals", "number"),
    "order": _at_once,
    "point": own("leverage_options", "point"),
    "posture": lambda desk, *_: desk.rules.air.postures,
    "refuge": own("bases"),
    "species": lambda desk, *_: desk.catalogue.species,
    "squad": own("squads"),
    "squads": _squads,
    "support": _jets,
    "target": _targets,
    "to": _rivals,
    "thing": _things,
    "topic": lambda desk, *_: [lead.topic for lead in desk.nation.leads if not lead.done],
    "transports": _transports,
    "unit": kinds("squads", "teams"),
    ("accept", "country"): lambda desk, *_: [pact.country for pact in desk.hive.pacts],
    ("answer", "country"): own("deals", "proposer"),
    ("decide", "choice"): _ways_out,
    ("offer", "for_gear"): lambda *_: [None, None, "flares"],
    ("offer", "for_notes"): lambda desk, *_: [None, None, *notes_to_buy(desk)[:1]],
    ("offer", "gear"): lambda desk, *_: [None, *own("gear", "kind")(desk)[:1]],
    ("offer", "notes"): lambda desk, *_: [None, *notes_to_sell(desk)],
    ("take_back", "country"): own("deals", "to"),
    ("turn_down", "country"): own("calls", "caller"),
    ("turn_down", "contact"): own("calls", "contact"),
    ("AtOnce", "country"): _us,
    ("DealCard", "choices"): lambda *_: [{1: "Yes", 2: "No"}],
    ("DealCard", "rus"): lambda *_: [{1: -2, 2: 3}],
    ("DealCard", "science"): lambda *_: [{1: 9, 2: -9}],
    ("SubmitPiece", "seat"): _us,
    ("build", "facility"): lambda desk, *_: [*desk.rules.facilities, "bunker", "hangar"],
    ("buy", "item"): kinds("vehicles", "gear"),
    ("doctrine", "home_risk"): lambda *_: [0, 30, 100],
    ("doctrine", "away_risk"): lambda *_: [0, 30, 100],
    ("doctrine", "sizes"): lambda desk, _, random: [some(["small", "medium", "large"], random)],
    ("doctrine", "spend"): lambda desk, _, random: [some(EXPENSES, random)],
    ("doctrine", "supplies"): kinds("gear"),
    ("end_patrol", "aircraft"): own("standing_patrols", "vehicle"),
    ("equip", "item"): lambda desk, *_: [*desk.rules.gear, *own("gear", "kind")(desk)],
    ("gift", "country"): lambda desk, *_: [pact.country for pact in desk.hive.pacts],
    ("invade", "hex"): _borders,
    ("launch", "craft"): lambda desk, *_: desk.catalogue.craft,
    ("launch", "mission"): lambda desk, chosen, _: [
        key for key, each in desk.catalogue.missions.items() if chosen.get("craft") in each.craft
    ],
    ("play_out", "contact"): own("operations", "contact"),
    ("play_out", "squads"): lambda desk, _, random: [[], some(own("squads")(desk), random)],
    ("raid", "hex"): own("targets", "hex"),
    ("redirect", "target"): _diversions,
    ("rename", "name"): lambda *_: ["Wolves", "Ito & Sons", "Étoile", " "],
    ("repel", "hex"): own("threats", "hex"),
    ("standing", "leverage"): lambda *_: [0, 1, 4],
    ("AddCraft", "craft"): lambda desk, *_: desk.catalogue.craft,
    ("Forward", "country"): _us,
    ("GiveScience", "country"): _us,
    ("GiveUp", "seat"): _us,
    ("GiveThings", "country"): _us,
    ("GiveThings", "item"): lambda desk, *_: desk.catalogue.kinds,
    ("GrantCaptive", "country"): _us,
    ("GrantCaptive", "species"): own("encounters", "species"),
    ("MendThing", "country"): _us,
    ("PickDrops", "item"): lambda desk, *_: desk.catalogue.kinds,
    ("SetDie", "result"): lambda *_: ["Yes", "No"],
    ("Share", "country"): _us,
    ("VetoLeverage", "condition"): own("leverages", "condition"),
    ("VetoLeverage", "country"): _us,
}
GUESSES["AddCraft", "mission"] = GUESSES["launch", "mission"]
