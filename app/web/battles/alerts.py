"""What a battle needs of a seat, for its first page."""

from collections.abc import Iterator
from typing import Any

from app.campaigns.turns.battles import battle_in, battles_of, side_of
from app.engine.desk import Desk
from app.engine.rules.battles import PlayOut
from app.web.core.desk import Alert, DeskContext


def open_battles(ctx: DeskContext[Any]) -> Iterator[Alert]:
    seat = ctx.seat.number
    for row in battles_of(ctx.db, ctx.campaign, ctx.checkpoint.turn, seat):
        battle, url = battle_in(row), ctx.url("battle", of=row.country)
        orders = battle.orders[side_of(seat)]
        if battle.over or orders.are_in:
            state = "is over" if battle.over else "waits for the enemy"
            yield Alert(f"The battle {state}: {row.title}.", "See it", url)
        else:
            yield Alert(f"Round {battle.round}: {row.title}.", "Give orders", url, True)


def chance_to_command(ctx: DeskContext[Desk]) -> Iterator[Alert]:
    nation = ctx.desk.nation
    if ctx.desk.board.tactics and not nation.playing_out:
        if not ctx.why_not(PlayOut()):
            url = ctx.url("council") + "#ship"
            yield Alert("You may lead the attack in orbit yourself.", "Take command", url)
        sent = [each.contact for each in nation.operations if each.contact]
        for contact in [each for each in sent if not ctx.why_not(PlayOut(contact=each))][:1]:
            url = ctx.url(contact=contact) + "#panel"
            yield Alert("You may play one of this week's fights out.", "Take command", url)
