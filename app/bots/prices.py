"""What things are worth to a country as it stands, in RUs of an ordinary week."""

from app.engine.desk import Desk
from app.engine.formulas.holdings import best_squad
from app.engine.formulas.money import forecast
from app.engine.plans import free_squads


def prices(desk: Desk) -> dict[str, float]:
    """By the names of a dilemma's effects. Whatever it is short of is dear."""
    nation, best = desk.nation, best_squad(desk)
    money = between(forecast(desk).after_upkeep, (0, 1.5), (40, 0.5))
    searching = bool(nation.studies) and not desk.catalogue.mothership
    morale = between(nation.morale, (20, 1.1), (100, 0.3))
    return {
        "rus": money,
        "salvage": between(nation.salvage, (0, 1.7), (15, 0.8)),
        "morale": morale,
        "population": between(nation.population, (30, 2.2), (100, 0.9)),
        "science": between(len(nation.teams), (4, 0.24), (16, 0.14)) if searching else 0.1,
        "xp": between(best.level, (1, 3), (6, 1.5)) if best else 0,
        "rest": -between(len(free_squads(desk)) - len(nation.contacts), (0, 4), (4, 1)),
        "their_rus": 0.5,
        "their_morale": 0.25,
        "their_population": 0.5,
    }


def between(value: float, low: tuple[float, float], high: tuple[float, float]) -> float:
    """The price on a line between two points, and level beyond them."""
    share = min(1, max(0, (value - low[0]) / (high[0] - low[0])))
    return low[1] + share * (high[1] - low[1])
