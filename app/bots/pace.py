"""Watching a simulated war for what makes it worth playing: lulls, variety and close fights."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.common.hexes import Hex
from app.engine.desk import Desk, country_desk
from app.engine.events import Event
from app.engine.formulas.holdings import airworthy
from app.engine.formulas.odds import chance_of
from app.engine.formulas.reach import too_far
from app.engine.plans import can_attack
from app.engine.procedures.fight_report import Fought
from app.engine.procedures.tracking import Detected
from app.engine.rules.dilemmas import Decide
from app.engine.sheets import Line
from app.engine.state.affairs import FLYING, Contact
from app.engine.state.atlas import CITY
from app.engine.state.nation import get
from app.engine.state.world import World


@dataclass
class Pace:
    busy: dict[int, list[bool]] = field(default_factory=dict)  # by country, while it resists
    in_city: list[bool] = field(default_factory=list)  # each ground fight
    stage_odds: list[int] = field(default_factory=list)  # the percent chance of each attack
    choices: list[tuple[str, str]] = field(default_factory=list)  # each card, and what was taken

    def note_choices(self, world: World, played: Mapping[int, list[Line]]) -> None:
        for seat, lines in played.items():
            held = world.nation(seat).dilemmas if seat else world.hive.dilemmas
            taken = [ln.order for ln in lines if isinstance(ln.order, Decide) and not ln.refusal]
            self.choices += [(get(held, each.dilemma).card or "", each.choice) for each in taken]

    def note(self, before: World, events: list[Event], after: World) -> None:
        """One week: the world as it opened, all that happened, and the world as it closed."""
        fights = [each for each in events if isinstance(each, Fought)]
        sites = {each.hex for each in fights if each.hex}
        self.in_city += [before.board.atlas[hex].terrain == CITY for hex in sites]
        for fight in {id(each.fight): each.fight for each in fights if not each.hex}.values():
            self.stage_odds.append(chance_of(before.rules, "win", fight.ours, fight.theirs))
        surveys = _surveys(before, after)
        seen = [e for e in events if isinstance(e, Detected) and not _scout(e.contact, surveys)]
        for nation in [each for each in before.living if each.population and not each.sympathizer]:
            desk = country_desk(before.rules, before.board, nation)
            busy = any(each.to == nation.id for each in fights) or any(
                _answerable(desk, each.contact) for each in seen if each.to == nation.id
            )
            self.busy.setdefault(nation.id, []).append(busy)


def _surveys(before: World, after: World) -> set[Hex]:
    """Where they were seen this week: at their targets, or on their way."""
    missions = before.rules.missions
    due = {c.target for c in before.hive.craft if missions[c.mission].does == "survey"}
    return due | {c.hex for c in after.hive.craft if missions[c.mission].does == "survey"}


def _scout(contact: Contact, surveys: set[Hex]) -> bool:
    return contact.status == FLYING and contact.hex in surveys


def _answerable(desk: Desk, contact: Contact) -> bool:
    jets = airworthy(desk, "interceptor") if contact.status == FLYING else []
    return any(not too_far(desk, jet, contact.hex) for jet in jets) or can_attack(desk, contact)


def share_researched(world: World) -> float:
    """By the country that finished most, of all the topics but the others' secret projects."""
    projects = {objective.topic for objective in world.rules.objectives.values()}
    most = max(sum(lead.done for lead in nation.leads) for nation in world.nations)
    return most / (len(world.rules.topics) - len(projects) + 1)
