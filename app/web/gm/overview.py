"""The hidden view of everything."""

from app.campaigns.seats.seats import holders
from app.engine.desk import country_desk
from app.engine.seats import GM
from app.engine.state.world import World
from app.store.checkpoints import head
from app.store.history import played_phases
from app.store.reports import load_news, load_rolls
from app.store.sheets import load_sheets
from app.store.worlds import load_world
from app.web.core.access import SeatContext, seat_page
from app.web.core.page import Tab, Template
from app.web.gm.overview_rows import SeatRow, seat_row, sightings
from app.web.map.overlay import lay_over, true_chart
from app.web.map.selection import chosen
from app.web.seat.reports import archive
from app.web.seat.sitters import player_of

overview_page = seat_page("overview", "gm", tab=Tab("Overview", "map", 10))
record_page = seat_page("record", "gm", tab=Tab("Record", "reports", 50))


@overview_page.view
def overview(ctx: SeatContext) -> Template:
    db, campaign, now = ctx.db, ctx.campaign, ctx.checkpoint
    world, seats = load_world(db, campaign, now), {seat.number: seat for seat in ctx.seats}
    chart = true_chart(world, lambda country: ctx.url(seat=seats[country]))
    if watcher := chosen(world.nations, ctx.query, "sees"):
        lay_over(chart, country_desk(world.rules, world.board, watcher))
    phases, rows = played_phases(db, head(db, campaign)), _seat_rows(ctx, world)
    awaited = any(row.readiness.awaited for row in rows)
    return Template(
        "gm/overview.html",
        world=world,
        chart=chart,
        watcher=watcher,
        earlier=[each for each in phases if each.id < now.id and each.turn != now.turn][-1:],
        later=[each for each in phases if each.id > now.id][:1],
        rows=rows,
        in_turmoil=[row.seat.name for row in rows if row.readiness.turmoil],
        may_skip_preview=not (campaign.sandbox or campaign.paused or awaited),
        sightings=sightings(world),
        news=load_news(db, now, ctx.seat.number),
    )


def _seat_rows(ctx: SeatContext, world: World) -> list[SeatRow]:
    sheets, people = load_sheets(ctx.db, ctx.campaign, ctx.turn), holders(ctx.db, ctx.campaign)
    seats = [seat for seat in ctx.seats if seat.number != GM]
    return [
        seat_row(world, ctx.campaign, s, sheets.get(s.number), player_of(s, people)) for s in seats
    ]


@record_page.view
def record(ctx: SeatContext) -> Template:
    found = archive(ctx, weeks=2)
    rolls = {week: load_rolls(ctx.db, ctx.campaign, week) for week, _ in found["by_week"]}
    return Template("gm/record.html", rolls=rolls, **found)
