"""A country's strategy: its objective, its Leverage, the other countries and the war's end."""

from dataclasses import dataclass
from typing import Any

from app.campaigns.turns.amend import amend_campaign
from app.engine.desk import Desk
from app.engine.formulas.objectives import progress, uncovered
from app.engine.rules.going_public import GoPublic, pressure
from app.engine.rules.mothership import FinalGambit
from app.engine.rules.objectives import Train
from app.engine.rules.sharing import Share
from app.engine.rules.sympathizers import OfferAllegiance, WithdrawOffer
from app.engine.rules.witch_hunts import Accuse
from app.engine.state.affairs import OUTPOST, LeverageOption
from app.engine.state.board import OVER, Country
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.forms import Fields, validate
from app.web.core.page import Tab, Template
from app.web.country.deals import may_deal
from app.web.country.mothership import mothership_card
from app.web.country.phase import ordering

page = desk_page("council", "country", tab=Tab("Council", "council", 40))

GOALS = {
    "arm": "Squads armed",
    "train": "Squads trained",
    "clone": "Squads made",
    "cover": "Hexes covered",
}


@dataclass(frozen=True)
class Rival:
    country: Country
    traits: list[str]
    may_aid: bool
    may_accuse: bool


@page.view
def council(ctx: DeskContext[Desk]) -> Template:
    desk, nation = ctx.desk, ctx.desk.nation
    return Template(
        "country/council.html",
        nation=nation,
        board=desk.board,
        ordering=ordering(ctx),
        in_play=desk.board.phase != OVER and not desk.country.fallen,
        leverage_points=_leverage_points(desk),
        may_deal=may_deal(ctx),
        rivals=_rivals(ctx),
        sharing_with=[desk.board.country(id).name for id in nation.sharing],
        **_objective(ctx),
        **_going_public(ctx),
        **mothership_card(ctx),
        **_last_resorts(ctx),
    )


@page.action(Fields, notice="saved", version=lambda ctx, _: sorted(ctx.opening.nation.sharing))
def share(ctx: DeskContext[Desk], form: Fields) -> None:
    """It takes effect at once, without waiting for the phase to end."""
    act = validate(Share, form.root | {"country": ctx.seat.number})
    amend_campaign(ctx.db, ctx.campaign, ctx.turn, act, ctx.seat.number)


def _leverage_points(desk: Desk) -> dict[int, list[LeverageOption]]:
    """The options for each point, the most enduring first."""
    points: dict[int, list[LeverageOption]] = {}
    for option in sorted(desk.nation.leverage_options, key=lambda o: (o.point, -o.endurance)):
        points.setdefault(option.point, []).append(option)
    return points


def _rivals(ctx: DeskContext[Desk]) -> list[Rival]:
    desk, rivals = ctx.desk, []
    neighbours = desk.board.neighbours(desk.nation.id)
    for country in [each for each in desk.board.countries if each.id != desk.nation.id]:
        traits = [desk.rules.styles[country.style].label, desk.rules.sizes[country.size].label]
        traits += [] if country.player else ["non-player"]
        traits += ["your neighbour"] if country.id in neighbours else []
        open_to_us = ordering(ctx) and not country.fallen
        may_aid = open_to_us and desk.board.aid and desk.nation.population > 0
        may_accuse = open_to_us and not ctx.why_not(Accuse(country=country.id))
        rivals.append(Rival(country, traits, may_aid, may_accuse))
    return rivals


def _objective(ctx: DeskContext[Desk]) -> dict[str, Any]:
    desk, objective = ctx.desk, ctx.desk.catalogue.objective
    lead, project = desk.nation.lead(objective.topic), "Not yet open"
    if lead:
        project = "Finished" if lead.done else (lead.progress or "open").capitalize()
    return {
        "channel": ctx.url("talk") + "#start",
        "project": project,
        "project_done": lead is not None and lead.done,
        "goal": GOALS[objective.goal],
        "progress": progress(desk),
        "errand_progress": max(0, desk.nation.errand_score),
        "uncovered": uncovered(desk) if objective.goal == "cover" else [],
        "trainees": [s for s in desk.nation.squads if not ctx.why_not(Train(squad=s.id))],
    }


def _going_public(ctx: DeskContext[Desk]) -> dict[str, Any]:
    kinds = ctx.desk.catalogue.kinds.values()
    return {
        "pressure": pressure(ctx.desk),
        "why_not_public": ctx.why_not(GoPublic()),
        "panicking": ctx.desk.nation.panic_until >= ctx.desk.week,
        "war_market": [kind.label for kind in kinds if kind.market == "hot_war"],
    }


def _last_resorts(ctx: DeskContext[Desk]) -> dict[str, Any]:
    nation = ctx.desk.nation
    return {
        "desperate": not (nation.population or nation.gambit_spent),
        "outposts": [contact for contact in nation.contacts if contact.status == OUTPOST],
        "may_gamble": not ctx.why_not(FinalGambit()),
        "offered": nation.allegiance == "offered",
        "may_withdraw": not ctx.why_not(WithdrawOffer()),
        "may_defect": ctx.open and not ctx.why_not(OfferAllegiance()),
    }
