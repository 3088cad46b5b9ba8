"""What a battle comes to: by its margin in a skirmish, and by its rank in a campaign."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.common.words import listing
from app.tactical.battle import Band, Battle, Terms
from app.tactical.brief import HUMANS, Side
from app.tactical.ranking import blended, margin, standing, summary


class Outcome(NamedTuple):
    headline: str
    words: str


@dataclass(frozen=True)
class Stakes:
    """A campaign's battle, with autoplay's margins once it has fought them."""

    battle: Battle
    comparisons: Sequence[float]

    def needs(self, band: Band) -> float | None:
        """The margin to beat for the band's first rank."""
        return (
            sorted(self.comparisons)[band.first - 2]
            if self.comparisons and band.first > 1
            else None
        )

    def outcome(self, side: Side) -> Outcome:
        """It never says Victory: only the week's report can."""
        battle, words = self.battle, _account(self.battle, side)
        if not self.comparisons:
            return Outcome("The battle is over", f"{words} Its rank is still being worked out.")
        beaten, tied = standing(margin(battle.score()), self.comparisons)
        low, high = beaten + 1, beaten + tied + 1
        rank = f"tie for ranks {low} to {high}" if tied else f"rank {low} of 100"
        words += f" Autoplay did just as well in {tied} of its tries." if tied else ""
        meaning = f" {_meaning(battle.terms, low, high)}" if battle.terms else ""
        return Outcome(f"The humans {rank}", words + meaning)


def _meaning(terms: Terms, low: int, high: int) -> str:
    if terms.share < 100:
        low, high = blended(low, 1, terms.share), blended(high, 100, terms.share)
    worst, *better = [b.label.lower() for b in terms.bands if b.first <= high and b.last >= low]
    if not better:
        return f"At these odds, their result is: {worst}."
    cause = "The allies' roll" if terms.share < 100 else "A roll for the tie"
    return f"{cause} decides their result, between {worst} and {better[-1]}."


def skirmish_outcome(battle: Battle, side: Side) -> Outcome:
    winner = battle.winner
    headline = "A draw" if winner is None else "Victory" if winner == side else "Defeat"
    resigned = battle.resigned and f"The {battle.resigned} resigned."
    return Outcome(headline, resigned or _account(battle, side))


def _account(battle: Battle, side: Side) -> str:
    dead = [each.name for each in battle.troopers() if each.dead and side == HUMANS]
    return summary(battle.score(), side) + (f" Killed: {listing(dead)}." if dead else "")
