"""The dilemmas that wait on a seat's first page."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from app.engine.procedures.cards import consequences
from app.engine.rules.dilemmas import Decide, held_dilemmas
from app.engine.state.dealings import Dilemma, Option
from app.web.core.desk import DeskContext


@dataclass(frozen=True)
class Way:
    option: Option
    effects: list[tuple[str, bool]]
    why_not: str | None


def waiting(ctx: DeskContext[Any]) -> list[tuple[Dilemma, list[Way]]]:
    """One that is decided stays until the week ends, with only the way that was taken."""
    return ctx.cached("dilemmas", ctx.author, caller=partial(_waiting, ctx))


def _waiting(ctx: DeskContext[Any]) -> list[tuple[Dilemma, list[Way]]]:
    return [
        (each, [_way(ctx, each, o) for o in each.options if each.chosen in (None, o.key)])
        for each in held_dilemmas(ctx.desk)
    ]


def _way(ctx: DeskContext[Any], dilemma: Dilemma, option: Option) -> Way:
    why_not = ctx.why_not(Decide(dilemma=dilemma.id, choice=option.key))
    return Way(option, consequences(ctx.desk.board, dilemma, option), why_not)
