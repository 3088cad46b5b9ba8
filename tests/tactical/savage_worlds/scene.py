"""A strip of open ground for a test to put figures on. Column D runs down its middle.

A figure here has d6 in everything, so Toughness 5 and Parry 5. It stands upright, with three wounds
and no armour, Wild Die or Benny. Figures act in the order in which they were placed.
"""

from app.common.hexes import Hex
from app.tactical.system import Step, legal
from app.tactical.systems.savage_worlds.play import Play
from app.tactical.systems.savage_worlds.resolve import take_turn
from app.tactical.systems.savage_worlds.setup import equip
from app.tactical.systems.savage_worlds.state import Figure, State
from tests.tactical.kit import Loaded, system_named

SYSTEM = system_named("savage-worlds")
RULES = SYSTEM.rules
TRAITS = """agility smarts spirit strength vigor shooting fighting throwing notice stealth healing
    battle command persuasion taunt intimidation remote_operations psionics"""


class Faces(Loaded):
    """Cards are dealt off the bottom of the deck, and use no face."""

    def roll(self, sides):
        return 1 if sides > 12 else super().roll(sides)


def step(figure, do, target=None, place="", how=""):
    return Step(figure.id, do, target.id if target else 0, place, how)


class Strip:
    def __init__(self, night=False, **ground):
        rows = [["."] * 7 for _ in range(22)]
        for name, sign in ground.items():
            rows[Hex.named(name).row][Hex.named(name).column] = sign
        self.state = State(tuple(map("".join, rows)), Hex.named("D3"), [], night)
        self.lines = []

    def add(self, kind, hex, *gear, untrained=(), dice=(), **more):
        figures = self.state.figures
        name = f"{kind.title()} {sum(each.kind == kind for each in figures) + 1}"
        traits = {trait: 6 for trait in TRAITS.split() if trait not in untrained} | dict(dice)
        figure = Figure(len(figures) + 1, name, kind, Hex.named(hex), traits)
        equip(RULES, figure, list(gear))
        usual = {
            "side": "aliens" if kind == "alien" else "humans",
            "card": 0 if kind in ("ally", "civilian") else 56 - 4 * len(figures),
            "posture": "standing",
            "capacity": 3,
            "sight": 18,
        }
        for field, value in (usual | more).items():
            setattr(figure, field, value)
        figures.append(figure)
        return figure

    def trooper(self, hex="D20", *gear, **more):
        return self.add("trooper", hex, *gear, **more)

    def alien(self, hex="D17", *gear, **more):
        return self.add("alien", hex, *gear, **more)

    def view(self, side="humans"):
        return SYSTEM.see(self.state, side)

    def options(self, figure, *given):
        return SYSTEM.options(self.view(figure.side), given, figure.id)

    def offered(self, figure, do, *given):
        return [each.step for each in self.options(figure, *given) if each.step.do == do]

    def chance(self, *steps):
        """As it is shown for the last of them."""
        return self._legal(steps)[-1].chance

    def _legal(self, steps):
        side = next(each.side for each in self.state.figures if each.id == steps[0].figure)
        taken = legal(SYSTEM, self.view(side), steps)
        assert [each.step for each in taken] == list(steps), "it cannot be ordered"
        return taken

    def play(self, *faces):
        return Play(RULES, self.state, Faces(*faces))

    def turn(self, *steps, faces=()):
        """One figure's turn, by legal orders, which must use every face."""
        self._legal(steps)
        play = self.play(*faces)
        take_turn(play, play.by_id[steps[0].figure], steps)
        assert not play.dice.faces, "faces were left over"
        self.lines = play.log.lines
        return self.told(play.by_id[steps[0].figure].side)

    def round(self, *steps, faces=()):
        sides = {each.id: each.side for each in self.state.figures}
        orders = {side: [s for s in steps if sides[s.figure] == side] for side in sides.values()}
        for given in filter(None, orders.values()):
            self._legal(given)
        dice = Faces(*faces)
        self.lines = SYSTEM.resolve(self.state, orders, dice)
        assert not dice.faces, "faces were left over"
        return self.told()

    def told(self, side="humans"):
        return "\n".join(line.text for line in self.lines if side in line.sides)

    def auto(self, figure, stance="auto"):
        """What autoplay has it do."""
        view = self.view(figure.side)
        steps = SYSTEM.autoplay(view, [], {figure.id: stance})
        self._legal(steps)
        return [each.do for each in steps if each.figure == figure.id]


def duel(*gear, at="D17", **more):
    """A trooper at D20, and an alien."""
    strip = Strip()
    return strip, strip.trooper("D20", *gear, **more), strip.alien(at)
