"""A battle, from one side's view alone."""

from collections.abc import Iterable

from app.tactical.battle import Battle
from app.tactical.brief import Side
from app.tactical.system import Option
from app.web.api.answers.base import Answer, Number


class Tile(Answer):
    hex: str
    cover: str
    in_sight: bool
    objective: bool
    name: str


class Token(Answer):
    """A figure that the side knows of. It gives orders to those that are its own."""

    id: int
    name: str
    shape: str
    hex: str
    own: bool
    state: str
    status: str
    traits: str


class Offer(Answer):
    """A step that may be taken. Send its key to take it."""

    key: str
    figure: int
    do: str
    target: int
    place: str
    how: str
    group: str
    words: str
    chance: Number | None
    note: str
    moves: bool


class SavedSteps(Answer):
    steps: list[str]
    sent: bool
    stances: dict[int, str]
    handed_over: bool


class Score(Answer):
    """Losses are shares, from 0 to 1. The objective is true if the humans hold it."""

    humans_lost: Number
    aliens_lost: Number
    objective: bool
    over: bool


class BattleView(Answer):
    tiles: list[Tile]
    tokens: list[Token]
    notes: list[str]
    legend: dict[str, str]
    system: str
    side: str
    round: int
    score: Score | None
    orders: SavedSteps
    options: list[Offer]
    account: list[list[str]]


class ListedBattle(BattleView):
    country: int
    title: str


class Battles(Answer):
    battles: list[ListedBattle]


def offers_of(options: Iterable[Option]) -> list[Offer]:
    return [
        Offer.of(
            option.step,
            group=option.group,
            words=option.words,
            chance=option.chance,
            note=option.note,
            moves=option.moves,
        )
        for option in options
    ]


def battle_view(battle: Battle, side: Side) -> BattleView:
    system, view, orders = battle.system, battle.view(side), battle.orders[side]
    picture = battle.picture(view, orders.steps)
    able = [token.id for token in picture.tokens if token.own and not battle.over]
    return BattleView.of(
        picture,
        tiles=Tile.each(picture.tiles),
        tokens=Token.each(picture.tokens),
        system=system.key,
        side=side,
        round=battle.round,
        score=Score.of(battle.score()) if battle.over else None,
        orders=SavedSteps.of(orders, steps=[step.key for step in orders.steps]),
        options=offers_of(each for id in able for each in system.options(view, orders.steps, id)),
        account=battle.told(side),
    )
