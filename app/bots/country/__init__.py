"""The country bot."""

from collections.abc import Collection

from app.bots import dilemmas
from app.bots.country import boarding, caretaker, dealing, endgame, ordinary, treason
from app.bots.country.cheap_plans import CHEAP_PLANS
from app.bots.country.veteran import VETERAN
from app.engine.desk import Desk
from app.engine.orders import Order
from app.engine.plans import Draft
from app.engine.state.board import ORDERS

PLANS = {"ordinary": {}, **CHEAP_PLANS, "veteran": VETERAN}
CARETAKER = "caretaker"


def play(draft: Draft[Desk], plan: str, people: Collection[int]) -> list[Order]:
    if plan == CARETAKER:
        return caretaker.mind(draft.desk, _usual(draft.desk, people))
    for habit in _desperate(draft.desk) or _usual(draft.desk, people):
        if chosen := PLANS[plan].get(habit, habit):
            chosen(draft)
    return draft.orders


def _desperate(desk: Desk) -> list[ordinary.Habit]:
    if desk.nation.sympathizer:
        return [dilemmas.decide, dealing.answer_offers, treason.serve]  # silence would mark it out
    if not desk.nation.population:
        return [endgame.final_gambit, treason.offer_allegiance]
    return [treason.offer_allegiance] if treason.tempted(desk) else []


def _usual(desk: Desk, people: Collection[int]) -> list[ordinary.Habit]:
    if desk.board.phase != ORDERS:
        habits = ordinary.IN_REACTIONS
    else:
        habits = ordinary.WITH_ONE_DEADLINE if desk.board.one_deadline else ordinary.IN_ORDERS
    if boarding.waits_until(desk, people):
        return [habit for habit in habits if habit is not boarding.attack_mothership]
    return habits
