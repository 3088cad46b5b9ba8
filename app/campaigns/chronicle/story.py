"""Turning points and betrayals, from the reports that each seat was given."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from sqlmodel import Session, and_, col, or_

from app.common.words import figure, listing, whole
from app.engine.seats import ALIEN, EVERYONE, GM
from app.engine.state.board import Board
from app.engine.state.world import World
from app.store.reports import readable
from app.store.tables.campaigns import Campaign, Report

Histories = dict[int, dict[str, list[float]]]  # by country and figure, as each week opened
MASSACRE, DESPAIR = 8, 40  # points of population lost in a week, and a level of morale


class Moment(NamedTuple):
    week: int
    words: str


class Annals:
    def __init__(self, db: Session, campaign: Campaign, world: World) -> None:
        public = and_(Report.seat == EVERYONE, col(Report.kind).in_(["war", "ending"]))
        found = readable(campaign.id, GM).where(or_(public, col(Report.facts).is_not(None)))
        self.reports, self.world = list(db.exec(found)), world

    def marked(self, milestone: str) -> list[Report]:
        return [each for each in self.reports if (each.facts or {}).get("milestone") == milestone]

    def name(self, report: Report) -> str:
        return self.world.board.country(report.seat).name

    def fights(self, verdict: str) -> list[tuple[float, Report]]:
        """Each with the enemy's force as a multiple of the country's."""
        found = [(each.facts or {}, each) for each in self.marked("fight")]
        return [
            (facts["theirs"] / facts["ours"], each)
            for facts, each in found
            if facts["verdict"] == verdict and facts["ours"] and facts["theirs"]
        ]

    def turning_points(self, histories: Histories) -> list[Moment]:
        public = [each for each in self.reports if each.seat == EVERYONE and not each.facts]
        moments = [*self._firsts(), *self._upsets(), *darkest_hours(self.world.board, histories)]
        moments += [
            Moment(each.week, f"The last of the people of {self.name(each)} were lost.")
            for each in self.marked("ruined")
        ]
        moments += [Moment(each.week, each.text.replace("\n", " ")) for each in public]
        return sorted(moments, key=lambda moment: moment.week)

    def _firsts(self) -> Iterator[Moment]:
        for _, first in self.fights("win")[:1]:
            names = [self.name(each) for _, each in self.fights("win") if each.week == first.week]
            foe = "" if names[1:] else f", against {_foe(first)}"
            yield Moment(first.week, f"{listing(dict.fromkeys(names))} drew first blood{foe}.")
        for first in self.marked("pledge")[:1]:
            yield Moment(first.week, "The first squads were pledged to an attack in orbit.")
        for first in self.marked("objective")[:1]:
            objective = self.world.rules.objectives[self.world.nation(first.seat).objective].label
            words = f"{self.name(first)} was the first to meet its secret objective, {objective}."
            yield Moment(first.week, words)

    def _upsets(self) -> Iterator[Moment]:
        if (upset := self.best_win()) and upset.facts:
            odds = f"{figure(upset.facts['ours'])} against {figure(upset.facts['theirs'])}"
            yield Moment(
                upset.week, f"With a force of {odds}, {self.name(upset)} beat {_foe(upset)}."
            )
        defeats = sorted(self.fights("defeat"), key=lambda each: each[0])
        if defeats and defeats[0][0] < 1:
            worst = defeats[0][1]
            words = f"{self.name(worst)} had the greater force, and lost to {_foe(worst)}."
            yield Moment(worst.week, words)

    def best_win(self) -> Report | None:
        """Against the longest odds, if it was the weaker side."""
        odds, report = max(self.fights("win"), key=lambda each: each[0], default=(0, None))
        return report if odds > 1 else None

    def betrayals(self) -> list[Moment]:
        sworn = {each.seat: each for each in self.marked("sworn")}
        moments = [
            Moment(r.week, f"{self.name(r)} went over to the aliens.") for r in sworn.values()
        ]
        for nation in self.world.nations:  # a war from an earlier release has no marked reports
            name = self.world.board.country(nation.id).name
            if nation.allegiance == "reclaimed":
                moments.append(
                    Moment(self.world.board.week, f"{name} had been won back by the end.")
                )
            elif nation.sympathizer and nation.id not in sworn:
                moments.append(Moment(self.world.board.week, f"{name} ended on the aliens' side."))
        tempted = {each.seat: each for each in self.marked("tempted") if each.seat not in sworn}
        moments += [
            Moment(
                each.week, f"The aliens named a price for {self.name(each)}, which stayed loyal."
            )
            for each in tempted.values()
        ]
        deeds = [each for each in self.marked("raid") + self.marked("errand") if each.seat == ALIEN]
        moments += [
            Moment(each.week, each.text.partition(", and will")[0].rstrip(".") + ".")
            for each in deeds
        ]
        return sorted(moments, key=lambda moment: moment.week)


def darkest_hours(board: Board, histories: Histories) -> Iterator[Moment]:
    """The worst week that any country had, and its nearest thing to despair."""
    losses, moods = [], []
    for id, history in histories.items():
        name, weeks = board.country(id).name, pairwise(history["Population"])
        for week, ((before, after), morale) in enumerate(
            zip(weeks, history["Morale"][1:], strict=True), 1
        ):
            losses.append((whole(before) - whole(after), -week, name))
            moods += [(whole(morale), week, name)] * bool(after)
    if losses and (worst := max(losses))[0] >= MASSACRE:
        lost, week, name = worst
        yield Moment(-week, f"{name} lost {lost} points of population: the worst week of the war.")
    if moods and (lowest := min(moods))[0] <= DESPAIR:
        morale, week, name = lowest
        yield Moment(week, f"Morale in {name} sank to {morale}. No living country fell further.")


def _foe(report: Report) -> str:
    return str((report.facts or {})["against"])
