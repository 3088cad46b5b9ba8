"""What a ground fight does to a side: its support, its rewards and its losses."""

from dataclasses import dataclass

from app.common.words import listing, rolled
from app.engine.formulas.leverage import conditions, usable
from app.engine.formulas.odds import air_result
from app.engine.formulas.scene import Party, Scene
from app.engine.procedures.aircraft import gunnery, harm
from app.engine.procedures.clash import Clash
from app.engine.procedures.levels import gain_xp, lose_level
from app.engine.procedures.people import lose_leader, record_service
from app.engine.procedures.stock import lose
from app.engine.procedures.swings import swing
from app.engine.resolution import Resolution
from app.engine.ruleset.public import GroundResult
from app.engine.state.affairs import LeverageOption
from app.engine.state.things import Squad


class Working(str):
    """A line of arithmetic, which a report's card folds away."""


def fly_support(
    res: Resolution, party: Party, scene: Scene, air: int, *subject: object
) -> list[str]:
    if not party.support or not scene.hex:
        return []
    desk, rules = party.desk, res.rules.air
    die = res.roll(6, "support", *subject, desk.nation.id)
    total = die + air + gunnery(desk, party.support)
    risk = f"harm on {rules.support_risk} or less"
    roll = f"{rolled(die, total - die, 'in all')}; {risk}"
    res.explain(f"{desk.country.name}'s air support {roll}", desk.nation.id)
    workings: list[str] = [Working(f"Air support {roll}.")] if 1 <= die <= 6 else []
    if total > rules.support_risk:
        return [*workings, f"{party.support.name} flew in support and came home unharmed."]
    result = air_result(res.rules, rules.support_posture, total)
    return [*workings, f"In support: {harm(res, desk, party.support, result, scene.hex)}"]


@dataclass(frozen=True)
class Stake:
    """A country's part in a fight. Allies divide what one alone would have had."""

    share: float
    largest: bool


def stakes(forces: list[float]) -> list[Stake]:
    return [Stake(each / (sum(forces) or 1), each == max(forces)) for each in forces]


def meet_aliens(
    res: Resolution, party: Party, scene: Scene, fight: Clash, raw: int, stake: Stake
) -> list[str]:
    """A result's rewards and its cost in morale, which only a fight with aliens has."""
    nation, result, notes = party.desk.nation, fight.result, []
    swing(res, nation, "a defeat on the ground", -result.morale_per_squad * len(party.squads))
    if result.rally:
        swing(res, nation, "a rallying victory", raw * stake.share)
    if result.leverage and stake.largest and _offer_leverage(party, scene):
        notes.append("The troops found a trick worth keeping: choose a Leverage next week.")
    if not party.gambit:
        risen = [squad for squad in party.squads if gain_xp(party.desk, squad, result.xp)]
        notes += _together([(squad, f"reached level {squad.level}") for squad in risen])
    return notes


def _offer_leverage(party: Party, scene: Scene) -> bool:
    nation = party.desk.nation
    options = [held for held in conditions(party, scene) if held.endurance > 0]
    point = nation.issue("leverage")
    nation.leverage_options += [LeverageOption(point=point, **o.as_dict()) for o in options]
    return bool(options)


def occasion(res: Resolution, scene: Scene) -> str:
    place = res.board.place(scene.hex) if scene.hex else res.rules.mothership.label
    return f"{place}, in week {res.week}"


def suffer(res: Resolution, party: Party, scene: Scene, result: GroundResult) -> list[str]:
    """What a fight uses up, and what it does to the squads."""
    nation, notes = party.desk.nation, spend_leverage(party, scene)
    when = occasion(res, scene)
    for squad in party.squads:
        record_service(squad, result, when)
    if result.wiped_out or party.gambit:
        return notes + _wipe_out(party, when)
    withdrew = result.verdict == "stalemate" and party.stalemate == "withdraw"
    resting = []
    for squad in party.squads:
        for name in lose_leader(nation, squad, "Fell leading", when) if result.levels_lost else []:
            notes.append(f"{name} was killed, and {squad.name} has a new leader.")
        if sum(lose_level(squad) for _ in range(result.levels_lost)):
            notes.append(f"{squad.name} fell to level {squad.level}.")
        if result.recuperation and not withdrew:
            _recuperate(res, party, squad, result.recuperation)
            resting.append((squad, f"will be fit again in week {squad.fit_week}"))
        squad.veteran = squad.fought = True
        for gear in nation.kit(squad):
            if party.desk.catalogue.gear(gear.kind).slot == "supplies":
                lose(nation, gear)
    return notes + _together(resting)


def _together(fates: list[tuple[Squad, str]]) -> list[str]:
    """One sentence for all the squads that share a fate."""
    kinds = dict.fromkeys(fate for _, fate in fates)
    return [f"{listing(s.name for s, fate in fates if fate == kind)} {kind}." for kind in kinds]


def spend_leverage(party: Party, scene: Scene) -> list[str]:
    nation, spent, notes = party.desk.nation, usable(party, scene), []
    for leverage in nation.leverages:
        if uses := spent.get(leverage.condition):
            leverage.endurance -= uses
            notes.append(f"Leverage “{leverage.label}”: {uses} used, {leverage.endurance} left.")
    nation.leverages = [leverage for leverage in nation.leverages if leverage.endurance]
    return notes


def _wipe_out(party: Party, when: str) -> list[str]:
    for squad in party.squads:
        lose_leader(party.desk.nation, squad, "Lost with", when)
    transports = {t.id: t for squad in party.squads if (t := party.transport(squad))}
    lost = [*party.squads, *transports.values()]
    for thing in lost:
        lose(party.desk.nation, thing)
    return [f"Lost: {listing(map(party.desk.name, lost))}."] if lost else []


def _recuperate(res: Resolution, party: Party, squad: Squad, weeks: int) -> None:
    catalogue, kit = party.desk.catalogue, party.kit(squad)
    weeks -= catalogue.style.recuperation_cut + sum(gear.recuperation for gear in kit.values())
    if "supplies" in kit:
        weeks -= int(catalogue.effect("supplies_recuperation"))
    if not squad.fit_week:
        squad.hurt_week = res.week
    back = res.week + max(weeks, res.rules.ground.least_recuperation) + 1
    squad.fit_week = max(back, squad.fit_week or 0)
