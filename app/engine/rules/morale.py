"""The week's morale step: gain, overflow, damage, then population."""

from collections import Counter
from dataclasses import dataclass

from app.common.words import figure
from app.engine.events import Event
from app.engine.procedures.swings import UNSEEN, swing
from app.engine.resolution import Resolution
from app.engine.state.nation import Nation
from app.engine.state.secrets import Swing


@dataclass(frozen=True)
class Immigration(Event):
    kind = "population"
    people: float

    def text(self) -> str:
        return f"Word of our success has drawn {figure(self.people)} population from abroad."


@dataclass(frozen=True)
class LastHope(Event):
    kind = "population"
    milestone = "ruined"

    def text(self) -> str:
        return (
            "Nobody is left to resist but us. There will be no more income. "
            "We can hold on, stake everything on a final gambit, or go over to the aliens."
        )


def settle_morale(res: Resolution) -> None:
    _unnerve_neighbours(res)
    living, swings = res.world.living, res.world.secrets.swings
    own = {nation.id: [s for s in swings if s.country == nation.id] for nation in living}
    peopled = [nation for nation in living if nation.population]
    for nation in peopled:
        nation.morale += sum(each.morale for each in own[nation.id] if each.morale > 0)
    for nation in peopled:
        _overflow(res, nation, peopled)
    for nation in living:
        _take_damage(nation, own[nation.id])
        _recruit(res, nation)
    for nation in peopled:
        if not nation.population:
            nation.ruined_week = nation.ruined_week or res.week
            res.tell(LastHope(nation.id))


def _unnerve_neighbours(res: Resolution) -> None:
    rules = res.rules.morale
    strikes = Counter(strike.country for strike in res.world.secrets.strikes)
    troubled = [country for country, count in strikes.items() if count >= rules.neighbour_missions]
    for country in sorted({near for each in troubled for near in res.board.neighbours(each)}):
        swing(res, res.world.nation(country), UNSEEN, -rules.neighbour_loss)


def _overflow(res: Resolution, nation: Nation, peopled: list[Nation]) -> None:
    rules = res.rules.morale
    steps = round(nation.morale - 100, 2) // rules.overflow_step
    desperate = [other for other in peopled if other.population and other.morale < rules.desperate]
    if steps >= 1 and desperate:
        lowest = min(desperate, key=lambda other: other.morale)
        if people := min(steps, lowest.population, 100 - nation.population):
            lowest.population = round(lowest.population - people, 2)
            nation.population += people
            res.tell(Immigration(nation.id, people))


def _take_damage(nation: Nation, swings: list[Swing]) -> None:
    morale = min(100, nation.morale) + sum(each.morale for each in swings if each.morale < 0)
    hit = sum(each.population for each in swings if each.population < 0) + min(0, morale)
    won = sum(each.population for each in swings if each.population > 0)
    nation.population = min(100, round(max(0, nation.population + hit) + won, 2))
    nation.morale = round(max(0, morale), 2) if nation.population else 0


def _recruit(res: Resolution, nation: Nation) -> None:
    """Hiring in a rush costs population, which comes back week by week."""
    rules, style = res.rules.population, res.desk(nation).catalogue.style
    extra, nation.recruits = max(0, nation.recruits - 1), 0
    if not nation.population:
        nation.drafted = 0
        return
    back = min(nation.drafted, rules.hiring_recovery)
    population = min(100, nation.population + back)
    taken = min(extra * rules.hiring_penalty * style.hiring_penalty, max(0, population - 1))
    nation.drafted = round(nation.drafted - back + taken, 2)
    nation.population = round(population - taken, 2)
    if taken:
        cause = "hiring in a rush"
        res.world.secrets.swings.append(Swing(country=nation.id, cause=cause, population=-taken))
