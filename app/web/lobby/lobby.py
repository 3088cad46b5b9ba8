"""The lobby: players choose their country, and the GM or the host starts the war."""

from dataclasses import dataclass

from pydantic import BaseModel

from app.campaigns.seats.seats import holders, vacant
from app.campaigns.setup import lobby
from app.campaigns.setup.create import Terms
from app.campaigns.setup.map_edit import answer_drawing, mark_of, with_drawing
from app.common.hexes import Hex
from app.common.words import plural, rus
from app.engine.rules.founding import dealt_position
from app.engine.ruleset.public import Size, Style
from app.engine.seats import ALIEN
from app.engine.state.board import Country
from app.engine.state.world import World
from app.store.desks import load_board
from app.store.rulesets import house_rules_of
from app.store.tables.campaigns import Claim
from app.store.worlds import load_world
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.forms import NoFields
from app.web.core.page import Tab, Template
from app.web.lobby.terms import handicap_hint, position_choices
from app.web.map.overlay import Chart, drawing_chart, land
from app.web.map.selection import chosen, chosen_hex, places
from app.web.organiser.group_link import GROUP_ACTIONS, group_key
from app.web.seat.sitters import player_of, sitters

page = seat_page("lobby", *ROLES, when="lobby", tab=Tab("Lobby", "council", 10))
page.actions |= GROUP_ACTIONS


class Choice(BaseModel):
    name: str = ""
    style: str = ""
    size: str = ""
    position: str = ""


class Site(BaseModel):
    hex: Hex


class Answer(BaseModel):
    country: int
    mark: str = ""  # of the drawing that the GM saw
    back: bool = False
    note: str = ""


@dataclass(frozen=True)
class CountryRow:
    country: Country
    player: str
    held: bool
    claim: Claim
    faults: list[str]


@page.view
def lobby_page(ctx: SeatContext) -> Template:
    world = load_world(ctx.db, ctx.campaign, ctx.checkpoint)
    board = world.board
    context = {"board": board, "rules": world.rules.public, "chart": Chart(board, land(board))}
    context["house_rules"] = house_rules_of(ctx.db, ctx.campaign)
    if ctx.organises and (drawing := _drawing_to_judge(ctx, world)):
        return Template("lobby/drawing.html", **(context | drawing))
    context |= _for_organiser(ctx, world) if ctx.organises else {"sitters": sitters(ctx)}
    context |= _for_country(ctx, world) if ctx.role == "country" else {}
    return Template(f"lobby/{ctx.role}.html", **context)


def _for_country(ctx: SeatContext, world: World) -> dict[str, object]:
    board, seat = world.board, ctx.seat.number
    claim, home = lobby.claim_of(ctx.db, ctx.campaign, seat), board.territory(seat)
    chart = Chart(board, [near for hex in home for near in hex.within(3)], seat)
    chart.link(home, ctx.url)
    chart.selected = chosen_hex(board, ctx.query)
    chart.mark(base := lobby.first_base(board, claim), "base", "Your first base", ctx.url(hex=base))
    return {
        "chart": chart,
        "claim": claim,
        "base": base,
        "positions": position_choices(world.rules),
        "position": claim.position or dealt_position(world.rules, seat),
        "places": places(board, home),
        "styles": [(key, s.label, _style_hint(s)) for key, s in world.rules.styles.items()],
        "sizes": [(key, s.label, _size_hint(s)) for key, s in world.rules.sizes.items()],
    }


def _style_hint(style: Style) -> str:
    return f"{rus(style.income)} a week; infantry cost {rus(style.infantry_price)}"


def _size_hint(size: Size) -> str:
    swing = ", and morale swings harder" if size.morale_swing > 1 else ""
    return plural(size.hexes, "hex") + swing


def _drawing_to_judge(ctx: SeatContext, world: World) -> dict[str, object]:
    board = world.board
    country = chosen(board.countries, ctx.query, "drawing")
    if not (country and (claim := lobby.claim_of(ctx.db, ctx.campaign, country.id)).submitted):
        return {}
    chart = drawing_chart(board.but(atlas=with_drawing(board, claim)), country.id)
    return {"judged": country, "mark": mark_of(claim), "chart": chart}


def _for_organiser(ctx: SeatContext, world: World) -> dict[str, object]:
    db, campaign, board = ctx.db, ctx.campaign, world.board
    claims = {country.id: lobby.claim_of(db, campaign, country.id) for country in board.countries}
    people, faults = holders(db, campaign), lobby.map_faults(board, world.rules)
    players = {seat.number: player_of(seat, people) for seat in ctx.seats}
    return {
        "group_key": group_key(ctx),
        "alien_player": players[ALIEN],
        "rows": [
            CountryRow(c, players[c.id], c.id in people, claims[c.id], faults.get(c.id, []))
            for c in board.countries
        ],
        "empty": [seat.name for seat in ctx.seats if vacant(seat)],
        "handicap": world.rules.options.handicap,
        "handicap_hint": handicap_hint(world.rules),
    }


def _organises(ctx: SeatContext) -> bool:
    return ctx.organises


def _is_country(ctx: SeatContext) -> bool:
    return ctx.role == "country"


def _own_country(ctx: SeatContext, fields: object) -> object:
    """A form from before a drawing was approved holds the old size, and would reshape it."""
    board = load_board(ctx.db, ctx.campaign, ctx.checkpoint)
    return board.country(ctx.seat.number), board.territory(ctx.seat.number)


@page.action(Choice, only=_is_country, version=_own_country, notice="saved")
def country(ctx: SeatContext, form: Choice) -> None:
    lobby.choose_country(ctx.db, ctx.campaign, ctx.seat.number, **form.model_dump())


@page.action(Site, only=_is_country, notice="saved")
def base(ctx: SeatContext, form: Site) -> str:
    lobby.place_first_base(ctx.db, ctx.campaign, ctx.seat.number, form.hex)
    return ctx.url()


@page.action(Terms, only=_organises, notice="saved")
def terms(ctx: SeatContext, form: Terms) -> None:
    lobby.set_terms(ctx.db, ctx.campaign, form)


@page.action(Answer, only=_organises, notice="answered")
def answer(ctx: SeatContext, form: Answer) -> str:
    answer_drawing(ctx.db, ctx.campaign, form.country, form.mark, form.note if form.back else None)
    return ctx.url()


@page.action(only=_organises)
def start(ctx: SeatContext, form: NoFields) -> str:
    lobby.start_campaign(ctx.db, ctx.campaign)
    return ctx.url()
