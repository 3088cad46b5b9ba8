"""Every country's secrets."""

from dataclasses import dataclass

from app.common.words import listing
from app.engine.desk import Desk, country_desk
from app.engine.formulas.money import upkeep
from app.engine.state.nation import Nation, at
from app.engine.state.world import World
from app.store.worlds import load_world
from app.web.core.access import SeatContext, seat_page
from app.web.core.page import Tab, Template

page = seat_page("secrets", "gm", tab=Tab("Secrets", "eye", 30))

DISLOYALTIES = {
    "offered": "Has offered to change sides",
    "sympathizer": "Sympathizer",
    "reclaimed": "Turned back by a witch hunt",
}


@dataclass(frozen=True)
class CountrySecrets:
    desk: Desk
    url: str  # of its own pages
    upkeep: float
    disloyalty: str | None
    research: list[tuple[str, str]]  # each topic, and how far it has got
    bases: list[tuple[str, str]]  # each, and what it holds


@page.view
def secrets(ctx: SeatContext) -> Template:
    world = load_world(ctx.db, ctx.campaign, ctx.checkpoint)
    urls = {seat.number: ctx.url(seat=seat) for seat in ctx.seats}
    countries = [_secrets_of(world, nation, urls[nation.id]) for nation in world.nations]
    return Template("gm/secrets.html", countries=countries)


def _secrets_of(world: World, nation: Nation, url: str) -> CountrySecrets:
    desk = country_desk(world.rules, world.board, nation)
    disloyalty = DISLOYALTIES.get(nation.allegiance)
    return CountrySecrets(
        desk, url, upkeep(desk), disloyalty, _research(world, desk), _bases(world, desk)
    )


def _research(world: World, desk: Desk) -> list[tuple[str, str]]:
    costs = {cost.topic: cost.points for cost in world.secrets.costs}
    return [
        (desk.catalogue.topics[each.topic], _progress(each.points, costs[each.topic]))
        for each in world.secrets.progress
        if each.country == desk.nation.id and desk.nation.lead(each.topic)  # a rival may close it
    ]


def _progress(points: float, cost: int) -> str:
    return "Finished" if points == cost else f"{int(points)} of {cost}"


def _bases(world: World, desk: Desk) -> list[tuple[str, str]]:
    found = {base.hex: ", found by the aliens" for base in world.hive.found}
    return [
        (
            f"{base.name}, {base.hex}{found.get(base.hex, '')}",
            listing(desk.catalogue.label(thing.kind) for thing in at(base.id, desk.nation.things)),
        )
        for base in desk.nation.bases
    ]
