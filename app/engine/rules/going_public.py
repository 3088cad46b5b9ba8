"""When one country goes public, all do."""

from dataclasses import dataclass
from typing import Literal

from app.common.refusal import Refusal
from app.common.words import figure, listing, rus
from app.engine.desk import Desk
from app.engine.events import Event
from app.engine.orders import CountryOrder
from app.engine.procedures.defence import base_at
from app.engine.procedures.stock import add, found_base
from app.engine.procedures.tips import tip_off
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN, EVERYONE
from app.engine.state.nation import Nation
from app.engine.state.secrets import Swing


class GoPublic(CountryOrder):
    kind: Literal["go_public"] = "go_public"

    def apply(self, desk: Desk) -> str:
        board, nation = desk.board, desk.nation
        if board.hot or nation.declaring:
            raise Refusal("The war is public already." if board.hot else "You have ordered that.")
        desk.need_people("go public")
        if _too_soon(desk):
            who = "As a sympathizer" if nation.sympathizer else "Without your objective"
            raise Refusal(f"{who}, you cannot before week {board.public_from}.")
        nation.declaring = True
        return "Go public as this week ends, for every country"


def _too_soon(desk: Desk) -> bool:
    """An errand can be done in a month, so it does not lift the campaign's earliest week."""
    nation = desk.nation
    return desk.week < desk.board.public_from and (nation.sympathizer or not nation.objective_week)


def pressure(desk: Desk) -> int:
    """The percent chance that the government goes public this week, unasked."""
    since = desk.nation.prepared_week
    if not since or not desk.nation.population or _too_soon(desk):
        return 0
    if desk.nation.sympathizer:  # its clock starts only when it may speak
        since = max(since, desk.board.public_from - 1)
    return min(100, desk.rules.hot_war.pressure * (desk.week - since))


@dataclass(frozen=True)
class WentPublic(Event):
    kind = "war"
    countries: list[str]

    def text(self) -> str:
        return f"The secret is out: the world has heard it from {listing(self.countries)}."


@dataclass(frozen=True)
class Mobilised(Event):
    kind = "war"
    forced: bool
    income: float
    arms: list[str]
    base: str | None
    panic_until: int

    def text(self) -> str:
        lines = ["Our own government would wait no longer."] * self.forced
        lines.append(
            f"We had no story ready. Morale is gone, and panic lasts to week {self.panic_until}."
            if self.panic_until
            else "We were ready, and the streets are calm."
        )
        lines.append(
            f"We get {rus(self.income)} more a week, and can now buy {listing(self.arms)}."
        )
        return "\n".join(lines + [f"The army hands us {self.base}."] * bool(self.base))


@dataclass(frozen=True)
class Escalation(Event):
    kind = "war"
    fury: float

    def text(self) -> str:
        return f"The hive need hide no longer. Its AP are multiplied by {figure(self.fury)}."


@dataclass(frozen=True)
class Exposed(Event):
    kind = "war"
    country: str

    def text(self) -> str:
        return f"Leaked papers show that {self.country} serves the aliens."


def go_public(res: Resolution) -> None:
    board, living = res.board, res.world.living
    if board.hot:
        return
    speakers = [desk.nation for desk in res.desks() if desk.nation.declaring or _forced(res, desk)]
    if not speakers:
        return
    board.hot_since = res.week + 1
    res.tell(WentPublic(EVERYONE, [board.country(nation.id).name for nation in speakers]))
    for nation in speakers:
        tip_off(res, "public", nation.id)
        if nation.declaring:
            nation.count("declared")
    for nation in living:
        _mobilise(res, nation, forced=nation in speakers and not nation.declaring)
    for nation in living:
        nation.declaring = False
        if nation.sympathizer:
            _risk_exposure(res, nation)
    unready = sum(not nation.prepared_week for nation in living) / len(living)
    res.world.hive.fury = res.rules.hive.hot_ap + res.rules.hive.unready_ap * unready
    res.tell(Escalation(ALIEN, res.world.hive.fury))


def _forced(res: Resolution, desk: Desk) -> bool:
    what, us = f"The government of {desk.country.name} goes public", desk.nation.id
    return pressure(desk) > 0 and res.chance(pressure(desk), "pressure", us, of=what, touches=us)


def _mobilise(res: Resolution, nation: Nation, forced: bool) -> None:
    desk, rules = res.desk(nation), res.rules.hot_war
    if not nation.prepared_week:
        panic = Swing(country=nation.id, cause="going public unprepared", morale=-nation.morale)
        res.world.secrets.swings += [panic] * bool(nation.morale)  # for the weekly report alone
        nation.morale, nation.panic_until = 0, res.week + rules.panic_weeks
    free = [hex for hex in res.board.territory(nation.id) if not base_at(desk, hex)]
    name = None
    if free:
        base = found_base(desk, max(free, key=lambda hex: res.board.atlas[hex].multiplier))
        name = base.name
        for facility in rules.military_base:
            add(desk, facility, base, None)
    arms = [kind.label for kind in desk.catalogue.kinds.values() if kind.market == "hot_war"]
    income = rules.income if nation.population else 0
    res.tell(Mobilised(nation.id, forced, income, arms, name, nation.panic_until))


def _risk_exposure(res: Resolution, nation: Nation) -> None:
    nation.immune = nation.errand_week is not None
    country, risk = res.board.country(nation.id), res.rules.hot_war.exposure
    what = f"{country.name} is exposed"
    if not nation.immune and res.chance(risk, "exposure", nation.id, of=what, touches=nation.id):
        country.exposed = True
        tip_off(res, "exposed", nation.id)
        res.tell(Exposed(EVERYONE, country.name))
