"""The country bot. Whatever comes first in a phase has first call on funds and forces."""

from app.bots.country import (
    air,
    armoury,
    bases,
    budget,
    economy,
    endgame,
    ground,
    objective,
    science,
    treason,
    workshop,
)
from app.engine.desk import Desk
from app.engine.orders import Order
from app.engine.plans import Draft
from app.engine.state.board import ORDERS

IN_ORDERS = [
    ground.choose_leverage,
    science.queue_research,
    armoury.issue_gear,
    armoury.sell_castoffs,
    workshop.sell_salvage,
    budget.retrench,
    bases.dig_in,
    economy.replace_losses,
    armoury.buy_gear,
    objective.pursue,
    workshop.manufacture,
    economy.grow,
    bases.spread_out,
    endgame.go_public,
    endgame.accuse_the_exposed,
    air.chase,
    air.patrol,
]
# Squads wait for Reactions, when the week's landings are known.
IN_REACTIONS = [endgame.attack_mothership, ground.attack, air.react]


def play(draft: Draft[Desk]) -> list[Order]:
    nation = draft.desk.nation
    if nation.sympathizer:
        habits = [treason.serve]
    elif not nation.population:
        habits = [endgame.final_gambit, treason.offer_allegiance]
    else:
        habits = IN_ORDERS if draft.desk.board.phase == ORDERS else IN_REACTIONS
    for habit in habits:
        habit(draft)
    return draft.orders
