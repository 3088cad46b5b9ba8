"""The whole true war, played back once it is over."""

from itertools import groupby, pairwise

from fastapi import HTTPException

from app.common.words import listing
from app.engine.seats import ALIEN, EVERYONE, GM
from app.engine.state.board import ORDERS
from app.engine.state.hive import Hive
from app.store.desks import shared_board
from app.store.history import played_phases
from app.store.reports import load_reports
from app.store.seat_states import read_state
from app.store.tables.campaigns import Report
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.page import Template
from app.web.map.overlay import Chart, land
from app.web.map.playback import Shot, flights_of, moves_of

page = seat_page("replay", *ROLES)

DEEDS = {"win": "won", "stalemate": "fought to a standstill", "defeat": "lost"}


@page.view
def replay(ctx: SeatContext) -> Template:
    if not ctx.over or ctx.past:
        raise HTTPException(404)
    end, shots = ctx.checkpoint, []
    reports = load_reports(ctx.db, ctx.campaign, GM, range(1, end.week + 1))
    by_week = {week: [*own] for week, own in groupby(sorted(reports, key=_week), _week)}
    # Craft fly as Orders close, so whatever phase follows holds that week's flights.
    phases = [*played_phases(ctx.db, end), end]
    for then, after in pairwise(phases):
        if then.phase == ORDERS:
            hive, preface = Hive.from_dict(read_state(ctx.db, after, ALIEN)), f"Week {then.week}: "
            shots += flights_of(hive, preface) + _results(ctx, by_week.get(then.week, []), preface)
    board = shared_board(ctx.db, ctx.campaign, end)
    return Template("public/replay.html", chart=Chart(board, land(board)), shots=shots)


def _week(report: Report) -> int:
    return report.week


def _results(ctx: SeatContext, reports: list[Report], preface: str) -> list[Shot]:
    placed = [each for each in reports if each.hex]
    fights = [r for r in placed if r.seat != ALIEN and r.kind in ("interception", "engagement")]
    struck = [r for r in placed if r.seat == ALIEN and r.kind == "mission"]
    deeds = [
        f"{listing(dict.fromkeys(names))} {deed} on the ground."
        for verdict, deed in DEEDS.items()
        if (names := [ctx.name_of(r.seat) for r in fights if _ended(r) == verdict])
    ]
    if pilots := [ctx.name_of(r.seat) for r in fights if r.kind == "interception"]:
        deeds.append(f"Interceptors went up from {listing(dict.fromkeys(pilots))}.")
    if struck:
        deeds.append(f"The aliens got through at {listing(sorted({r.hex or '' for r in struck}))}.")
    moves = [move for each in fights + struck for move in moves_of(each)]
    shots = [Shot(preface + (" ".join(deeds) or "nothing came of it."), moves)] * bool(moves)
    news = [each for each in reports if each.seat == EVERYONE and each.kind in ("war", "ending")]
    return shots + [
        Shot(preface + each.text.partition("\n")[0], []) for each in news if not each.facts
    ]


def _ended(report: Report) -> str | None:
    return (report.facts or {}).get("verdict") if report.kind == "engagement" else None
