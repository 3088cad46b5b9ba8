"""A seat's battles: the one that is open, or else the list of them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from app.campaigns.turns.battles import battle_in, battles_of, commanding, past_battles, side_of
from app.engine.seats import ALIEN
from app.engine.state.board import BATTLES
from app.store.tables.battles import BattleRow
from app.tactical.battle import Battle
from app.tactical.brief import ALIENS
from app.web.battles.command import Command, Field, battle_actions
from app.web.battles.context import battle_context
from app.web.battles.outcome import Stakes
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.navigation import Link
from app.web.core.page import Tab, Template


@dataclass(frozen=True)
class Listed:
    title: str
    status: str
    links: list[Link]


def _replaces_orders(ctx: SeatContext) -> bool:
    return ctx.checkpoint.phase == BATTLES and ctx.role != "gm"


@contextmanager
def _lock(ctx: SeatContext, command: Command) -> Iterator[Field]:
    seat = ctx.seat.number
    with commanding(ctx.db, ctx.campaign, ctx.turn, seat, command.of or 0) as (battle, bots):
        yield Field(battle, side_of(seat), bots)


page = seat_page("battle", *ROLES, tab=Tab("Battles", "battle", 50, _replaces_orders))
page.actions |= battle_actions(_lock, only=lambda ctx: ctx.role != "gm")


@page.view
def battle(ctx: SeatContext) -> Template:
    seat = ctx.seat.number
    rows = battles_of(ctx.db, ctx.campaign, ctx.turn, seat)
    wanted = ctx.query.get("of") or (str(rows[0].country) if len(rows) == 1 else None)
    row = next((row for row in rows if str(row.country) == wanted), None)
    if row is None or ctx.role == "gm":
        return _battle_list(ctx, rows)
    stakes = Stakes(battle_in(row), row.comparisons or [])
    values = battle_context(stakes.battle, side_of(seat), row.title, ctx.query, stakes)
    return Template(
        "battles/in_campaign.html",
        link=partial(ctx.url, "battle", of=row.country),
        acting=ctx.may_act and not values["outcome"],
        hidden={"of": row.country},
        rules_url=ctx.url("rules", chapter="battles"),
        **values,
    )


def _battle_list(ctx: SeatContext, rows: Iterable[BattleRow]) -> Template:
    turn = ctx.turn if ctx.past else None
    fights = [
        Listed(row.title, _status(ctx, battle_in(row)), _ways_in(ctx, row.country, turn))
        for row in rows
    ]
    past = [
        Listed(title, f"Week {week}", _ways_in(ctx, country, then))
        for week, then, country, title in past_battles(ctx.db, ctx.checkpoint, ctx.seat.number)
    ]
    return Template("battles/list.html", fights=fights, past=past)


def _status(ctx: SeatContext, battle: Battle) -> str:
    """Only the GM is told which side is still to move."""
    if ctx.role == "gm" or battle.over:
        return battle.status
    to_move = ctx.role == "alien" and not battle.orders[ALIENS].are_in
    return f"Round {battle.round}" + (", and your move" if to_move else "")


def _ways_in(ctx: SeatContext, country: int, turn: int | None) -> list[Link]:
    if ctx.role != "gm":
        return [Link("Open it", ctx.url("battle", of=country, turn=turn))]
    return [
        Link(f"As the {side_of(seat.number)}", ctx.url("battle", seat, of=country, turn=turn))
        for seat in ctx.seats
        if seat.number in (ALIEN, country)
    ]
