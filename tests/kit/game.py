"""A campaign on the little map, played through the engine's own doors."""

from app.common.hexes import Hex
from app.engine.desk import desk_of
from app.engine.orders import CountryOrder, Order
from app.engine.procedures.stock import add, found_base
from app.engine.seats import ALIEN
from app.engine.sheets import apply, check, parse
from app.engine.state.affairs import KnownBase, Lead
from app.engine.state.board import ORDERS, OVER
from app.engine.state.hive import Craft, Pact
from app.engine.state.nation import get
from app.engine.turn import Setup, advance, amend, start
from tests.kit.dice import QUIET, loaded
from tests.kit.land import US, board
from tests.kit.rules import pinned

SEED = "5eed" * 16


def order(kind, **fields):
    """An order from its kind and fields, from a dict, or as it is."""
    if isinstance(kind, Order):
        return kind
    return parse(kind if isinstance(kind, dict) else {"kind": kind, **fields})


class Game:
    """Each advance makes a new world, so look things up again after one."""

    def __init__(self, style="wealthy", *, base="E3", rules=None, seed=SEED, dice=None, **fields):
        """`style` and `base` are Aldmark's. Other fields go to the board: `week=8`."""
        self.dice = QUIET | (dice or {})
        self.sheets, self.events, self.rolls = {}, [], []
        setup = Setup(board(style, **fields), {US: Hex.named(base)})
        with loaded(self.dice):
            self._keep(start(setup, rules or pinned(), seed))

    def _keep(self, outcome):
        self.world = outcome.world
        self.events += outcome.events
        self.rolls += outcome.rolls

    # Looking

    @property
    def week(self):
        return self.world.board.week

    @property
    def us(self):
        return self.world.nation(US)

    @property
    def hive(self):
        return self.world.hive

    def nation(self, id):
        return self.world.nation(id)

    def desk(self, seat=US):
        return desk_of(self.world, seat)

    def squad(self, id, seat=US):
        return get(self.nation(seat).squads, id)

    def vehicle(self, id, seat=US):
        return get(self.nation(seat).vehicles, id)

    def owned(self, kind, seat=US):
        return [thing for thing in self.nation(seat).things if thing.kind == kind]

    def told(self, event_class, seat=US):
        return [e for _, e in self.events if e.to == seat and isinstance(e, event_class)]

    def reports(self, kind=None, seat=US):
        """All that a seat has been told so far, as one text."""
        own = [event for _, event in self.events if event.to == seat]
        return "\n".join(event.text() for event in own if kind in (None, event.kind))

    # Setting the scene

    def load(self, **faces):
        self.dice |= faces

    def give(self, kind, seat=US, base=1, **fields):
        """A thing that is free and ready at once: `give("tank", squad=ALPHA)`. Returns its id."""
        desk = self.desk(seat)
        thing = add(desk, kind, get(desk.nation.bases, base), None)
        for name, value in fields.items():
            setattr(thing, name, value)
        return thing.id

    def give_base(self, hex, *facilities, seat=US):
        base = found_base(self.desk(seat), Hex.named(hex)).id
        for kind in ("bunker", *facilities):
            self.give(kind, seat, base)
        return base

    def know(self, *topics, seat=US):
        """Finished research."""
        nation = self.nation(seat)
        nation.leads = [lead for lead in nation.leads if lead.topic not in topics]
        nation.leads += [Lead(topic=topic, done=True) for topic in topics]

    def swear(self, errand="tribute", seat=US):
        """Make a country a sympathizer."""
        self.nation(seat).allegiance, self.nation(seat).errand = "sympathizer", errand
        self.hive.pacts.append(Pact(country=seat, errand=errand))

    def reveal(self, seat, base=1):
        """The hive has found a base. Sympathizers hear of it when the week ends."""
        found = get(self.nation(seat).bases, base)
        self.hive.found.append(KnownBase(country=seat, hex=found.hex, name=found.name))

    def place(self, hex, mission="abduction", kind=None, **fields):
        """A craft over its target, due this week unless `arrives` is later. Returns its id."""
        rules, hive = self.world.rules, self.hive
        kind = kind or next(iter(rules.missions[mission].craft))
        hive.launches += 1
        usual = {
            "id": hive.launches,
            "tag": f"craft{hive.launches}",
            "species": "pale",
            "target": hex,
            "heading": "south",
            "launched": self.week - 1,
            "arrives": self.week,
            "raw": rules.craft[kind].raw,
            "salvage": rules.craft[kind].salvage,
        }
        given = {"hex": hex, "kind": kind, "mission": mission}
        hive.craft.append(Craft.from_dict(given | usual | fields))
        return hive.launches

    def sight(self, hex, mission="abduction", kind=None, **fields):
        """Place a craft and close Orders. Returns Aldmark's number for the contact."""
        craft = self.place(hex, mission, kind, **fields)
        self.advance()
        return self.world.secrets.track(US, craft).contact

    # Playing

    def order(self, kind, seat=None, **fields):
        """Add an order, which must be allowed, to Aldmark's or the alien's sheet."""
        given, seat, desk = self._draft(kind, seat, fields)
        line = apply(desk, given)
        assert not line.refusal, line.words
        self.sheets.setdefault(seat, []).append(given)
        return line

    def refusal(self, kind, seat=None, **fields):
        """Why an order is refused. It must be, and must have changed nothing."""
        given, _, desk = self._draft(kind, seat, fields)
        before = desk.clone()
        line = apply(desk, given)
        assert line.refusal, f"allowed: {line.words}"
        assert desk == before, "a refused order changed the desk"
        return line.words

    def _draft(self, kind, seat, fields):
        given = order(kind, **fields)
        if seat is None:
            seat = US if isinstance(given, CountryOrder) else ALIEN
        return given, seat, check(self.desk(seat), self.sheets.get(seat, [])).after

    def amend(self, act):
        self._keep(amend(self.world, act))

    def advance(self, fought=None):
        """End the phase with the sheets written so far, and the results of any battles."""
        with loaded(self.dice):
            outcome = advance(self.world, self.sheets, fought)
        self._keep(outcome)
        self.sheets = {}
        return outcome

    def end_week(self):
        self.advance()
        while self.world.board.phase not in (ORDERS, OVER):
            self.advance()

    def play_to(self, week):
        """On to the Orders phase of that week."""
        for _ in range(week - self.week):
            self.end_week()
