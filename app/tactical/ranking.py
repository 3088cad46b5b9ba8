"""A battle becomes a d100 by its rank among autoplay's tries at the same one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from app.common.words import signed
from app.tactical.aims import final_score
from app.tactical.brief import ALIENS, HUMANS, Brief, Side
from app.tactical.dice import Dice
from app.tactical.system import AnySystem, Score, Step
from app.tactical.troopers import Trooper

Plan = Literal["auto", "sharp", "hide", "rush"]  # "sharp" is the command line's name for the expert

COMPARISONS = 99
OBJECTIVE = 0.25
SPEED = 0.01  # for each round spared, so that one rout can be told from another


@dataclass(frozen=True)
class Result:
    """What a finished battle hands back to its campaign."""

    score: Score
    beaten: int  # of the comparisons
    tied: int
    troopers: list[Trooper]


def margin(score: Score) -> float:
    """Rounded, so that equal results tie."""
    lead = score.aliens_lost - score.humans_lost
    speed = SPEED * score.rounds_spared * ((lead > 0) - (lead < 0))
    return round(lead + OBJECTIVE * (2 * score.objective - 1) + speed, 6)


def fight(system: AnySystem, brief: Brief, seed: str, go: object, plan: Plan = "auto") -> float:
    """The margin of one whole battle. `seed` lays the field, and with `go` gives the dice."""
    state = system.set_up(brief, Dice(seed, "field"))
    for number in range(1, system.rules.rounds + 1):
        orders = {
            HUMANS: _planned(system, system.see(state, HUMANS), plan),
            ALIENS: system.autoplay(system.see(state, ALIENS), [], {}),
        }
        system.resolve(state, orders, Dice(seed, go, number))
        if system.score(state).over:
            break
    return margin(final_score(system, brief, state, number))


def _planned(system: AnySystem, view: Any, plan: Plan) -> list[Step]:
    if plan == "sharp":
        return system.expert(view)
    if plan == "auto":
        return system.autoplay(view, [], {})
    own = [token.id for token in system.picture(view, []).tokens if token.own]
    return system.autoplay(view, [], dict.fromkeys(own, plan))


def comparisons(system: AnySystem, brief: Brief, seed: str) -> list[float]:
    fresh = brief.fresh()
    return [fight(system, fresh, seed, go) for go in range(COMPARISONS)]


def standing(played: float, others: Sequence[float]) -> tuple[int, int]:
    """How many it beat, and how many it tied with."""
    return sum(each < played for each in others), others.count(played)


def blended(rank: int, roll: int, share: int) -> int:
    """A joint fight's die. The rank weighs `share` percent and a d100 the rest. Their mean would
    bunch in the middle, so its place among all pairs' means is taken, and every face is as likely.
    """
    faces, own = range(1, 101), (share * rank + (100 - share) * roll, rank, roll)
    return sum((share * r + (100 - share) * d, r, d) < own for r in faces for d in faces) // 100 + 1


def summary(score: Score, side: Side = HUMANS) -> str:
    ours = signed(margin(score) * (1 if side == HUMANS else -1) or 0) + " for the aliens" * (
        side == ALIENS
    )
    held = "taken" if score.objective else "not taken"
    return (
        f"The aliens lost {score.aliens_lost:.0%} and the humans {score.humans_lost:.0%}, "
        f"with the objective {held}: a margin of {ours}."
    )
