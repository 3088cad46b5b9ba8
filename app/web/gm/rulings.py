"""The GM's rulings: on a country, on the aliens, and on the campaign itself."""

from pydantic import BaseModel

from app.campaigns.turns import pause as pausing
from app.campaigns.turns import rollback
from app.campaigns.turns.amend import amend_campaign
from app.engine.acts import Ruling
from app.engine.desk import country_desk
from app.engine.rules.leverage import GrantLeverage, VetoLeverage
from app.engine.rulings import aliens, cards, countries, fate
from app.engine.seats import ALIEN
from app.engine.state.world import World
from app.store.history import played_phases
from app.store.reports import load_rulings
from app.store.worlds import load_world
from app.web.core.access import SeatContext, seat_page
from app.web.core.navigation import Link
from app.web.core.page import Action, Tab, Template
from app.web.core.request import Redirect
from app.web.gm.ruling_menus import alien_menus, country_menus
from app.web.map.selection import chosen

page = seat_page("rulings", "gm", private=True, tab=Tab("Rulings", "council", 40))

RULINGS: dict[str, type[Ruling]] = {
    "figures": countries.AdjustFigures,
    "give": countries.GiveThings,
    "mend": countries.MendThing,
    "science": countries.GiveScience,
    "drops": countries.PickDrops,
    "grant": GrantLeverage,
    "veto": VetoLeverage,
    "captive": countries.GrantCaptive,
    "evolve": aliens.GrantEvolution,
    "ap": aliens.AdjustAp,
    "launch": aliens.AddCraft,
    "remove": aliens.RemoveCraft,
    "card": cards.DealCard,
    "end": fate.EndWar,
}


class Rollback(BaseModel):
    to: int  # a turn
    fresh_dice: bool = False
    reason: str = ""


class Pause(BaseModel):
    paused: bool
    reason: str = ""


@page.view
def rulings(ctx: SeatContext) -> Template:
    if ctx.past:
        raise Redirect(ctx.url("rulings", turn=None))
    world = load_world(ctx.db, ctx.campaign, ctx.checkpoint)
    subject = None if ctx.over else ctx.query.get("country")
    shared = {"subjects": _subjects(ctx, world), "rulings": load_rulings(ctx.db, ctx.campaign)}
    if subject == str(ALIEN):
        menus = alien_menus(world)
        return Template("gm/rule_aliens.html", ap=world.hive.whole_ap, menus=menus, **shared)
    if subject and (nation := chosen(world.living, ctx.query, "country")):
        desk = country_desk(world.rules, world.board, nation)
        return Template("gm/rule_country.html", menus=country_menus(desk), **shared)
    played = played_phases(ctx.db, ctx.checkpoint)
    phases = [(each.turn, f"Week {each.week}, {each.phase.title()}") for each in reversed(played)]
    return Template("gm/rule_campaign.html", phases=phases, **shared)


def _subjects(ctx: SeatContext, world: World) -> list[Link]:
    seats = {ALIEN: "The aliens"} | {country.id: country.name for country in world.board.living}
    links = [
        Link(name, ctx.url("rulings", country=seat), current=ctx.query.get("country") == str(seat))
        for seat, name in seats.items()
    ]
    on_a_seat = any(link.current for link in links)
    return [Link("The campaign", ctx.url("rulings"), current=not on_a_seat), *links]


def _rule(ctx: SeatContext, ruling: Ruling) -> None:
    amend_campaign(ctx.db, ctx.campaign, ctx.turn, ruling)


page.actions |= {name: Action(_rule, ruling, notice="ruled") for name, ruling in RULINGS.items()}


# By the checkpoint, so that it undoes no ruling that the GM had not seen.
@page.action(Rollback, notice="ruled", version=lambda ctx, _: ctx.checkpoint.id)
def roll_back(ctx: SeatContext, form: Rollback) -> str:
    rollback.roll_back(ctx.db, ctx.campaign, ctx.turn, form.to, form.fresh_dice, form.reason)
    return ctx.url()


@page.action(Pause, any_phase=True, notice="ruled")
def pause(ctx: SeatContext, form: Pause) -> None:
    pausing.pause(ctx.db, ctx.campaign, form.paused, form.reason)
