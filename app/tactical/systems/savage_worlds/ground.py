"""Autoplay's choice of where to stand."""

from dataclasses import dataclass

from app.common.hexes import Hex
from app.tactical.aims import NEAR
from app.tactical.brief import HUMANS
from app.tactical.systems.savage_worlds.planning import destinations, may_run
from app.tactical.systems.savage_worlds.state import FIGHTERS, Figure
from app.tactical.systems.savage_worlds.turn import Turn
from app.tactical.systems.savage_worlds.view import View

# About what a shot is worth, by its penalty for range and cover.
WORTH = [1.0, 0.8, 0.62, 0.47, 0.36, 0.28, 0.21, 0.16, 0.12]
USUAL_RANGES = [6, 12, 24]
NEAREST = 5  # enemies that are reckoned with


@dataclass(frozen=True)
class Taste:
    """What a place is worth."""

    shot: float  # for its best shot
    danger: float  # against each enemy's shot at it
    cover: float  # for each point
    pull: float  # against each hex from the objective
    late: float  # is added to the pull in the last two rounds
    looks: int = 10  # how many of the likeliest places are weighed in full


def best_place(view: View, turn: Turn, taste: Taste, claimed: set[Hex]) -> tuple[Hex, int]:
    """With how many hexes away it is."""
    figure, crouched = turn.figure, view.rules.postures["crouched"]
    far = view.field.walks(view.state.objective)
    pull = taste.pull + taste.late * (view.state.round >= view.rules.rounds - 1)
    spans = destinations(view, turn, turn.reach())
    shelters = {hex: view.shelter(hex) or crouched for hex in (figure.hex, *spans)}
    plain = {
        hex: taste.cover * shelter - pull * (far[hex] if far[hex] > 1 else 0)
        for hex, shelter in shelters.items()
        if hex not in claimed or hex == figure.hex
    }
    likely = [figure.hex, *sorted(plain, key=plain.__getitem__, reverse=True)[: taste.looks]]
    foes = [each for each in view.foes(figure) if not each.height]
    foes.sort(key=lambda each: figure.hex.distance(each.hex))
    threats = [(each, view.cover(each), _ranges(view, each)) for each in foes[:NEAREST]]
    ranges, gun = _ranges(view, figure), view.gun(figure)
    unsteady = 0.6 if gun and "Snapfire" in gun.keywords else 1  # what moving leaves of its shot

    def merit(hex: Hex) -> float:
        shot, danger = 0.0, 0.0
        for foe, their_cover, theirs in threats:
            span = hex.distance(foe.hex)
            if span == 1:
                danger += 1
            elif view.field.clear(hex, foe.hex):
                if span <= figure.sight and span <= ranges[2]:
                    shot = max(shot, _worth(span, ranges, their_cover))
                danger += _worth(span, theirs, shelters[hex])
        shot *= 1 if hex == figure.hex else unsteady
        return plain[hex] + taste.shot * shot - taste.danger * danger

    best = max(likely, key=merit)
    return best, spans.get(best, 0)


def _worth(span: int, ranges: list[int], cover: int) -> float:
    penalty = 2 * (span > ranges[0]) + 2 * (span > ranges[1]) + cover
    return WORTH[min(penalty, len(WORTH) - 1)]


def _ranges(view: View, figure: Figure) -> list[int]:
    weapon = view.weapon(figure)
    return weapon.ranges if weapon and weapon.ranges else USUAL_RANGES


def towards(view: View, turn: Turn, goal: Hex, hexes: int, claimed: set[Hex]) -> tuple[Hex, int]:
    here, far = turn.figure.hex, view.field.walks(goal)
    spans = destinations(view, turn, hexes)
    best = min((here, *(hex for hex in spans if hex not in claimed)), key=far.__getitem__)
    return best, spans.get(best, 0)


def last_dash(view: View, turn: Turn, stroll: Hex, claimed: set[Hex]) -> tuple[Hex, int] | None:
    """A run for the objective in the last round, if a walk falls short and a run does not."""
    late = view.state.round == view.rules.rounds and turn.figure.kind in FIGHTERS
    if not (late and may_run(turn)) or view.on_objective(stroll):
        return None
    hex, hexes = towards(view, turn, view.state.objective, turn.reach(True), claimed)
    return (hex, hexes) if view.on_objective(hex) else None


def to_captive(view: View, turn: Turn, claimed: set[Hex]) -> tuple[Hex, int] | None:
    """In the last round, a move to an alien that is down, and that no friend is going to."""
    figure = turn.figure
    if not view.wants_captive or view.state.round < view.rules.rounds or figure.kind != "trooper":
        return None
    fallen = [each.hex for each in view.captives()]
    for goal in sorted(fallen, key=figure.hex.distance):
        if any(goal.distance(hex) <= NEAR for hex in claimed):
            continue
        for hexes in (0, turn.reach(), turn.reach(may_run(turn))):
            going = towards(view, turn, goal, hexes, claimed)
            if goal.distance(going[0]) <= NEAR:
                return going
    return None


def home(view: View) -> Hex:
    """The middle of the side's own edge."""
    rows = view.state.rows
    return Hex.at(len(rows[0]) // 2, len(rows) - 1 if view.side == HUMANS else 0)
