"""A whole war between random players, a step at a time. The same seed gives the same war."""

import inspect
import os
from dataclasses import dataclass, field
from random import Random

from app.common.refusal import Refusal
from app.engine import at_once
from app.engine.acts import Act
from app.engine.desk import desk_of
from app.engine.rules.endings import CallOff, GiveUp
from app.engine.rulings import aliens, cards, countries, fate
from app.engine.seats import ALIEN
from app.engine.state.board import OVER
from app.engine.state.world import World
from app.engine.turn import Outcome, advance, amend
from tests.wars.openings import opening
from tests.wars.player import Player, invent

RULINGS = aliens, at_once, cards, countries, fate  # imported so that `kinds_of` always finds them

# These have the quickened rules and begin in the thick of things. The first few are usually enough.
EVENTFUL = [seed for seed in range(1000, 1100) if seed % 5 > 1]
AN_EVENING = 5


def seeds(*usual):
    """WARS=200 plays seeds 0 to 199 in place of the usual few, and WARS=50-60 plays 50 to 59."""
    wanted = os.environ.get("WARS")
    return range(*map(int, wanted.split("-"))) if wanted else usual


def kinds_of(base):
    """The app's concrete classes that descend from this one."""
    children = [each for each in base.__subclasses__() if each.__module__.startswith("app.")]
    kinds = [kind for child in children for kind in (child, *kinds_of(child))]
    return [kind for kind in kinds if not inspect.isabstract(kind)]


def seats(world):
    return [ALIEN, *(nation.id for nation in world.nations)]


def snapshot(world):
    parts = world.board.but(atlas=None), world.hive, world.secrets, *world.nations
    return [part.as_dict() for part in parts]


@dataclass
class Step:
    """The end of a phase, or else an act within it."""

    before: World
    sheets: dict = field(default_factory=dict)
    act: Act | None = None
    outcome: Outcome | None = None

    def __repr__(self):
        return f"Week {self.before.board.week}, {self.before.board.phase}: {self.act or 'advance'}"

    @property
    def after(self):
        return self.outcome.world

    def play_on(self, world):
        return amend(world, self.act) if self.act else advance(world, self.sheets)


class War:
    def __init__(self, seed):
        self.random = Random(seed)
        self.opening = opening(seed, self.random)
        self.world = self.opening.world
        self.players = {seat: Player(self.random) for seat in seats(self.world)}

    def steps(self):
        while self.world.board.phase != OVER:
            assert self.world.board.week <= self.world.rules.hive.last_week, "The war never ends."
            if act := self._act():
                yield from self._take(Step(self.world, act=act))
            if self.world.board.phase != OVER:  # the GM may just have ended it
                yield from self._take(Step(self.world, self._sheets()))

    def _act(self):
        if self.random.random() > 0.5:
            return None
        act = self.random.choice(sorted(kinds_of(Act), key=lambda kind: kind.__name__))
        early = self.world.board.week < self.world.rules.hive.last_week - 2
        if act in (fate.EndWar, CallOff, GiveUp) and early:
            return None
        alien = act.__module__ == aliens.__name__
        desk = desk_of(self.world, ALIEN if alien else self.random.choice(self.world.nations).id)
        return invent(act, act.__name__, desk, self.random)

    def _sheets(self):
        sheets = {s: player.sheet(desk_of(self.world, s)) for s, player in self.players.items()}
        return {seat: sheet for seat, sheet in sheets.items() if sheet is not None}

    def _take(self, step):
        """Gives nothing if an act is refused."""
        untouched = snapshot(self.world)
        try:
            step.outcome = step.play_on(self.world)
        except Refusal:
            if not step.act:
                raise
        assert snapshot(self.world) == untouched, f"{step} changed the world that it was given."
        if step.outcome:
            self.world = step.after
            yield step
