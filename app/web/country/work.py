"""A country's laboratories and workshops."""

from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

from app.common.words import plural, rus, salvage
from app.engine.desk import Desk
from app.engine.formulas.money import resale
from app.engine.formulas.room import share_out, team_output, working_teams
from app.engine.state.affairs import Job, Study
from app.engine.state.nation import at
from app.engine.state.things import Base
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.page import Tab, Template
from app.web.country.blurbs import blurb
from app.web.country.phase import ordering
from app.web.seat.trees import research_tree

page = desk_page("work", "country", tab=Tab("Labs", "work", 30))

W = TypeVar("W", Study, Job)


@dataclass(frozen=True)
class Queue(Generic[W]):
    base: Base
    teams: int
    entries: list[tuple[W, str]]  # each with how it is going


@page.view
def work(ctx: DeskContext[Desk]) -> Template:
    desk, nation = ctx.desk, ctx.desk.nation
    labs, bays = _with(desk, "laboratory"), _with(desk, "manufacturing_bay")
    queued = {study.topic for study in nation.studies}
    unbegun = [lead for lead in nation.leads[::-1] if not lead.done and lead.topic not in queued]
    project = desk.catalogue.objective.topic  # it heads the list, and then come the newest
    return Template(
        "country/work.html",
        ordering=ordering(ctx),
        labs=labs,
        bays=bays,
        studies=[_studies(desk, base) for base in labs],
        jobs=[_jobs(desk, base) for base in bays],
        open_leads=sorted(unbegun, key=lambda lead: lead.topic != project),
        roots=research_tree(desk),
        output=team_output(desk, "engineer_team"),
        in_hand=_in_hand(desk),
        price=partial(_price, desk),
        blurb=partial(blurb, desk),
    )


def _with(desk: Desk, facility: str) -> list[Base]:
    bases = [base for base in desk.nation.bases if base.founded != desk.week]
    return [base for base in bases if desk.nation.has(base, facility)]


def _studies(desk: Desk, base: Base) -> Queue[Study]:
    studies, teams = at(base.id, desk.nation.studies), working_teams(desk, base.id, "science_team")
    progress, entries = {lead.topic: lead.progress for lead in desk.nation.leads}, []
    for study, share in zip(studies, share_out(teams, studies), strict=True):
        stage = (progress[study.topic] or "not begun").capitalize()
        entries.append((study, f"{stage} · {_staffing(share, teams)}"))
    return Queue(base, teams, entries)


def _jobs(desk: Desk, base: Base) -> Queue[Job]:
    jobs, teams = at(base.id, desk.nation.jobs), working_teams(desk, base.id, "engineer_team")
    entries = []
    for job, share in zip(jobs, share_out(teams, jobs), strict=True):
        each = desk.catalogue.blueprints[job.blueprint].points
        state = "waiting for room" if job.points == each else _staffing(share, teams)
        entries.append((job, f"{job.points} of {each * job.count} points · {state}"))
    return Queue(base, teams, entries)


def _staffing(share: int, teams: int) -> str:
    if share:
        return plural(share, "team")
    return "waiting its turn" if teams else "nobody can work on it"


def _in_hand(desk: Desk) -> str:
    bank = desk.nation.build_bank
    banked = f", {plural(bank, 'point')} banked" if bank else ""
    return f"{salvage(desk.nation.salvage)} in hand{banked}"


def _price(desk: Desk, key: str) -> str:
    blueprint = desk.catalogue.blueprints[key]
    parts = [plural(blueprint.points, "point"), rus(blueprint.rus)]
    parts += [salvage(blueprint.salvage)] if blueprint.salvage else []
    sale = "" if blueprint.squad else f" · sells for {rus(resale(desk, key))}"
    return ", ".join(parts) + sale
