"""A fight's aim as its battle's objective. It is judged alike in every system, from the tokens."""

from dataclasses import replace
from typing import Any

from app.tactical.brief import ALIENS, HUMANS, Brief
from app.tactical.picture import Picture, Token
from app.tactical.system import AnySystem, Score

NEAR = 2  # hexes; on a field of zones, it is the same zone
TASKS = {
    "captive": "The humans must take one alive: end with an alien down but not dead, and a "
    "trooper standing {near}, or no alien left fighting.",
    "people": "The people are sheltering at the objective. The humans must end with a trooper "
    "standing on it, and no alien standing {near}.",
}


def final_score(system: AnySystem, brief: Brief, state: Any, rounds: int) -> Score:
    score = system.score(state)
    score = replace(score, rounds_spared=(system.rules.rounds - rounds) * score.over)
    if brief.aim not in TASKS:  # a craft is taken whole by holding it
        return score
    ours, theirs = (system.picture(system.see(state, side), []) for side in (HUMANS, ALIENS))
    aliens, troopers = [token for token in theirs.tokens if token.own], _standing(ours)
    if score.aliens_lost == 1:  # those in a panic too: nobody is left to stop the troopers
        met = bool(troopers) and (not brief.captive or any(t.state == "down" for t in aliens))
    else:
        met = (_has_captive if brief.captive else _has_shelter)(ours, troopers, aliens)
    return replace(score, objective=met)


def _standing(picture: Picture) -> list[Token]:
    return [t for t in picture.tokens if t.own and t.shape == "trooper" and t.state != "down"]


def _near(picture: Picture) -> int:
    return 0 if picture.tiles[0].name else NEAR


def _has_captive(picture: Picture, troopers: list[Token], aliens: list[Token]) -> bool:
    down = [alien for alien in aliens if alien.state == "down"]
    return any(t.hex.distance(alien.hex) <= _near(picture) for alien in down for t in troopers)


def _has_shelter(picture: Picture, troopers: list[Token], aliens: list[Token]) -> bool:
    shelter = [tile.hex for tile in picture.tiles if tile.objective]
    standing = [alien for alien in aliens if alien.state != "down"]
    threatened = any(a.hex.distance(hex) <= _near(picture) for a in standing for hex in shelter)
    return not threatened and any(trooper.hex in shelter for trooper in troopers)


def with_aim(picture: Picture, brief: Brief) -> Picture:
    if brief.aim is None or brief.aim not in TASKS:
        return picture
    task = TASKS[brief.aim].format(near=f"within {NEAR} hexes" if _near(picture) else "in its zone")
    tiles = [replace(t, objective=t.objective and brief.aim == "people") for t in picture.tiles]
    return replace(picture, tiles=tiles, notes=[task, *picture.notes[1:]])
