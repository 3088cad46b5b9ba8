"""The expert's plan. It judges a Move by the fire that the two whole forces could then trade."""

from collections.abc import Iterator
from itertools import islice

from app.tactical.brief import enemy_of
from app.tactical.system import Step
from app.tactical.systems.rogue_planet.attacks import Attack, charges, engaged, melee, shot, shots
from app.tactical.systems.rogue_planet.autoplay import Idea, seize
from app.tactical.systems.rogue_planet.board import Unit
from app.tactical.systems.rogue_planet.checks import success
from app.tactical.systems.rogue_planet.ground import Ground
from app.tactical.systems.rogue_planet.groups import abandoned, restricted
from app.tactical.systems.rogue_planet.moves import aid, changes, formation, placed, shift
from app.tactical.systems.rogue_planet.plan import Plan, moving
from app.tactical.systems.rogue_planet.recovery import recover_chance
from app.tactical.systems.rogue_planet.rehearsal import best_of
from app.tactical.systems.rogue_planet.view import View

PLACES = 10  # that it weighs for a Move
BRANCHES = (6, 5, 3)  # the ideas rehearsed for the first action, the second and the third

# Worths, in enemy models removed.
FIRE = 0.35  # of a round of our best shots
DANGER = 0.55  # of a round of theirs
SHELTER = 0.09  # of a grade of cover, against enemies not yet seen
NEARING = 0.065  # of a hex nearer the objective
HOLDING = 0.32  # of the objective in the last round, for each model of the force
SOONER = 0.5  # the share of that left a round earlier
LAST_ROUND = 0.3  # the share of all but the objective that still matters then
WATCHING = 0.11  # of a model that waits for a target, with the whole objective in sight
DISABLED = 0.8  # of an enemy that may yet Recover
LONER = 0.2  # more for one outside a Group, each round: its force has fewer units to act with
RECOVERING = 0.85
STRUCK_BACK = 0.9
LEFT = 0.6  # of a Disabled member abandoned


def expert(view: View) -> list[Step]:
    """The last round decides the objective, so then several plans are rehearsed."""
    if view.round == view.board.rules.rounds and view.board.foes(view.side):
        return best_of(view, list(_plans(view, [], BRANCHES)))
    return next(_plans(view, [], ()))


def _plans(view: View, given: list[Step], branches: tuple[int, ...]) -> Iterator[list[Step]]:
    """The ways to go on from the steps given, the most promising first."""
    plan = Plan(view, given)
    best: dict[tuple[int, str], Step] = {}  # of each thing that each unit could do
    for _, step in sorted(_ideas(plan), key=lambda idea: -idea[0]) if plan.left else []:
        best.setdefault((step.figure, step.do), step)
    if not best:
        yield given
    for step in islice(best.values(), branches[0] if branches else 1):
        yield from _plans(view, [*given, step], branches[1:])


def _ideas(plan: Plan) -> Iterator[Idea]:
    board, side = plan.board, plan.view.side
    for model in board.disabled(side):
        chance = recover_chance(board, model)
        yield (
            chance if plan.view.round == board.rules.rounds else RECOVERING * chance**2,
            Step(model.id, "recover"),
        )
    for unit in board.units(side):
        if plan.actions_for(unit) > 0:
            outlook = Outlook(plan, unit)
            yield from _attacks(plan, unit, outlook)
            yield from _moves(plan, unit, outlook)
            yield from _aids(plan, unit, outlook)
            yield from seize(plan, unit)


class Outlook:
    """What one unit gains by standing elsewhere, while the rest stay where they are."""

    def __init__(self, plan: Plan, unit: Unit) -> None:
        board, side = plan.board, plan.view.side
        self.plan, self.enemies = plan, board.units(enemy_of(side))
        others = [each for each in board.units(side) if each[0] is not unit[0]]
        self.fire = [self._best([each], self.enemies) for each in others]
        self.danger = [self._best([foes], others) for foes in self.enemies]
        there = sum(m.hex in board.ground.objective for each in others for m in each)
        self.lead = there - board.on_objective(enemy_of(side))
        self.size = sum(model.side == side for model in board.models)
        self.now = self._worth(unit)

    def gain(self, moved: Unit) -> float:
        return self._worth(moved) - self.now

    def _best(self, attackers: list[Unit], targets: list[Unit]) -> float:
        board = self.plan.board
        found = [melee(board, a, t) or shot(board, a, t) for a in attackers for t in targets]
        return max([_harm(self.plan, attack) for attack in found if attack], default=0)

    def _round_of(self, tolls: list[float]) -> float:
        rules = self.plan.board.rules
        return sum(sorted(tolls * rules.unit_actions, reverse=True)[: rules.actions])

    def _worth(self, unit: Unit) -> float:
        ground, to_go = self.plan.board.ground, self.plan.board.rules.rounds - self.plan.view.round
        fire = self._round_of([*self.fire, self._best([unit], self.enemies)])
        danger = self._round_of([
            max(other, self._best([foes], [unit]))
            for foes, other in zip(self.enemies, self.danger, strict=True)
        ])  # fmt: skip
        shelter = SHELTER * min(ground.grade[m.hex] for m in unit) * len(unit)
        way = NEARING * sum(ground.way[m.hex] for m in unit)
        lead = self.lead + sum(m.hex in ground.objective for m in unit)
        sooner = min(0.9, SOONER * max(1, self.size / 12))  # three actions move a host slowly
        doubt = max(1, self.size / 5)  # a larger enemy has more that are out of sight
        held: float = HOLDING * self.size * sooner**to_go / (1 + 2.0 ** ((0.5 - lead) / doubt))
        return held + (FIRE * fire - DANGER * danger + shelter - way) * (1 if to_go else LAST_ROUND)


def _attacks(plan: Plan, unit: Unit, outlook: Outlook) -> Iterator[Idea]:
    board, figure = plan.board, unit[0].id
    for attack, spots in charges(board, unit):
        if not abandoned(board, unit, spots):
            risk = STRUCK_BACK * (1 - success(board.rules.check, attack.modifier))
            worth = _harm(plan, attack) - risk + outlook.gain(placed(unit, spots))
            yield worth, Step(figure, "charge", attack.targets[0].id)
    if not engaged(board, unit) and not restricted(board, unit):
        found = shots(board, unit)
        for attack in found:  # with no target named, it takes whichever is easiest by then
            named = attack.targets[0].id * (attack is not found[0])
            yield _harm(plan, attack), Step(figure, "shoot", named)
        if not found:
            yield WATCHING * _watching(board.ground, unit), Step(figure, "shoot")


def _harm(plan: Plan, attack: Attack) -> float:
    """Only a Total Success removes a model for good."""
    rules = plan.board.rules
    check, to_go = rules.check, rules.rounds - plan.view.round
    total = success(check, attack.modifier - check.total + check.partial)
    removed = total / (success(check, attack.modifier) or 1)
    alone = LONER * to_go * (not attack.targets[0].group)
    return attack.toll * (removed + (1 - removed) * (DISABLED if to_go else 1)) * (1 + alone)


def _watching(ground: Ground, unit: Unit) -> float:
    """The enemy is coming to the objective, so this adds up the share of it that each sees."""
    seen = [ground.span(m.hex, hex) <= m.traits.sight for m in unit for hex in ground.objective]
    return sum(seen) / len(ground.objective)


def _moves(plan: Plan, unit: Unit, outlook: Outlook) -> Iterator[Idea]:
    board, ground, several = plan.board, plan.board.ground, len(unit) > 1
    posts = ground.posts(unit[0].hex, board.rules.move, several)
    if plan.view.round < board.rules.rounds - 1:
        posts = sorted(posts, key=lambda hex: -ground.shelter(hex, several))
    open_to_it = ((place, to) for place in posts if (to := formation(board, unit, place)))
    for place, spots in islice(open_to_it, PLACES):
        if changes(unit, spots):
            gain = outlook.gain(placed(unit, spots)) - LEFT * len(abandoned(board, unit, spots))
            yield gain, moving(board, unit, spots, Step(unit[0].id, "move", place=place))


def _aids(plan: Plan, unit: Unit, outlook: Outlook) -> Iterator[Idea]:
    """Help is worth giving only with an action left for the Recover, and it must come first."""
    board = plan.board
    for fallen in board.disabled(unit[0].side) if plan.left > 1 else []:
        spots = aid(board, unit, fallen)
        if spots and not abandoned(board, unit, spots):
            after = board.copy()
            shift(after, [each for m in unit if (each := after.find(m.id))], spots)
            gain = recover_chance(after, fallen) ** 2 - recover_chance(board, fallen) ** 2
            yield gain + outlook.gain(placed(unit, spots)), Step(unit[0].id, "aid", fallen.id)
