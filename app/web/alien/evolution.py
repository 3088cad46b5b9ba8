"""How the hive grows, what the fleet asks of it, and how it will defend the mothership."""

from collections.abc import Iterator

from app.engine.desk import AlienDesk
from app.engine.procedures.counter_moves import next_counter_move
from app.engine.rules.evolution import Evolve, by_instinct
from app.engine.rules.goals import month_begins, pursuits
from app.engine.state.board import ORDERS
from app.web.core.desk import Alert, DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.page import Tab, Template
from app.web.seat.trees import evolution_tree

page = desk_page("evolution", "alien", tab=Tab("Growth", "work", 15))


@page.view
def evolution(ctx: DeskContext[AlienDesk]) -> Template:
    desk, buds = ctx.desk, ctx.desk.catalogue.buds
    ordering, moves = ctx.open and desk.board.phase == ORDERS, desk.catalogue.counter_moves
    return Template(
        "alien/evolution.html",
        ordering=ordering,
        ripe={key: bud for key, bud in buds.items() if not bud.waits_for},
        roots=evolution_tree(desk),
        instinct=buds.get(by_instinct(desk) or ""),
        instinct_week=max(desk.week, desk.hive.grew_week + desk.catalogue.instinct) + 1,
        pursuits=pursuits(desk),
        may_choose=ordering and month_begins(desk),
        moves={key: move for key, move in moves.items() if key not in desk.hive.countered},
        full_fed=desk.catalogue.feeding.landings * len(desk.board.countries),
        next_move=next_counter_move(desk),
    )


def choices(ctx: DeskContext[AlienDesk]) -> Iterator[Alert]:
    desk, url = ctx.desk, ctx.url("evolution")
    if desk.hive.goals and month_begins(desk):
        text = f"This month's goal is {pursuits(desk)[0].goal.label}."
        yield Alert(text, "See the choice", url + "#goal")
    if any(not ctx.why_not(Evolve(evolution=key)) for key in desk.catalogue.buds):
        yield Alert("The hive could evolve.", "Choose how", url + "#evolve")
    threatened = any(country.pledged_since for country in desk.board.living)
    if threatened and next_counter_move(desk) and not desk.hive.counter_move:
        yield Alert("They are coming for the mothership.", "Prepare", url + "#ship", True)
