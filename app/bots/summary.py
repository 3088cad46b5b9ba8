"""What a run of simulated wars comes to."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import NormalDist, fmean, median, mode

from app.bots.simulation import Fate, War
from app.engine.rules.endings import HUMANS

Z = NormalDist().inv_cdf(0.975)
LULL = 3  # empty weeks
CERTAIN = 90  # percent


@dataclass(frozen=True)
class Rate:
    """So many out of so many, with Wilson's 95% interval."""

    count: int
    of: int
    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.0%} ({self.low * 100:.0f}-{self.high:.0%})"


def rate(outcomes: Sequence[bool]) -> Rate:
    count, of = sum(outcomes), len(outcomes)
    middle = (count + Z**2 / 2) / (of + Z**2)
    spread = Z * math.sqrt(count * (of - count) / of + Z**2 / 4) / (of + Z**2)
    return Rate(count, of, count / of, max(0, middle - spread), min(1, middle + spread))


@dataclass(frozen=True)
class Summary:
    wins: Rate  # humanity's
    median_weeks: float
    longest_weeks: int
    median_public_week: float | None  # of the wars that went public
    median_assault_week: float | None  # of those in which the mothership was attacked
    endings: dict[str, dict[int, int]]  # for each winner, how many wars ended in each week
    survival_by_style: dict[str, Rate]
    survival_by_size: dict[str, Rate]
    morale_by_style: dict[str, list[float]]  # the mean, week by week, of the wars still going
    earliest_ruin: int | None  # the first week in which any country's population ran out
    earliest_fall: int | None
    empty_starts: Rate  # countries whose first weeks were all empty
    long_lulls: Rate  # countries that had more empty weeks running than that
    early_ruins: Rate  # countries with no population before the war's last quarter
    first_country_ruined: Rate
    city_fights: Rate | None
    certain_stages: Rate | None
    researched: float  # the best country's share of the topics, as a mean
    most_researched: float
    favourite_choices: dict[str, Rate]  # for each card, its most taken choice among all taken


def summarise(wars: Sequence[War], last_week: int) -> Summary:
    fates = [fate for war in wars for fate in war.fates]
    styles, sizes = _grouped(fates, "style"), _grouped(fates, "size")
    weeks = [busy for war in wars for busy in war.pace.busy.values()]
    cities = [each for war in wars for each in war.pace.in_city]
    stages = [odds > CERTAIN for war in wars for odds in war.pace.stage_odds]
    return Summary(
        wins=rate([war.winner == HUMANS for war in wars]),
        median_weeks=median(war.weeks for war in wars),
        longest_weeks=max(war.weeks for war in wars),
        median_public_week=_median([war.public_week for war in wars]),
        median_assault_week=_median([war.assault_week for war in wars]),
        endings={
            winner: dict(sorted(Counter(w.weeks for w in wars if w.winner == winner).items()))
            for winner in sorted({war.winner for war in wars})
        },
        survival_by_style={key: _survival(group) for key, group in styles.items()},
        survival_by_size={key: _survival(group) for key, group in sizes.items()},
        morale_by_style={key: _morale(group) for key, group in styles.items()},
        earliest_ruin=min((f.ruined_week for f in fates if f.ruined_week), default=None),
        earliest_fall=min((f.fallen_week for f in fates if f.fallen_week), default=None),
        empty_starts=rate([not any(busy[:LULL]) for busy in weeks]),
        long_lulls=rate([_longest_lull(busy) > LULL for busy in weeks]),
        early_ruins=rate([0 < (f.ruined_week or 0) <= last_week * 3 / 4 for f in fates]),
        first_country_ruined=rate([bool(war.fates[0].ruined_week) for war in wars]),
        city_fights=rate(cities) if cities else None,
        certain_stages=rate(stages) if stages else None,
        researched=round(fmean(war.researched for war in wars), 3),
        favourite_choices=_favourites(wars),
        most_researched=round(max(war.researched for war in wars), 3),
    )


def _longest_lull(busy: list[bool]) -> int:
    return max((len(list(run)) for was_busy, run in groupby(busy) if not was_busy), default=0)


def pace_in_words(summary: Summary, idler: bool) -> dict[str, str]:
    shares = f"{summary.researched:.0%}, and at most {summary.most_researched:.0%}"
    cards = summary.favourite_choices
    plainest = max(cards, key=lambda card: cards[card].low, default=None)
    figures = {
        f"Countries whose first {LULL} weeks were empty": summary.empty_starts,
        f"Countries with more than {LULL} empty weeks running": summary.long_lulls,
        "Countries with no population before the last quarter": summary.early_ruins,
        "Ground fights in cities": summary.city_fights,
        "Topics that the best country finished": shares,
        f"Mothership stages fought at better than {CERTAIN}%": summary.certain_stages,
        "The most one-sided dilemma": plainest and f"{plainest}, {cards[plainest]}",
        "Wars in which the idle country was ruined": idler and summary.first_country_ruined,
    }
    return {what: str(figure) for what, figure in figures.items() if figure}


def _median(weeks: list[int | None]) -> float | None:
    return median(known) if (known := [week for week in weeks if week]) else None


def _grouped(fates: list[Fate], by: str) -> dict[str, list[Fate]]:
    groups: dict[str, list[Fate]] = {}
    for fate in fates:
        groups.setdefault(getattr(fate, by), []).append(fate)
    return dict(sorted(groups.items()))


def _survival(fates: list[Fate]) -> Rate:
    return rate([fate.survived for fate in fates])


def _morale(fates: list[Fate]) -> list[float]:
    weeks = range(max(len(fate.morale) for fate in fates))
    return [round(fmean(f.morale[n] for f in fates if n < len(f.morale)), 1) for n in weeks]


def _favourites(wars: Sequence[War]) -> dict[str, Rate]:
    taken: dict[str, list[str]] = {}
    for card, choice in [each for war in wars for each in war.pace.choices]:
        taken.setdefault(card, []).append(choice)
    usual = {card: mode(own) for card, own in sorted(taken.items())}
    return {card: rate([each == usual[card] for each in taken[card]]) for card in usual}
