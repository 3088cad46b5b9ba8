"""A country's troopers: who serves, who has died, and what can be done about their gear."""

from fastapi import HTTPException

from app.engine.desk import Desk
from app.engine.procedures.rosters import roster_of, system_of
from app.engine.state.board import BATTLES
from app.tactical.troopers import RANKS
from app.web.battles.menus import menus_of
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.page import Template
from app.web.map.selection import chosen

page = desk_page("troopers", "country")


@page.view
def troopers(ctx: DeskContext[Desk]) -> Template:
    desk = ctx.desk
    if not desk.board.tactics:
        raise HTTPException(404)
    system, squads = system_of(desk), [each for each in desk.nation.squads if each.delivered]
    squad = chosen(squads, ctx.query, "squad") or next(iter(squads), None)
    may_refit = ctx.open and desk.board.phase != BATTLES
    roster = roster_of(desk, squad) if squad else None
    free = squad and squad.ready and not squad.operation
    refits = system.refits(roster) if roster and free and may_refit else []
    return Template(
        "battles/troopers.html",
        system=system,
        squads=squads,
        squad=squad,
        roster=roster,
        menus=lambda trooper: menus_of(o for o in refits if o.step.figure == trooper.id),
        ranks=RANKS,
    )
