"""A country's bases and all that is in them."""

from functools import partial

from app.engine.desk import Desk
from app.engine.procedures.people import leader_of
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.page import Tab, Template
from app.web.country.base_view import BaseView
from app.web.country.blurbs import blurb
from app.web.country.cutaway import rooms_of
from app.web.map.selection import chosen

page = desk_page("forces", "country", tab=Tab("Forces", "forces", 20))


@page.view
def forces(ctx: DeskContext[Desk]) -> Template:
    bases = ctx.desk.nation.bases
    base = chosen(bases, ctx.query, "base") or next(iter(bases), None)
    here = BaseView(ctx, base) if base else None
    return Template(
        "country/forces.html",
        base=base,
        here=here,
        rooms=rooms_of(ctx.desk, base) if base else [],
        url=partial(ctx.url, "forces", base=base.id if base and base is not bases[0] else None),
        blurb=partial(blurb, ctx.desk),
        leader=partial(leader_of, ctx.desk.nation),
    )
