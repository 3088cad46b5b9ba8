"""A story is a few scripted phases on the kit's map. Varying one makes a new one."""

from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from unittest.mock import patch

from app.engine.dice import roll
from app.engine.seats import ALIEN
from app.engine.state.board import ORDERS, REACTIONS
from tests.kit import ALPHA, DROPSHIP, FAR, JET, NEIGHBOUR, US

SEATS = (ALIEN, US, NEIGHBOUR, FAR)


@dataclass(frozen=True)
class Story:
    advances: int
    orders: dict = field(default_factory=dict)  # by (week, phase, seat)
    silent: tuple = ()  # these seats send nothing; the rest are always ready
    changes: tuple = ()  # each is given the kit's Game before it is stored
    in_battle: tuple = ()  # each is given Aldmark's battle, once it is open
    dice: dict = field(default_factory=dict)  # faces by pattern of key; other dice are honest
    host: int | None = None  # the seat that stands in place of the GM

    def with_orders(self, week, phase, seat, *orders):
        """They go to the top of the sheet, where they would shift whatever is numbered."""
        key = week, phase, seat
        return replace(self, orders=self.orders | {key: [*orders, *self.orders.get(key, [])]})

    def with_silence(self, *seats):
        return replace(self, silent=self.silent + seats)

    def with_change(self, change):
        return replace(self, changes=(*self.changes, change))

    def with_battle(self, change):
        return replace(self, in_battle=(*self.in_battle, change))

    def with_fields(self, seat, **fields):
        """Set fields of a country's Nation."""

        def change(game):
            for name, value in fields.items():
                setattr(game.nation(seat), name, value)

        return self.with_change(change)

    def with_die(self, pattern, face):
        return replace(self, dice=self.dice | {pattern: face})

    def sheets(self, week, phase):
        sending = [seat for seat in SEATS if seat not in self.silent]
        return {seat: self.orders.get((week, phase, seat), []) for seat in sending}

    def loaded_dice(self):
        def loaded_roll(secret, key, sides):
            faces = [face for pattern, face in self.dice.items() if fnmatchcase(key, pattern)]
            return faces[-1] if faces else roll(secret, key, sides)

        return patch("app.engine.dice.roll", loaded_roll)


def do(kind, **fields):
    return {"kind": kind, **fields}


def launch(mission, target):
    craft = {"survey": "scout", "abduction": "raider"}[mission]
    return do("launch", craft=craft, species="pale", mission=mission, target=target)


def research_costs(points):
    def change(game):
        for cost in game.world.secrets.costs:
            cost.points = points

    return change


# Aldmark downs a raider, storms the wreck and sights another, while a scout surveys Corvane.
SKIRMISH = (
    Story(advances=4, dice={"*:detect:*": 1, "*:air:*": 6, "*:survey:*": 100})
    .with_change(research_costs(500))
    .with_orders(1, ORDERS, ALIEN, launch("abduction", "E5"), launch("survey", "T5"))
    .with_orders(1, ORDERS, US, do("patrol", aircraft=JET, hex="E3"))
    .with_orders(1, ORDERS, US, do("research", topic="medikits", base=1))
    .with_orders(1, REACTIONS, US, do("intercept", aircraft=JET, contact=1))
    .with_orders(2, ORDERS, ALIEN, launch("abduction", "E4"))
    .with_orders(
        2, ORDERS, US, do("deploy", contact=1, squads=[ALPHA], transports={ALPHA: DROPSHIP})
    )
)

# Where the stories keep their secrets. A seat looks at these hexes, and gives orders about them.
HEXES = ("G3", "H3", "T4")
