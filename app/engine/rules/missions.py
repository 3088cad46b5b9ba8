"""What the aliens do when nobody stops them."""

from dataclasses import dataclass

from app.common.words import listing
from app.engine.catalogue import to_half
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.procedures.deeds import record_deed
from app.engine.procedures.defence import base_at
from app.engine.procedures.departure import end_flight
from app.engine.procedures.swings import UNSEEN, swing
from app.engine.procedures.tips import tip_off
from app.engine.procedures.tracking import by_place, contact_for, witness
from app.engine.resolution import Resolution
from app.engine.ruleset.enemy import BASE_FOUND
from app.engine.ruleset.hidden import WILDS, Mission
from app.engine.seats import ALIEN
from app.engine.state.affairs import FLYING, LANDED, OUTPOST, WRECK, KnownBase
from app.engine.state.hive import GONE, Craft
from app.engine.state.nation import at
from app.engine.state.secrets import Strike
from app.engine.state.things import Base


@dataclass(frozen=True)
class Struck(Event):
    kind = "mission"
    contact: str
    mission: str
    place: str
    aftermath: str | None = None

    def text(self) -> str:
        done = f"{self.contact} carried out its mission at {self.place}: {self.mission}."
        return f"{done} {self.aftermath}" if self.aftermath else done


@dataclass(frozen=True)
class Surveyed(Event):
    kind = "mission"
    craft: str
    place: str
    found: list[str]

    def text(self) -> str:
        return f"{self.craft} surveyed the way to {self.place} and found {listing(self.found)}."


@dataclass(frozen=True)
class Sign(Event):
    kind = "mission"
    words: str

    def text(self) -> str:
        return self.words


@dataclass(frozen=True)
class BasesBetrayed(Event):
    kind = "mission"
    country: str
    found: list[str]

    def text(self) -> str:
        return f"The ministries of {self.country} have given up its bases: {listing(self.found)}."


def carry_out_missions(res: Resolution) -> None:
    for craft in by_place(res):
        mission = res.rules.missions[craft.mission]
        due = craft.status == FLYING and craft.arrives == res.week
        if craft.status == OUTPOST:
            _loom(res, craft, mission)
        elif craft.status == WRECK and craft.last_week == res.week:
            craft.status = GONE
        elif due and mission.does == "survey":
            _survey(res, craft)
        elif due or (craft.status == LANDED and craft.pinned_week != res.week):
            _strike(res, craft, mission)


def _loom(res: Resolution, craft: Craft, mission: Mission) -> None:
    desk, age = res.host(craft.hex), res.week - craft.settled
    if desk:
        seen = contact_for(res, desk.nation, craft)
        cause = f"the outpost at {craft.hex}" if seen else UNSEEN
        swing(res, desk.nation, cause, -res.rules.outposts.morale)
    if desk and age < len(mission.signs):
        res.tell(Sign(desk.nation.id, mission.signs[age]))
    elif mission.signs:
        _succeed(res, craft, mission)
        craft.status = GONE


def _survey(res: Resolution, craft: Craft) -> None:
    hive, rules, found = res.world.hive, res.rules.survey, []
    for desk in res.desks():
        for base in desk.nation.bases:
            near = any(hex.distance(base.hex) <= rules.radius for hex in craft.route)
            if not near or any(known.hex == base.hex for known in hive.found):
                continue
            busy = sum(facility.ready for facility in at(base.id, desk.nation.facilities))
            chance = rules.per_facility * busy * (1 - desk.catalogue.effect("concealment"))
            what = f"{craft.name} finds {base.name} ({busy} facilities)"
            if res.chance(
                chance, "survey", craft.tag, base.hex, of=what, touches=ALIEN, quiet=True
            ):
                _find(res, desk, base)
                found.append(f"{base.name} in {desk.country.name}")
    res.tell(Surveyed(ALIEN, craft.name, res.board.place(craft.hex), found, hex=craft.hex))
    end_flight(res, craft, GONE, foiled=False)


def _find(res: Resolution, desk: Desk, base: Base) -> None:
    res.world.hive.found.append(KnownBase(country=desk.nation.id, hex=base.hex, name=base.name))
    record_deed(res, BASE_FOUND, desk.nation.id)


def _strike(res: Resolution, craft: Craft, mission: Mission) -> None:
    hive, desk = res.world.hive, res.host(craft.hex)
    if not mission.signs:
        _succeed(res, craft, mission)
    elif desk:
        res.tell(Sign(desk.nation.id, mission.signs[0]))
    if mission.does == "assault" and not (desk and base_at(desk, craft.hex)):
        hive.found = [base for base in hive.found if base.hex != craft.hex]
    if mission.does == "outpost":
        end_flight(res, craft, OUTPOST, foiled=False)
        craft.raw = mission.raw or res.rules.outposts.raw
        craft.salvage = craft.salvage if mission.raw else res.rules.outposts.salvage
        craft.settled = res.week
    else:
        end_flight(res, craft, GONE, foiled=False)
    if desk:
        witness(res, desk.nation, craft)


def _succeed(res: Resolution, craft: Craft, mission: Mission) -> None:
    if desk := res.host(craft.hex):
        _damage(res, craft, mission, desk)
        _subvert(res, mission, desk)
        record_deed(res, craft.mission, desk.nation.id)
    res.world.hive.ap += mission.ap
    res.tell(Struck(ALIEN, craft.name, mission.label, res.board.place(craft.hex), hex=craft.hex))


def _damage(res: Resolution, craft: Craft, mission: Mission, desk: Desk) -> None:
    nation, effect = desk.nation, desk.catalogue.effect
    multiplier = WILDS if mission.wilds else res.board.atlas[craft.hex].multiplier
    contact, place = contact_for(res, nation, craft), res.board.place(craft.hex)
    havoc = craft.havoc * (1 + res.alien_desk().catalogue.effect("harm"))
    havoc /= 1 + craft.hits * mission.airborne
    fear = mission.morale * multiplier * havoc
    people = mission.population * max(0, multiplier - desk.catalogue.style.multiplier_cut) * havoc
    if contact:
        fear *= max(0, 1 - effect("morale_shield"))
        people *= max(0, 1 - effect("population_shield"))
        what = mission.label, place, mission.aftermath
        res.tell(Struck(nation.id, contact.name, *what, hex=craft.hex))
    swing(res, nation, f"{mission.label} at {place}" if contact else UNSEEN, -fear, -people)
    if not res.rules.craft[craft.kind].poses_as:
        res.world.secrets.strikes.append(Strike(country=nation.id, multiplier=multiplier))
        tip_off(res, "attack" if res.board.hot else "strike", nation.id)


def _subvert(res: Resolution, mission: Mission, desk: Desk) -> None:
    nation = desk.nation
    nation.book("Embezzled", -to_half(nation.funds * mission.embezzles))
    known = {base.hex for base in res.world.hive.found}
    if mission.finds_bases and (new := [base for base in nation.bases if base.hex not in known]):
        for base in new:
            _find(res, desk, base)
        res.tell(BasesBetrayed(ALIEN, desk.country.name, [base.name for base in new]))
