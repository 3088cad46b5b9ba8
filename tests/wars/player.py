"""A player who tries every kind of order, mostly with sense and sometimes with none."""

from contextlib import suppress
from functools import cache

from pydantic import TypeAdapter, ValidationError

from app.engine.desk import AlienDesk
from app.engine.orders import KINDS, AlienOrder, CountryOrder
from app.engine.sheets import apply, barred
from tests.wars.guesses import plausible

# How often in a phase a kind is tried, on average. What ruins a country must be rare, or the war
# never gets going.
USUAL = 0.35
APPETITES = {
    "launch": 5,
    "deploy": 2,
    "intercept": 1.5,
    "research": 1.5,
    "attack_mothership": 1.5,
    "play_out": 1,
    "answer": 1,
    "repel": 1,
    "patrol": 1,
    "hire": 1,
    "build": 1,
    "buy": 0.7,
    "equip": 0.7,
    "manufacture": 0.7,
    "train": 0.7,
    "dismiss": 0.15,
    "sell": 0.15,
    "shelve": 0.1,
    "recall": 0.15,
    "go_public": 0.1,
    "accuse": 0.1,
    "defect": 0.05,
    "withdraw_offer": 0.1,
}
ALWAYS_GIVEN = {
    "squads",
    "transports",
    "to",
    "choices",
    "for_rus",
    "headline",
    "text",
}  # optional, but little can be done without them
NONSENSE = [0, 1, 2, 3, 99, 0.5, "", "infantry", "Unknown", "A1", "E3", [1, 1], {1: 2}]


class Player:
    """Each has its own temperament, so that no two wars go alike."""

    def __init__(self, random):
        self.random = random
        self.absence = random.choice([0.03, 0.03, 0.3])
        self.appetites = {
            kind: APPETITES.get(kind, USUAL) * random.choice([0.3, 1, 1, 2])
            for kind in sorted(KINDS)
        }

    def sheet(self, desk):
        """The refused orders stay on it. None is a missing sheet."""
        if self.random.random() < self.absence:
            return None
        draft, orders = desk.clone(), []
        for kind in self._whims(desk):
            seen = draft if _meant_for(desk, KINDS[kind]) else None
            if order := invent(KINDS[kind], kind, seen, self.random):
                apply(draft, order)
                orders.append(order)
        return orders

    def _whims(self, desk):
        whims = []
        for kind, appetite in self.appetites.items():
            order = KINDS[kind]
            apt = _meant_for(desk, order) and desk.board.phase in order.phases and not barred(desk)
            whims += [kind] * int(appetite * (1 if apt else 0.03) + self.random.random())
        self.random.shuffle(whims)
        return whims


def _meant_for(desk, order):
    return issubclass(order, AlienOrder if isinstance(desk, AlienDesk) else CountryOrder)


def invent(model, kind, desk, random):
    """An order or an act, or None if nothing comes to mind. With no desk it is all nonsense."""
    chosen = {}
    for name, field in model.model_fields.items():
        needed = field.is_required() or name in ALWAYS_GIVEN
        if name == "kind" or not (needed or random.random() < 0.45):
            continue
        if desk is None or random.random() < 0.04:
            values = _nonsense(model, name)
        else:
            values = plausible(desk, kind, name, field.annotation, chosen, random)
        if values:
            chosen[name] = random.choice(values)
        elif needed:
            return None
    with suppress(ValidationError):
        return model(**chosen)
    return None


@cache
def _nonsense(model, name):
    """Only what has the field's type, since the rest never reaches the rules."""
    adapter, values = TypeAdapter(model.model_fields[name].annotation), []
    for value in NONSENSE:
        with suppress(ValidationError):
            values.append(adapter.validate_python(value))
    return values
