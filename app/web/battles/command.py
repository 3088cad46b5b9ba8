"""One side's page of a battle, and its forms. A campaign and a skirmish share them."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any

from fastapi import HTTPException
from pydantic import BaseModel
from starlette.datastructures import FormData, QueryParams

from app.engine.refusal import Refusal
from app.tactical.battle import Battle, give, legal, retract, send, take_stance
from app.tactical.brief import HUMANS, ROUNDS, Side
from app.tactical.picture import Token
from app.tactical.ranking import margin, summary
from app.tactical.system import STANCES, Option, Stance
from app.web.battles.drawing import Drawing, initials
from app.web.choices import chosen
from app.web.copying import as_bbcode, as_markdown
from app.web.forms import read
from app.web.visits import number, text


@dataclass(frozen=True)
class Menu:
    """Options of one kind."""

    label: str
    options: list[Option]

    @property
    def on_map(self) -> bool:
        return all(option.step.place for option in self.options)

    @property
    def choices(self) -> list[tuple[str, str]]:
        return [(option.step.key, described(option)) for option in self.options]

    def likeliest(self, query: QueryParams) -> str:
        """The first that fits what was tapped on the map."""
        tapped = {query.get("at"), query.get("target")}
        steps = [option.step for option in self.options]
        return next((s for s in steps if tapped & {s.place, str(s.target)}), steps[0]).key


def menus_of(options: Iterable[Option]) -> list[Menu]:
    menus: dict[str, Menu] = {}
    for option in options:
        menus.setdefault(option.group, Menu(option.group, [])).options.append(option)
    return list(menus.values())


def described(option: Option) -> str:
    chance = "" if option.chance is None else f"{option.chance:.0%} · "
    return chance + option.words + (option.note and f" ({option.note})")


def battle_context(battle: Battle, side: Side, title: str, query: QueryParams) -> dict[str, Any]:
    """Apart from the final score, all of it comes from the side's view and its own orders."""
    system, view, orders = battle.system, battle.view(side), battle.orders[side]
    picture = system.picture(view, orders.steps)
    rest = [] if battle.over else system.autoplay(view, orders.steps, orders.stances)
    planned, own = legal(system, view, orders.steps + rest), [t for t in picture.tokens if t.own]
    figure, others = chosen(own, query, "figure"), [t for t in picture.tokens if not t.own]
    figure = figure or next(iter(own), None)
    offered = system.options(view, orders.steps, figure.id) if figure and not battle.over else []
    menus = menus_of(offered)
    mapped = [menu for menu in menus if menu.on_map]
    return {
        "title": title,
        "system": system,
        "brief": battle.brief,
        "side": side,
        "round": battle.round,
        "rounds": ROUNDS,
        "outcome": _outcome(battle, side),
        "orders": orders,
        "given": planned[: len(orders.steps)],
        "rest": planned[len(orders.steps) :],
        "own": own,
        "figure": figure,
        "enemy": chosen(others, query, "target"),
        "menus": menus,
        "tapping": min(mapped, key=lambda menu: menu.label != query.get("do"), default=None),
        "chances": _chances(offered, own),
        "drawing": Drawing(picture),
        "account": battle.told(side),
        "texts": _for_a_forum(battle, side, title) if "copy" in query else None,
        "stances": list(STANCES.items()),
        "described": described,
        "initials": initials,
    }


def _outcome(battle: Battle, side: Side) -> tuple[str, str] | None:
    if not battle.over:
        return None
    ours = margin(score := battle.score()) * (1 if side == HUMANS else -1)
    headline = "You had the better of it" if ours > 0 else "They had the better of it"
    return headline if ours else "Honours are even", summary(score)


def _chances(offered: list[Option], own: list[Token]) -> dict[int, float]:
    """The best that the chosen figure has against each enemy."""
    friends = {token.id for token in own}
    aimed = [o for o in offered if o.chance is not None and o.step.target not in friends]
    return {o.step.target: o.chance or 0 for o in sorted(aimed, key=lambda o: o.chance or 0)}


def _for_a_forum(battle: Battle, side: Side, title: str) -> dict[str, str]:
    parts = [(f"{title}: round {n}", lines) for n, lines in enumerate(battle.told(side), 1)]
    parts += [("The result", [summary(battle.score())])] if battle.over else []
    writers = {"BBCode": as_bbcode, "Markdown": as_markdown}
    return {name: "\n\n".join(write(*part) for part in parts) for name, write in writers.items()}


class Bearing(BaseModel):
    stance: Stance
    figures: list[int]


def _step(battle: Battle, side: Side, form: FormData, bots: Collection[Side]) -> None:
    given, key = battle.orders[side].steps, text(form, "step")
    if key not in [step.key for step in given[number(form, "_seen") or 0 :]]:  # a double click
        give(battle, side, [key])


def _adopt(battle: Battle, side: Side, form: FormData, bots: Collection[Side]) -> None:
    orders, view = battle.orders[side], battle.view(side)
    rest = battle.system.autoplay(view, orders.steps, orders.stances)
    own = [step for step in rest if step.figure == number(form, "figure")]
    kept = legal(battle.system, view, orders.steps + own)[len(orders.steps) :]
    give(battle, side, [option.step.key for option in kept])


def _retract(battle: Battle, side: Side, form: FormData, bots: Collection[Side]) -> None:
    if number(form, "_seen") == len(battle.orders[side].steps):  # or else the places have shifted
        retract(battle, side, number(form, "position") or 0)


def _stance(battle: Battle, side: Side, form: FormData, bots: Collection[Side]) -> None:
    bearing = read(Bearing, form)
    take_stance(battle, side, bearing.figures, bearing.stance)


ACTIONS: dict[str, Callable[[Battle, Side, FormData, Collection[Side]], None]] = {
    "step": _step,
    "adopt": _adopt,
    "retract": _retract,
    "stance": _stance,
    "send": lambda battle, side, form, bots: send(battle, side, bots),
    "hand-over": lambda battle, side, form, bots: send(battle, side, bots, hand_over=True),
    "take-back": lambda battle, side, form, bots: give(battle, side, []),
}


def obey(battle: Battle, side: Side, form: FormData, bots: Collection[Side]) -> None:
    if (action := ACTIONS.get(text(form, "_act"))) is None:
        raise HTTPException(404)
    if number(form, "_round") != battle.round:
        raise Refusal("That round had already been played. This is how things stand now.")
    action(battle, side, form, bots)
