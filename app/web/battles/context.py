"""What one side's page of a battle shows."""

from dataclasses import replace
from typing import Any

from starlette.datastructures import QueryParams

from app.tactical.battle import Battle, unordered
from app.tactical.brief import HUMANS, Side
from app.tactical.picture import Picture, Token
from app.tactical.ranking import summary
from app.tactical.system import STANCES, Option, legal
from app.web.battles.drawing import Drawing, initials
from app.web.battles.menus import Menu, described, menus_of
from app.web.battles.outcome import Outcome, Stakes, skirmish_outcome
from app.web.battles.round_plan import RoundPlan
from app.web.map.selection import chosen
from app.web.seat.forum import as_bbcode, as_markdown


def battle_context(
    battle: Battle, side: Side, title: str, query: QueryParams, stakes: Stakes | None = None
) -> dict[str, Any]:
    """Apart from the final score, all of it comes from the side's view and its own orders."""
    system, view, orders = battle.system, battle.view(side), battle.orders[side]
    picture = _without_the_dead(battle, side, battle.picture(view, orders.steps))
    rest = [] if battle.over else unordered(system, view, orders)
    planned, own = legal(system, view, orders.steps + rest), [t for t in picture.tokens if t.own]
    planned = _last_chances(planned)
    figure, others = chosen(own, query, "figure"), [t for t in picture.tokens if not t.own]
    figure = figure or next(iter(own), None)
    offered = system.options(view, orders.steps, figure.id) if figure and not battle.over else []
    menus = menus_of(offered)
    bystanders = ("civilian", "ally") if side == HUMANS else ()
    mapped = [menu for menu in menus if menu.on_map]
    return {
        "title": title,
        "system": system,
        "brief": battle.brief,
        "side": side,
        "round": battle.round,
        "outcome": _outcome(battle, side, stakes),
        "stakes": stakes,
        "terms": battle.terms,
        "orders": orders,
        "plan": RoundPlan(orders, own, planned[: len(orders.steps)], planned[len(orders.steps) :]),
        "own": own,
        "figure": figure,
        "enemy": chosen(others, query, "target"),
        "menus": menus,
        "tapping": min(mapped, key=lambda menu: menu.label != query.get("do"), default=None),
        "chances": _chances(menus, [each for each in others if each.shape not in bystanders]),
        "drawing": Drawing(picture),
        "account": battle.told(side),
        "headlines": battle.headlines(side),
        "texts": _for_a_forum(battle, side, title) if "copy" in query else None,
        "stances": list(STANCES.items()),
        "described": described,
        "initials": initials,
    }


def _last_chances(planned: list[Option]) -> list[Option]:
    """A later step can change an earlier one's chance, so only a figure's last keeps its own."""
    last = {option.step.figure: option for option in planned}
    return [o if o is last[o.step.figure] else replace(o, chance=None) for o in planned]


def _outcome(battle: Battle, side: Side, stakes: Stakes | None) -> Outcome | None:
    if not battle.over:
        return None
    return stakes.outcome(side) if stakes else skirmish_outcome(battle, side)


def _without_the_dead(battle: Battle, side: Side, picture: Picture) -> Picture:
    """One who was still dying as the battle ended has since died, or been saved."""
    if not battle.over or side != HUMANS:
        return picture
    dead = {number for number, trooper in enumerate(battle.troopers(), 1) if trooper.dead}
    tokens = [token for token in picture.tokens if token.id not in dead]
    saved = [
        replace(t, status="Carried home") if t.own and t.state == "down" else t for t in tokens
    ]
    return replace(picture, tokens=saved)


def _chances(menus: list[Menu], enemies: list[Token]) -> dict[int, float | None]:
    """The chosen figure's best against each enemy, from the first menu that has one."""
    aimed = [(enemy.id, menu.at(enemy.id)) for menu in reversed(menus) for enemy in enemies]
    return {id: menu.best for id, menu in aimed if menu and menu.best is not None}


def _for_a_forum(battle: Battle, side: Side, title: str) -> dict[str, str]:
    parts = [(f"{title}: round {n}", lines) for n, lines in enumerate(battle.told(side), 1)]
    parts += [("The result", [summary(battle.score(), side)])] if battle.over else []
    writers = {"BBCode": as_bbcode, "Markdown": as_markdown}
    return {name: "\n\n".join(write(*part) for part in parts) for name, write in writers.items()}
