"""The alien bot."""

from random import Random

from app.bots import dilemmas
from app.bots.alien import growth, pacts, plans
from app.engine.desk import AlienDesk
from app.engine.orders import Order
from app.engine.plans import Draft
from app.engine.state.board import ORDERS


def play(draft: Draft[AlienDesk], whim: Random, plan: str) -> list[Order]:
    if plan != "one-country":  # which would rather finish its victim off
        pacts.accept_offers(draft)
    if draft.desk.board.phase == ORDERS:
        dilemmas.decide(draft)
        pacts.send_gifts(draft)
        growth.choose_goal(draft)
        growth.evolve(draft, whim)
        growth.prepare(draft, whim)
        if plan == "ordinary":
            pacts.tempt(draft, whim)
        plans.PLANS[plan](draft, whim)
    return draft.orders
