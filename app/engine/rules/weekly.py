"""Opening and closing a week's books, and the weekly report."""

from collections import Counter
from dataclasses import dataclass

from app.common.words import figure, rus, signed, whole
from app.engine.events import Event
from app.engine.resolution import Resolution
from app.engine.state.affairs import Entry
from app.engine.state.nation import Nation
from app.engine.state.secrets import Adjustment, Swing


@dataclass(frozen=True)
class WeeklyReport(Event):
    kind = "weekly"
    week: int
    funds: tuple[float, float]  # each figure with its change
    morale: tuple[float, float]
    population: tuple[float, float]
    accounts: dict[str, float]
    causes: list[Swing]
    unexplained: bool

    def text(self) -> str:
        lines = [
            f"Week {self.week} ends with {rus(self.funds[0])} ({signed(self.funds[1])}), "
            f"morale {figure(self.morale[0])} ({signed(self.morale[1])}) and "
            f"population {figure(self.population[0])} ({signed(self.population[1])})."
        ]
        if self.accounts:
            entries = [f"{what.lower()} {signed(rus)}" for what, rus in self.accounts.items()]
            lines.append(f"Accounts: {', '.join(entries)}.")
        if self.causes:
            lines.append(f"Known causes: {'; '.join(map(_cause, self.causes))}.")
        if not self.morale[0] and self.population[1] < 0:
            lines.append("With morale gone, every further loss of it costs population instead.")
        if self.unexplained:
            lines.append("People are more afraid than anything that we saw can explain.")
        return "\n".join(lines)


def _cause(swing: Swing) -> str:
    changes = {"morale": swing.morale, "population": swing.population}
    return f"{swing.cause} ({', '.join(f'{k} {signed(v)}' for k, v in changes.items() if v)})"


def open_books(res: Resolution) -> None:
    """Until Orders close the books show last week. Any ruling since belongs to this one."""
    for nation in res.world.nations:
        ruled = _adjustments(res, nation)
        early = [each.but(early=False) for each in nation.ledger if each.early]
        nation.ledger = [Entry("Adjustment", each.rus) for each in ruled if each.rus] + early
        nation.last_morale = round(nation.morale - sum(each.morale for each in ruled), 2)
        nation.last_population = round(nation.population - sum(a.population for a in ruled), 2)


def _adjustments(res: Resolution, nation: Nation) -> list[Adjustment]:
    return [each for each in res.world.secrets.adjustments if each.country == nation.id]


def report_week(res: Resolution) -> None:
    secrets = res.world.secrets
    for nation in res.world.living:
        causes = [
            Swing(nation.id, "the GM's ruling", each.morale, each.population)
            for each in _adjustments(res, nation)
            if each.told and (each.morale or each.population)
        ]
        causes += [each for each in secrets.swings if each.country == nation.id and each.cause]
        res.tell(_report(res.week, nation, causes))
    secrets.swings, secrets.strikes, secrets.adjustments = [], [], []


def _report(week: int, nation: Nation, causes: list[Swing]) -> WeeklyReport:
    accounts: Counter[str] = Counter()
    for entry in nation.ledger:
        accounts.update({entry.what: entry.rus})
    return WeeklyReport(
        nation.id,
        week,
        (nation.funds, accounts.total()),
        (whole(nation.morale), whole(nation.morale) - whole(nation.last_morale)),
        (whole(nation.population), whole(nation.population) - whole(nation.last_population)),
        dict(accounts),
        causes,
        _unexplained(nation, causes),
    )


def _unexplained(nation: Nation, causes: list[Swing]) -> bool:
    """Worked out from what the country knows, so it tells nothing new."""
    gained = min(100, nation.last_morale + sum(each.morale for each in causes if each.morale > 0))
    expected = gained + sum(each.morale for each in causes if each.morale < 0)
    return nation.morale > 0 and round(nation.morale - expected, 2) < 0
