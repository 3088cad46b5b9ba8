"""Orders that fish for a secret in the way that they are refused."""

from typing import Literal, get_args, get_origin

from app.engine.orders import KINDS
from tests.kit import BRAVO, JET, WINGMAN
from tests.secrecy.stories import HEXES

GUESSES = {
    "aircraft": [JET, WINGMAN],
    "squads": [[BRAVO]],
    "hex": HEXES,
    "target": HEXES,
    "topic": ["laser_weaponry", "project_lantern", "pale_study"],
    "unit": ["infantry"],
    "item": ["laser_rifles", "firearms"],
    "species": ["pale"],
    ("build", "facility"): ["bunker"],
    ("launch", "craft"): ["scout", "raider", "terror_ship"],
    ("launch", "mission"): ["survey", "abduction", "base_assault"],
}


def probes(number):
    """One order of every kind, with this number for its ids."""
    return [_probe(kind, order, number) for kind, order in sorted(KINDS.items())]


def _probe(kind, order, number):
    probe = {"kind": kind}
    for name, field in order.model_fields.items():
        guesses = GUESSES.get((kind, name)) or GUESSES.get(name)
        if not guesses and field.is_required():
            guesses = _by_type(field.annotation, number)
        if guesses:
            probe[name] = guesses[(number - 1) % len(guesses)]
    return probe


def _by_type(hint, number):
    if get_origin(hint) is Literal:
        return get_args(hint)
    return ["unknown"] if hint is str else [number]
