"""The paper, the scores, and what passes between seats."""

from app.engine.desk import AlienDesk, Desk
from app.engine.procedures.cards import option_text
from app.engine.rules.dilemmas import open_dilemmas
from app.web.api.answers.base import Answer, Number


class Story(Answer):
    week: int
    headline: str
    text: str


class News(Answer):
    stories: list[Story]


class SeatScore(Answer):
    seat: int
    score: int


class Chronicle(Answer):
    winner: str | None
    scores: list[SeatScore]


class Choice(Answer):
    key: str
    text: str
    effects: dict[str, int]


class Dilemma(Answer):
    id: int
    title: str
    text: str
    until: int
    choices: list[Choice]


class Goods(Answer):
    """A "?" stands for gear or a topic that the country has not heard of."""

    rus: Number
    salvage: int
    gear: str | None
    count: int
    notes: str | None


class Deal(Answer):
    proposer: int
    to: int
    number: int
    gives: Goods
    asks: Goods
    until: int
    status: str


class Call(Answer):
    """`to` is empty unless the call is the country's own."""

    caller: int
    contact: int
    reward: Number
    until: int
    to: list[int]


def dilemmas_of(desk: Desk | AlienDesk) -> list[Dilemma]:
    return [
        Dilemma.of(d, choices=[Choice.of(o, text=option_text(desk.board, d, o)) for o in d.options])
        for d in open_dilemmas(desk)
    ]


def deals_of(desk: Desk) -> list[Deal]:
    return [Deal.of(d, gives=Goods.of(d.gives), asks=Goods.of(d.asks)) for d in desk.nation.deals]
