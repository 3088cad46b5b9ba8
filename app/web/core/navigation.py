"""What the layout puts around a page: its tabs, its banner and a confirmation."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from app.campaigns.messages.unread import unread
from app.engine.seats import GM
from app.engine.state.board import BATTLES, LOBBY, ORDERS, OVER, REACTIONS, is_night
from app.store.desks import shared_board
from app.web.core.access import SeatAccess, SeatContext
from app.web.core.desk import DeskContext
from app.web.core.page import PAGES, Page, Tab
from app.web.core.request import RequestContext

NOTICES = {
    "saved": "Saved.",
    "inherited": (
        "This seat already has a sheet for this phase. It will be played unless you change it."
    ),
    "ruled": "The ruling is made, and on record.",
    "suggested": "They are on your sheet.",
    "part-suggested": "Some needed an order that you left out, so they were left out too.",
    "forwarded": "The sighting is sent.",
    "extended": "The deadline is extended, and everyone is told.",
    "handed-over": "The seat is handed over.",
    "invited": "The new link is ready. Any older link to that seat has stopped working.",
    "answered": "The player has your answer.",
    "revoked": "The token is revoked.",
    "address": "Saved. A new address gets a mail with a link to confirm it.",
    "mail-stopped": "Mail is stopped.",
    "reset-mailed": "If that name has a confirmed address, a link is on its way there.",
    "push-on": "This device will get notices.",
    "done": "That is done. Sign in with the password that you have just given.",
    "deleted": "The war is deleted.",
    "announced": "That is done, and everyone is told.",
    "proposed": "The players are asked. It is done as soon as they consent.",
    "withdrawn": "The link has stopped working.",
    "filed": "It will be in next week's paper.",
    "dealt": "Done. They have been told.",
    "left": "You have left the war.",
    "back": "The seat is yours again.",
    "erased": "Your account is deleted.",
    "password": "Your password is changed, and your other browsers are signed out.",
    "reset": (
        "Your password is set. Your other browsers are signed out, and any calendar feed or "
        "API token that you had has stopped working. Make new ones, and check your notices, below."
    ),
}
PHONE_TABS = 8  # any more are left to the menu
ENDINGS = {"humans": "Humanity has won.", "aliens": "The aliens have won."}


class Link(NamedTuple):
    label: str
    url: str
    icon: str = ""
    current: bool = False
    unread: int = 0

    @property
    def badge(self) -> str:
        return str(self.unread) if self.unread < 100 else "99+"


@dataclass(frozen=True)
class MenuSection:
    heading: str
    links: list[Link]


@dataclass(frozen=True)
class Banner:
    text: str
    link: Link | None = None


def notice(ctx: RequestContext) -> str | None:
    return NOTICES.get(ctx.query.get("notice", ""))


def tabs(ctx: SeatContext, current: Page[Any]) -> list[Link]:
    counts = unread(ctx.db, ctx.campaign, ctx.seat.number) if ctx.own or ctx.is_gm else (0, 0)
    badges = dict(zip(("reports", "talk"), counts, strict=True))
    return [
        Link(tab.label, ctx.url(name), tab.icon, page is current, badges.get(name, 0))
        for tab, name, page in _tabbed(ctx.role)
        if page.context.opens_to(ctx) and tab.shown(ctx)
    ]


@cache
def _tabbed(role: str) -> list[tuple[Tab, str, Any]]:
    """Each page that has a tab for such a seat, with its name, from left to right."""
    found = [
        (page.tab, page.path.rpartition("/")[2], page)
        for page in PAGES
        if page.tab and isinstance(page.context, SeatAccess) and role in page.context.roles
    ]
    return sorted(found, key=lambda each: each[0].position)


def banner(ctx: SeatContext) -> Banner | None:
    """Why the page cannot be acted on as usual."""
    now = ctx.checkpoint
    if ctx.past:
        undone = " before it was rolled back" if now.undone else ""
        text = f"This is week {now.week}, {now.phase.title()}, as it stood{undone}."
        return Banner(text, Link("Back to the present", ctx.url(turn=None)))
    if ctx.deputy and not ctx.over:
        return Banner(f"You are the deputy of {ctx.seat.name}. {_barred(ctx) or ''}")
    if not (ctx.own or ctx.deputy):
        watching = f"{ctx.seat.name}: you are seeing this seat's pages, and cannot change them."
        writing = f"You are writing this phase's sheet for {ctx.seat.name}."
        home = Link("Back to your own pages", ctx.url(seat=ctx.homes[0]))
        return Banner(writing if ctx.standing_in else watching, home)
    if ctx.over and not ctx.request.url.path.endswith("/chronicle"):
        ending = ENDINGS.get(now.winner or "", "Nobody has won.")
        return Banner(
            f"The war is over. {ending}", Link("Read the chronicle", ctx.url("chronicle"))
        )
    if not ctx.over and (barred := _barred(ctx)):
        return Banner(barred, _part_for_the_fallen(ctx))
    return None


def _barred(ctx: SeatContext) -> str | None:
    return ctx.barred if isinstance(ctx, DeskContext) else None


def _part_for_the_fallen(ctx: SeatContext) -> Link | None:
    if is_living(ctx):
        return None
    if ctx.solo:
        return Link("Skip to the end", ctx.url("hosting"))
    if helped := ctx.homes[len(ctx.held) :]:
        return Link(f"Go to the desk of {helped[0].name}", ctx.url(seat=helped[0]))
    return Link("Ask a friend to take you on as deputy", ctx.url("talk"))


def is_living(ctx: SeatContext) -> bool:
    board = shared_board(ctx.db, ctx.campaign, ctx.checkpoint)
    return ctx.role != "country" or not board.country(ctx.seat.number).fallen


def has_sheet_bar(ctx: SeatContext) -> bool:
    return isinstance(ctx, DeskContext) and ctx.may_act and is_living(ctx)


def has_advance_button(ctx: SeatContext) -> bool:
    return (
        ctx.self_paced
        and not (ctx.deputy or ctx.over or ctx.past)
        and ctx.checkpoint.phase != LOBBY
    )


def next_phase(ctx: SeatContext) -> str:
    """Where an advance leads. A solo war passes over phases that ask nothing of its player."""
    now = ctx.checkpoint
    if now.phase == ORDERS and not now.one_deadline and not (ctx.solo and ctx.role == "alien"):
        return REACTIONS.title()
    if now.phase != BATTLES and now.tactics and not ctx.solo:
        return BATTLES.title()
    return f"week {now.week + 1}"


def stage(ctx: SeatContext) -> str | None:
    """The header's words for a campaign that is in no week."""
    return {OVER: "The war is over", LOBBY: "The lobby"}.get(ctx.checkpoint.phase)


def daylight(ctx: SeatContext) -> str:
    return "Night" if is_night(ctx.checkpoint.week) else "Day"


def menu(ctx: SeatContext) -> list[MenuSection]:
    """The header's, above the account's own part."""
    campaign = MenuSection("This campaign", _campaign_links(ctx))
    open_to = ctx.seats if ctx.is_gm or ctx.over else ctx.homes
    if len(open_to) < 2:
        return [campaign]
    heading = "Take another seat" if ctx.campaign.sandbox else "See a seat's pages"
    seats = [Link(seat.name, ctx.url(seat=seat), current=seat is ctx.seat) for seat in open_to]
    return [MenuSection(heading, seats), campaign]


def _campaign_links(ctx: SeatContext) -> list[Link]:
    trust = ctx.url("trust", turn=None)
    links = [] if ctx.campaign.sandbox else table_links(ctx)
    links += [Link("The rules", ctx.url("rules")), Link("Dice and downloads", trust)]
    if ctx.checkpoint.tactics and ctx.checkpoint.phase != LOBBY:
        links.append(Link("Battles", ctx.url("battle")))
    if ctx.solo and ctx.own and not (ctx.over or ctx.in_lobby):
        links.append(Link("Give up", f"{trust}#surrender"))
    return links


def table_links(ctx: SeatContext) -> list[Link]:
    """To the viewer's own pages about the people at the table."""
    home, names = ctx.seat if ctx.deputy else ctx.homes[0], {"table": "The table"}
    if home in ctx.held and (home.host or home.number == GM):
        names |= {"seats": "Seats", "schedule": "Deadlines"}
        names["hosting"] = "Pause, end or delete" if home.host else "Delete"
    here = ctx.request.url.path.rpartition("/")[2]
    return [
        Link(label, ctx.url(name, home, turn=None), current=name == here)
        for name, label in names.items()
    ]
