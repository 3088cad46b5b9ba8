"""A country's dead."""

from app.engine.desk import Desk
from app.engine.procedures.people import the_fallen
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.page import Template

page = desk_page("memorial", "country")


@page.view
def memorial(ctx: DeskContext[Desk]) -> Template:
    return Template("country/memorial.html", fallen=the_fallen(ctx.desk.nation))
