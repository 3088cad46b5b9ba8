"""What a country has learnt of each species and type of craft that it has met."""

from dataclasses import dataclass

from app.common.words import listing, plural, signed
from app.engine.desk import Desk
from app.engine.state.affairs import CraftSeen, Dossier, Encounter
from app.web.core.desk import DeskContext
from app.web.core.desk_page import desk_page
from app.web.core.page import Template

page = desk_page("dossiers", "country")


@dataclass(frozen=True)
class File:
    label: str
    sort: str  # a size of craft, or "species": what is drawn for one that house rules have added
    studied: bool
    entries: dict[str, str | None]  # None is a blank that is still to be filled
    notes: list[tuple[str, str]]


@page.view
def dossiers(ctx: DeskContext[Desk]) -> Template:
    nation = ctx.desk.nation
    fought = {each.craft: each for each in nation.dossiers}
    seen = {label: CraftSeen(label, "") for label in fought}
    seen |= {each.craft: each for each in nation.craft_seen}
    return Template(
        "country/dossiers.html",
        species=[_species(ctx.desk, met) for met in nation.encounters],
        craft=[_craft(each, fought.get(label)) for label, each in seen.items()],
    )


def _species(desk: Desk, met: Encounter) -> File:
    known = desk.catalogue
    topics = [topic for topic, about in known.lore.items() if about == met.species]
    edge = known.studied.get(met.species)
    entries = {
        "First met": met.first_met or None,
        "Fought": plural(met.fights, "time") if met.fights else None,
        "Their FM": str(met.fm),
        "Our edge": f"{signed(edge)} FM" if edge else None,
        "In the cells": "Yes" if met.species in desk.nation.captives else "No",
    }
    notes = [(known.topics[topic], known.findings[topic]) for topic in topics]
    return File(met.label, "species", bool(topics), entries, notes)


def _craft(seen: CraftSeen, fought: Dossier | None) -> File:
    entries = {
        "Size": seen.size.title() or None,
        "Crew's raw power": str(seen.crew) if seen.crew else None,
        "Missions": listing(seen.missions) if seen.missions else None,
        "Hull": fought.hull.title() if fought else None,
        "Our air rolls": signed(fought.air) if fought else None,
        "Shot down": str(seen.downed),
    }
    return File(seen.craft, seen.size or "medium", fought is not None, entries, [])
