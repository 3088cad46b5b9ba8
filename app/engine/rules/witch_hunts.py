"""Accusing a country of serving the aliens."""

from dataclasses import dataclass
from typing import Literal

from app.common.refusal import Refusal
from app.common.words import listing
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.orders import CountryOrder, Id
from app.engine.procedures.tips import tip_off
from app.engine.resolution import Resolution
from app.engine.seats import EVERYONE
from app.engine.state.nation import Nation


class Accuse(CountryOrder):
    kind: Literal["accuse"] = "accuse"
    country: Id

    def apply(self, desk: Desk) -> str:
        if not desk.board.hot:
            raise Refusal("Nobody can be accused while the war is a secret.")
        desk.need_people("start a witch hunt")
        suspect = desk.rival(self.country)
        if _this_month(desk, desk.nation.accusing_week):
            raise Refusal("You can accuse only one country a month.", "country")
        if _this_month(desk, suspect.accused_week):
            raise Refusal(f"{suspect.name} has been hunted this month already.", "country")
        desk.nation.accusing, desk.nation.accusing_week = suspect.id, desk.week
        return f"Accuse {suspect.name} of serving the aliens"


def _this_month(desk: Desk, week: int | None) -> bool:
    month = desk.rules.economy.month
    return week is not None and (week - 1) // month == (desk.week - 1) // month


@dataclass(frozen=True)
class Hunted(Event):
    kind = "war"
    accusers: list[str]
    suspect: str
    found: bool

    def text(self) -> str:
        verdict = (
            "uncovered a pact with the aliens, and ended it" if self.found else "found nothing"
        )
        return f"On the word of {listing(self.accusers)}, a witch hunt in {self.suspect} {verdict}."


@dataclass(frozen=True)
class Paralysed(Event):
    kind = "war"
    week: int
    one_deadline: bool

    def text(self) -> str:
        left = "we can only fight" if self.one_deadline else "we can only react"
        return f"Investigators fill the bunkers. In week {self.week} {left}."


def hunt(res: Resolution) -> None:
    board, living = res.board, res.world.living
    for suspect in living:
        if accusers := [board.country(n.id).name for n in living if n.accusing == suspect.id]:
            country = board.country(suspect.id)
            country.accused_week = res.week
            what = f"The hunt in {country.name} would find a pact"
            odds = res.rules.hot_war.hunt_finds
            caught = res.chance(odds, "hunt", suspect.id, of=what, touches=suspect.id)
            found = caught and suspect.sympathizer and not suspect.immune
            res.tell(Hunted(EVERYONE, accusers, country.name, found))
            if found:
                _reclaim(res, suspect)
                tip_off(res, "exposed", suspect.id)
            if not suspect.immune:
                suspect.hunted_week = res.week + 1
                res.tell(Paralysed(suspect.id, res.week + 1, board.one_deadline))
    for nation in living:
        nation.accusing = None


def _reclaim(res: Resolution, nation: Nation) -> None:
    hive = res.world.hive
    hive.pacts = [pact for pact in hive.pacts if pact.country != nation.id]
    nation.allegiance, nation.errand, nation.errand_week = "reclaimed", None, None
    nation.errand_score, nation.targets = 0, []
    res.board.country(nation.id).exposed = False
