"""The country bot's habits. Whatever comes first in a phase has first call on funds and forces."""

from collections.abc import Callable

from app.bots import dilemmas
from app.bots.country import (
    air,
    armoury,
    bases,
    boarding,
    budget,
    dealing,
    economy,
    endgame,
    ground,
    objective,
    science,
    workshop,
)
from app.engine.desk import Desk
from app.engine.plans import Draft

Habit = Callable[[Draft[Desk]], None]

IN_ORDERS: list[Habit] = [
    ground.choose_leverage,
    science.queue_research,
    dilemmas.decide,
    dealing.answer_offers,
    armoury.issue_gear,
    armoury.sell_castoffs,
    workshop.sell_salvage,
    budget.close_the_labs,
    budget.retrench,
    bases.dig_in,
    economy.replace_losses,
    armoury.buy_gear,
    objective.pursue,
    workshop.manufacture,
    economy.grow,
    bases.spread_out,
    dealing.make_offer,
    endgame.go_public,
    endgame.accuse_the_exposed,
    boarding.pledge,
    air.chase,
    air.patrol,
]
# Squads wait for Reactions, when the week's landings are known.
IN_REACTIONS: list[Habit] = [
    boarding.attack_mothership,
    ground.attack,
    air.react,
    dealing.answer_offers,
    dealing.answer_calls,
    dealing.call_for_help,
]
# Doctrine then does all the other fighting.
WITH_ONE_DEADLINE: list[Habit] = [
    *IN_ORDERS,
    ground.keep_doctrine,
    boarding.attack_mothership,
    dealing.answer_calls,
    dealing.call_for_help,
]
