"""A bot is a function of its desk and a generator that knows nothing of the dice."""

from collections.abc import Collection
from random import Random

from app.bots import alien, country
from app.engine.desk import AlienDesk, Desk
from app.engine.orders import Order
from app.engine.plans import Draft
from app.engine.seats import ALIEN
from app.engine.sheets import barred

ORDINARY = "ordinary"


def bot_sheet(
    desk: Desk | AlienDesk, map_seed: int, plan: str = ORDINARY, people: Collection[int] = ()
) -> list[Order]:
    """`people` are the seats that no bot plays."""
    if barred(desk):
        return []
    if isinstance(desk, Desk):
        return country.play(Draft(desk.clone()), plan, people)
    whim = Random(f"{map_seed}:{ALIEN}:{desk.week}:{desk.board.phase}")
    return alien.play(Draft(desk.clone()), whim, ORDINARY if plan == country.CARETAKER else plan)
