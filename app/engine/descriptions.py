"""Saying what an order asked for, when it cannot be carried out and so has no words of its own."""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any

from app.common.words import listing, rus
from app.engine.desk import AlienDesk, Desk
from app.engine.orders import Order
from app.engine.state.nation import find
from app.engine.state.things import Thing

# Each name in braces is one of the order's fields.
WORDINGS = {
    "accept": "Accept the service of {country}",
    "accuse": "Accuse {country}",
    "aid": "Send aid to {country}",
    "answer": "Answer the offer from {country}",
    "attack_mothership": "Attack in orbit with {squads}",
    "bribe": "Offer a bribe to {country}",
    "build": "Build {facility} at {base}",
    "buy": "Buy {count} × {item} for {base}",
    "call": "Call for help against Contact {contact}",
    "cancel_job": "Cancel {job}",
    "choose_leverage": "Spend a Leverage Point",
    "command_defences": "Change who commands base defences",
    "decide": "Make a decision",
    "decline": "Decline Contact {contact}",
    "defect": "Offer to serve the aliens",
    "deploy": "Attack Contact {contact} with {squads}",
    "disband_squadron": "Disband {squad}",
    "dismantle": "Dismantle {facility}",
    "dismiss": "Dismiss {id}",
    "doctrine": "Change the doctrine",
    "end_patrol": "End the standing patrol of {aircraft}",
    "equip": "Equip {id} with {item}",
    "evolve": "Evolve",
    "form_squadron": "Form an armoured squadron at {base}",
    "gambit": "Make the final gambit",
    "gift": "Give {ap} AP to {country}",
    "go_public": "Go public",
    "hire": "Hire {count} × {unit} at {base}",
    "hold": "Hold {craft}",
    "intercept": "Send {aircraft} after Contact {contact}",
    "invade": "Invade {hex} with {squads}",
    "launch": "Launch {craft} at {target}",
    "manufacture": "Manufacture {count} × {blueprint} at {base}",
    "offer": "Offer a deal to {country}",
    "patrol": "Patrol {hex} with {aircraft}",
    "play_out": "Take command of a fight",
    "pledge": "Change the pledge to attack in orbit",
    "prepare": "Prepare a counter-move",
    "pursue": "Choose the month's goal",
    "raid": "Raid {hex} with {squads}",
    "recall": "Recall {craft}",
    "redirect": "Redirect {craft} to {target}",
    "refit": "Refit {squad}",
    "rename": "Rename a {what}",
    "repel": "Defend {hex} with {squads}",
    "research": "Research {topic} at {base}",
    "rush_job": "Rush {job}",
    "sell": "Sell {id}",
    "sell_salvage": "Sell {count} salvage",
    "shelve": "Shelve {topic}",
    "standing": "Change the standing orders",
    "stow": "Stow {gear}",
    "take_back": "Take back the offer to {country}",
    "train": "Train {squad}",
    "transfer": "Move {id} to {base}",
    "tribute": "Pay {rus} in tribute",
    "turn_down": "Turn down the call from {country}",
    "withdraw_offer": "Take back the offer to the aliens",
}


def describe(desk: Desk | AlienDesk, order: Order) -> str:
    """Whatever the desk does not know of is left vague, so this gives nothing away."""
    wording, fields = WORDINGS.get(order.kind, "An order"), dict(order)
    names = [name for _, name, _, _ in Formatter().parse(wording) if name]
    return wording.format(**{name: _in_words(desk, fields, name) for name in names})


def _in_words(desk: Desk | AlienDesk, fields: Mapping[str, Any], name: str) -> str:
    value = fields[name]
    match name:
        case "count" | "ap" | "contact" | "hex" | "target" | "what":
            return str(value)
        case "rus":
            return rus(value)
        case "country":
            country = find(desk.board.countries, value)
            return country.name if country else "a country"
        case "craft":
            return _craft(desk, value)
    return _possession(desk, fields, name) if isinstance(desk, Desk) else "something"


def _craft(desk: Desk | AlienDesk, craft: Any) -> str:
    """By its kind if it is to be launched, and otherwise by its number."""
    if isinstance(desk, Desk):
        return "a craft"
    if kind := desk.catalogue.craft.get(craft):
        return kind.label
    flying = find(desk.hive.craft, craft)
    return flying.name if flying else "a craft"


def _possession(desk: Desk, fields: Mapping[str, Any], name: str) -> str:
    nation, value = desk.nation, fields[name]
    match name:
        case "base":
            base = find(nation.bases, value)
            return base.name if base else fields.get("hex") or "a base"
        case "topic":
            return desk.catalogue.topics.get(value, "a topic")
        case "job":
            job = find(nation.jobs, value)
            return f"the making of {desk.catalogue.label(job.blueprint)}" if job else "a job"
        case "squads":
            return listing(_thing(desk, "squad", id) for id in value)
    if isinstance(value, str):
        kind = desk.catalogue.kinds.get(value)
        return kind.label if kind else "something"
    return _thing(desk, fields["what"] if name == "id" else name, value)


def _thing(desk: Desk, what: str, id: int) -> str:
    nation = desk.nation
    sorts: dict[str, tuple[Iterable[Thing], str]] = {
        "squad": (nation.squads, "a squad"),
        "team": (nation.teams, "a team"),
        "vehicle": (nation.vehicles, "a vehicle"),
        "aircraft": (nation.vehicles, "an aircraft"),
        "gear": (nation.gear, "equipment"),
        "facility": (nation.facilities, "a facility"),
    }
    among, vague = sorts[what]
    thing = find(among, id)
    return desk.name(thing) if thing else vague
