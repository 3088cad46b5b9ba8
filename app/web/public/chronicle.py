"""The chronicle: a page, and the same as one file to send round."""

from dataclasses import dataclass
from typing import Any

from fastapi import HTTPException, Response
from sqlmodel import Session

from app.campaigns.chronicle.honours import fate_of, honours
from app.campaigns.chronicle.results import final_scores, place_of
from app.campaigns.chronicle.story import Annals
from app.campaigns.seats.seats import holders, seats_of
from app.engine.formulas.scores import Score
from app.engine.procedures.people import leader_of, the_fallen
from app.engine.seats import ALIEN
from app.engine.state.board import OVER
from app.engine.state.things import Squad
from app.engine.state.world import World
from app.store.history import load_history
from app.store.paper import load_backstories, load_stories
from app.store.tables.campaigns import Campaign, Checkpoint
from app.store.worlds import load_world
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.page import Tab, Template
from app.web.core.templating import STATIC, templates
from app.web.seat.sitters import player_of
from app.web.seat.trends import Trend
from app.web.site.downloads import download

page = seat_page(
    "chronicle", *ROLES, tab=Tab("Chronicle", "book", 5, lambda ctx: ctx.over and not ctx.past)
)
OUTCOMES = {"humans": "Humanity has won", "aliens": "The aliens have won"}


@dataclass(frozen=True)
class Standing:
    place: int
    name: str
    player: str
    fate: tuple[str, str] | None
    score: Score
    trends: list[Trend]


def chronicle_of(db: Session, campaign: Campaign, end: Checkpoint) -> dict[str, Any]:
    if end.phase != OVER:
        raise HTTPException(404)
    world, scores = load_world(db, campaign, end), final_scores(db, campaign, end)
    annals, people = Annals(db, campaign, world), holders(db, campaign)
    seats, standings = {seat.number: seat for seat in seats_of(db, campaign)}, []
    histories = {each.id: load_history(db, end, each.id) for each in world.nations}
    for score in scores:
        seat, alien = seats[score.seat], score.seat == ALIEN
        history = histories.get(seat.number, {})
        trends = [
            Trend(name, history[name])
            for name in ("Population", "Morale")
            if history.get(name, [])[1:]
        ]
        fate = None if alien else fate_of(world, world.nation(seat.number))
        player = "" if campaign.sandbox else player_of(seat, people)
        standings.append(Standing(place_of(score, scores), seat.name, player, fate, score, trends))
    return {
        "name": campaign.name,
        "outcome": OUTCOMES.get(end.winner or "", "The war was called off"),
        "board": world.board,
        "last_word": [s for s in load_stories(db, end, end.week + 1) if s.kind == "story"][:1],
        "standings": standings,
        "honours": list(honours(world)),
        "turning_points": annals.turning_points(histories),
        "heroes": _heroes(world),
        "fallen": [
            (world.board.country(each.id).name, dead)
            for each in world.nations
            if (dead := the_fallen(each))
        ],
        "betrayals": annals.betrayals(),
        "leaks": [each for each in load_backstories(db, end) if each.author],
    }


def _heroes(world: World) -> list[tuple[str, str, Squad]]:
    """Each country's most decorated squad that came through, with its leader."""
    best = [(n, max(n.squads, key=lambda squad: squad.wins)) for n in world.nations if n.squads]
    return [(world.board.country(n.id).name, leader_of(n, s), s) for n, s in best if s.wins]


def as_a_file(db: Session, campaign: Campaign, end: Checkpoint) -> Response:
    css = "".join(
        (STATIC / name).read_text(encoding="utf-8") for name in ("site.css", "art.css", "paper.css")
    )
    html = templates.get_template("public/chronicle_file.html").render(
        chronicle_of(db, campaign, end), css=css
    )
    return download(html, f"{campaign.slug}-chronicle.html", "text/html")


@page.view
def chronicle(ctx: SeatContext) -> Template:
    return Template("public/chronicle.html", **chronicle_of(ctx.db, ctx.campaign, ctx.checkpoint))


@seat_page("chronicle.html", *ROLES).view
def chronicle_file(ctx: SeatContext) -> Response:
    return as_a_file(ctx.db, ctx.campaign, ctx.checkpoint)
