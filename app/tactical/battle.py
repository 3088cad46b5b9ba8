"""One battle as people play it: secret orders, round by round. It is stored whole, as JSON."""

from collections.abc import Collection, Iterable, Sequence
from functools import cache, cached_property
from typing import Any

from pydantic import BaseModel, TypeAdapter

from app.common.refusal import Refusal
from app.tactical.aims import final_score, with_aim
from app.tactical.brief import ALIENS, HUMANS, SIDES, Brief, Side, enemy_of
from app.tactical.dice import Dice, round_dice
from app.tactical.log import Line
from app.tactical.picture import Picture
from app.tactical.ranking import Result, margin, standing
from app.tactical.system import AnySystem, Score, Stance, Step, legal
from app.tactical.systems import SYSTEMS
from app.tactical.troopers import Trooper


class Orders(BaseModel):
    steps: list[Step] = []
    sent: bool = False
    stances: dict[int, Stance] = {}  # these two last from round to round
    handed_over: bool = False  # to autoplay

    @property
    def are_in(self) -> bool:
        return self.sent or self.handed_over


class Band(BaseModel):
    """The faces of the campaign's die that give one result."""

    first: int
    last: int
    label: str
    verdict: str


class Terms(BaseModel):
    """What a campaign has at stake in a battle."""

    key: str  # from which the campaign's secret gives the seed
    share: int  # the percent of the force that is the commander's
    bands: list[Band]


class Battle(BaseModel):
    system_key: str
    rules: dict[str, Any]
    brief: Brief
    seed: str
    state: Any
    orders: dict[Side, Orders] = {HUMANS: Orders(), ALIENS: Orders()}
    account: list[list[Line]] = []  # by round
    rolls: dict[int, list[tuple[int, int]]] = {}  # by round, each with its sides
    terms: Terms | None = None
    resigned: Side | None = None
    over: bool = False

    @cached_property
    def system(self) -> AnySystem:
        kind = SYSTEMS[self.system_key]
        return kind(kind.rules_type.model_validate(self.rules))

    @property
    def round(self) -> int:
        """The one that is open."""
        return len(self.account) + 1

    @property
    def status(self) -> str:
        late = [side for side, each in self.orders.items() if not each.are_in]
        waiting = f", {late[0]} to move" if len(late) == 1 else ""
        return "Over" if self.over else f"Round {self.round}{waiting}"

    def truth(self) -> Any:
        """A copy of the state, as the system's own classes."""
        return _adapter(self.system.state_type).validate_python(self.state)

    def view(self, side: Side) -> Any:
        return self.system.see(self.truth(), side)

    def score(self) -> Score:
        return final_score(self.system, self.brief, self.truth(), len(self.account))

    def picture(self, view: Any, steps: Sequence[Step]) -> Picture:
        return with_aim(self.system.picture(view, steps), self.brief)

    @property
    def winner(self) -> Side | None:
        """Of a battle that is over, and stands alone. A campaign's goes by its rank."""
        if self.resigned:
            return enemy_of(self.resigned)
        lead = margin(self.score())
        return HUMANS if lead > 0 else ALIENS if lead else None

    def told(self, side: Side) -> list[list[str]]:
        return [[line.text for line in lines if side in line.sides] for lines in self.account]

    def headlines(self, side: Side) -> list[str]:
        """Of the last round."""
        last = self.account[-1] if self.account else []
        return [line.headline for line in last if line.headline and side in line.sides]

    def troopers(self) -> list[Trooper]:
        """As the battle has left them."""
        troopers = [each.clone() for each in self.brief.troopers]
        self.system.aftermath(self.truth(), troopers)
        return troopers


@cache
def _adapter(state_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(state_type)


def _stored(system: AnySystem, state: Any) -> Any:
    return _adapter(system.state_type).dump_python(state, mode="json")


def begin(system: AnySystem, brief: Brief, seed: str) -> Battle:
    state = _stored(system, system.set_up(brief, Dice(seed, "field")))
    rules = system.rules.model_dump(mode="json")
    return Battle(system_key=system.key, rules=rules, brief=brief, seed=seed, state=state)


def unordered(system: AnySystem, view: Any, orders: Orders) -> list[Step]:
    """What stances add to a side's orders. A figure that is only told where to go still does
    what else it would have done, where it can."""
    given = legal(system, view, orders.steps)
    movers = {o.step.figure for o in given} - {o.step.figure for o in given if not o.moves}
    others = [step for step in orders.steps if step.figure not in movers]
    usual = system.autoplay(view, others, orders.stances) if movers else []
    wished = [step for step in usual if step.figure in movers and not step.place]
    added = [option.step for option in legal(system, view, orders.steps + wished)[len(given) :]]
    return added + system.autoplay(view, orders.steps + added, orders.stances)


def give(battle: Battle, side: Side, keys: Iterable[str]) -> None:
    """Add steps to a side's orders, by their keys."""
    orders, view = _open(battle, side), battle.view(side)
    for key in keys:
        figure = key.partition("/")[0][:9]
        offered = battle.system.options(
            view, orders.steps, int(figure) if figure.isdecimal() else 0
        )
        step = next((option.step for option in offered if option.step.key == key), None)
        if step is None:
            raise Refusal(f"Order {len(orders.steps) + 1} is not one that its figure can take now.")
        orders.steps.append(step)


def retract(battle: Battle, side: Side, position: int) -> None:
    """Take a step back, and with it any later one that it made possible."""
    orders = _open(battle, side)
    rest = [step for n, step in enumerate(orders.steps) if n != position]
    orders.steps = [option.step for option in legal(battle.system, battle.view(side), rest)]


def take_stance(battle: Battle, side: Side, figures: Collection[int], stance: Stance) -> None:
    own = {t.id for t in battle.system.picture(battle.view(side), []).tokens if t.own}
    if not own.issuperset(figures):
        raise Refusal("You have no such figure.")
    _open(battle, side).stances |= dict.fromkeys(figures, stance)


def _open(battle: Battle, side: Side) -> Orders:
    """Changing orders takes them back, so a half-made change is never played."""
    if battle.over:
        raise Refusal("The battle is over.")
    orders = battle.orders[side]
    orders.sent = orders.handed_over = False
    return orders


def send(battle: Battle, side: Side, bots: Collection[Side], hand_over: bool = False) -> None:
    """The round is played once both sides' orders are in. A bot's always are."""
    orders = _open(battle, side)
    orders.sent, orders.handed_over = True, hand_over
    while not battle.over and all(
        each.are_in or (whose in bots and whose != side) for whose, each in battle.orders.items()
    ):
        _play_round(battle)


def resign(battle: Battle, side: Side) -> None:
    _open(battle, side)
    battle.resigned, battle.over = side, True


def finished(battle: Battle) -> Battle:
    """A copy, with whatever is left played by the orders given so far, and then by stances."""
    battle = battle.model_copy(deep=True)
    while not battle.over:
        _play_round(battle)
    return battle


def _play_round(battle: Battle) -> None:
    system, state, steps = battle.system, battle.truth(), {}
    for side in SIDES:
        orders = battle.orders[side]
        rest = unordered(system, system.see(state, side), orders)
        steps[side], orders.steps, orders.sent = orders.steps + rest, [], False
    dice = round_dice(battle.seed, battle.round)
    lines, battle.rolls[battle.round] = system.resolve(state, steps, dice), dice.rolls
    battle.account.append(lines)
    battle.state = _stored(system, state)
    battle.over = battle.round > system.rules.rounds or system.score(state).over


def result_of(battle: Battle, comparisons: Sequence[float]) -> Result:
    score = battle.score()
    return Result(score, *standing(margin(score), comparisons), battle.troopers())
