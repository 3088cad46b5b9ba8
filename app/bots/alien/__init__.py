"""The alien bot."""

from random import Random

from app.bots.alien import launches, pacts
from app.engine.desk import AlienDesk
from app.engine.orders import Order
from app.engine.plans import Draft
from app.engine.state.board import ORDERS


def play(draft: Draft[AlienDesk], whim: Random) -> list[Order]:
    pacts.accept_offers(draft)
    if draft.desk.board.phase == ORDERS:
        pacts.send_gifts(draft)
        launches.harry(draft, whim)
        launches.launch(draft, whim)
    return draft.orders
