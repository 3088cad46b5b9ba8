"""Why an order is worth giving, from the desk that it leaves."""

from app.common.words import figure, rus
from app.engine.desk import AlienDesk, Desk
from app.engine.formulas.force import estimate, force
from app.engine.formulas.money import forecast
from app.engine.formulas.odds import chance_of
from app.engine.formulas.scene import expected_scene
from app.engine.orders import Order
from app.engine.plans import party_against
from app.engine.rules.construction import Build
from app.engine.rules.deployments import Deploy
from app.engine.rules.equipment import Equip
from app.engine.rules.evolution import Evolve
from app.engine.rules.flights import Launch
from app.engine.rules.hiring import Hire
from app.engine.rules.manufacturing import Manufacture
from app.engine.rules.market import Buy
from app.engine.rules.research import Research
from app.web.country.blurbs import blurb

REASONS = {
    "accept": "A country that serves you fights for you, and no longer against you.",
    "accuse": "The signs point to a sympathizer, and a witch hunt takes its week.",
    "attack_mothership": "The pledges give a fair chance, and only this wins the war.",
    "bribe": "That country is wavering, and may take a price.",
    "choose_leverage": "Of the tricks on offer, this should count in the most fights.",
    "decide": "Of the choices, it gains the most of what you are short of.",
    "gift": "A sympathizer needs means to finish its errand.",
    "intercept": "A craft that is downed or pinned cannot carry out its mission.",
    "patrol": "A patrol sees farther, and only one in the air can react to a new contact.",
    "pledge": "The others will attack the mothership once the pledges add up.",
    "prepare": "It answers the loss of the mothership's next stage.",
    "pursue": "This is the goal that the fleet is likeliest to meet.",
    "raid": "A raid that wins wrecks a facility, and pleases the hive.",
    "rush_job": "It is needed sooner than the rest of the queue.",
    "sell_salvage": "The workshops will not need it, and the funds are wanted.",
    "shelve": "Other topics need the scientists more.",
    "stow": "It frees the gear for better use.",
    "train": "Your secret objective asks for it.",
    "transfer": "It is of more use at that base.",
    "tribute": "It counts toward your errand.",
}
SAVINGS = ("sell", "dismiss", "dismantle", "disband_squadron", "cancel_job")
PURPOSES = {
    "science_team": "More scientists finish research sooner.",
    "engineer_team": "Engineers make what research has found.",
    "bunker": "Another base covers more people, and outlives the loss of this one.",
    "hangar": "The next aircraft will need one.",
    "barracks": "The next squads will need the room.",
    "laboratory": "More scientists will need the room.",
    "manufacturing_bay": "Engineers cannot work without one.",
    "radar": "You cannot fight what you do not see.",
}
HARMS = {
    "survey": "It looks for bases on its way.",
    "assault": "A base that falls takes its squads with it.",
    "outpost": "It stays, and works for you every week until it is cleared.",
}


def reason_for(desk: Desk | AlienDesk, order: Order) -> str:
    found = _for_a_country(desk, order) if isinstance(desk, Desk) else _for_the_hive(desk, order)
    return found or REASONS.get(order.kind, "It furthers your side's aim this week.")


def _for_a_country(desk: Desk, order: Order) -> str | None:
    match order:
        case Research(topic=topic) if topic == desk.catalogue.objective.topic:
            return "Your secret objective needs it."
        case Research(topic=topic):
            return desk.catalogue.promises.get(topic, "Idle scientists learn nothing.")
        case Hire(unit=key) | Buy(item=key) | Build(facility=key) | Equip(item=key):
            squads = "A larger force has better odds." if key in desk.rules.squads else ""
            return f"{PURPOSES.get(key, squads)} {blurb(desk, key)}".strip()
        case Manufacture(blueprint=key):
            return f"The market does not sell it. {blurb(desk, key)}"
        case Deploy():
            return _odds(desk, order)
    if order.kind in SAVINGS:
        ahead = forecast(desk)
        return (
            f"You can spare it. Upkeep in week {ahead.week} then leaves {rus(ahead.after_upkeep)}."
        )
    return None


def _odds(desk: Desk, order: Deploy) -> str | None:
    contact = desk.contact(order.contact)
    if not (party := party_against(desk, contact)):
        return None
    ours, theirs = force(party, expected_scene(desk, contact)).total, estimate(desk, contact, party)
    chance = chance_of(desk.rules, "win", ours, theirs[1])
    return f"Force {figure(ours)} against about {figure(theirs[1])}: {chance}% to win."


def _for_the_hive(desk: AlienDesk, order: Order) -> str | None:
    match order:
        case Evolve(evolution=key):
            return desk.catalogue.buds[key].evolution.brief
        case Launch(mission=key, target=hex):
            mission, weight = desk.catalogue.missions[key], desk.board.atlas[hex].multiplier or 1
            morale, people = figure(mission.morale * weight), figure(mission.population * weight)
            harm = f"Unopposed, it costs them about {morale} morale and {people} population."
            harmless = not (mission.morale or mission.population)
            return HARMS.get(mission.does, "It draws their forces away." if harmless else harm)
    return None
