"""A fight's aim as its battle's objective. It is judged alike in every system, from the tokens."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from app.tactical.brief import ALIENS, HUMANS, Brief
from app.tactical.picture import Picture, Token
from app.tactical.system import AnySystem, Score, Stance, Step

NEAR = 2  # hexes; on a field of zones, it is the same zone
TASKS = {
    "captive": "The humans must take one alive: end with an alien down but not dead, and a "
    "trooper standing {near}, or no alien left standing.",
    "people": "The people are sheltering at the objective. The humans must end with a trooper "
    "standing on it, and no alien standing {near}.",
}


def final_score(system: AnySystem, brief: Brief, state: Any, rounds: int) -> Score:
    score = system.score(state)
    score = replace(score, rounds_spared=(system.rules.rounds - rounds) * score.over)
    if brief.aim not in TASKS:  # a craft is taken whole by holding it
        return score
    ours, theirs = (system.picture(system.see(state, side), []) for side in (HUMANS, ALIENS))
    aliens = [token for token in theirs.tokens if token.own]
    met = _has_captive if brief.aim == "captive" else _has_shelter
    return replace(score, objective=met(ours, _standing(ours), aliens))


def _standing(picture: Picture) -> list[Token]:
    return [t for t in picture.tokens if t.own and t.shape == "trooper" and t.state != "down"]


def _near(picture: Picture) -> int:
    return 0 if picture.tiles[0].name else NEAR


def _has_captive(picture: Picture, troopers: list[Token], aliens: list[Token]) -> bool:
    down = [alien for alien in aliens if alien.state == "down"]
    return any(
        len(down) == len(aliens) or trooper.hex.distance(alien.hex) <= _near(picture)
        for alien in down
        for trooper in troopers
    )


def _has_shelter(picture: Picture, troopers: list[Token], aliens: list[Token]) -> bool:
    shelter = [tile.hex for tile in picture.tiles if tile.objective]
    standing = [alien for alien in aliens if alien.state != "down"]
    threatened = any(a.hex.distance(hex) <= _near(picture) for a in standing for hex in shelter)
    return not threatened and any(t.hex in shelter or not standing for t in troopers)


def time_to_grasp(system: AnySystem, brief: Brief, round: int) -> bool:
    return brief.aim == "captive" and round == system.rules.rounds


def grasp(
    system: AnySystem, view: Any, given: Sequence[Step], stances: Mapping[int, Stance]
) -> list[Step]:
    """A move to a fallen alien by a trooper who has no orders, unless one stands near it."""
    picture, busy = system.picture(view, given), {step.figure for step in given}
    fallen = [t.hex for t in picture.tokens if t.shape == "alien" and t.state == "down"]
    beside = {hex for each in fallen for hex in each.within(_near(picture))}
    troopers = _standing(picture)
    if not fallen or any(trooper.hex in beside for trooper in troopers):
        return []
    free = [t.id for t in troopers if t.id not in busy and stances.get(t.id, "auto") == "auto"]
    options = (option for id in free for option in system.options(view, given, id))
    return [*islice((o.step for o in options if o.moves and o.step.place in beside), 1)]


def with_aim(picture: Picture, brief: Brief) -> Picture:
    if brief.aim is None or brief.aim not in TASKS:
        return picture
    task = TASKS[brief.aim].format(near=f"within {NEAR} hexes" if _near(picture) else "in its zone")
    tiles = [replace(t, objective=t.objective and brief.aim == "people") for t in picture.tiles]
    return replace(picture, tiles=tiles, notes=[task, *picture.notes[1:]])
