"""One ground fight: the roll, and what its result does to a side."""

from dataclasses import dataclass

from app.common.words import figure, listing, rolled
from app.engine.formulas.leverage import conditions, usable
from app.engine.formulas.odds import air_result, ground_faces, ground_result, modifier
from app.engine.formulas.scene import Party, Scene
from app.engine.procedures.aircraft import gunnery, harm
from app.engine.procedures.levels import gain_xp, lose_level
from app.engine.procedures.people import lose_leader, record_service
from app.engine.procedures.stock import lose
from app.engine.procedures.swings import swing
from app.engine.resolution import Resolution
from app.engine.ruleset.public import GroundResult
from app.engine.seats import ALIEN, SeatNumber
from app.engine.state.affairs import LeverageOption
from app.engine.state.things import Squad
from app.tactical.ranking import COMPARISONS, Result, blended


class Working(str):
    """A line of arithmetic, which a report's card folds away."""


@dataclass(frozen=True)
class Clash:
    ours: float
    theirs: float
    die: int | None
    total: int
    result: GroundResult
    ranked: bool = False  # the die is a battle's rank
    weighing: str = ""  # of that rank, in a joint fight

    def arithmetic(self) -> str:
        forces = f"Force {figure(self.ours)} against {figure(self.theirs)}"
        if self.die is None:
            return f"{forces}. With one side absent there was no roll."
        if not 1 <= self.die <= 100:
            return f"{forces}. The GM decided the result."
        arithmetic = rolled(self.die, self.total - self.die, "for the odds")
        arithmetic = arithmetic.replace("rolled", "ranked") if self.ranked else arithmetic
        return f"{forces}: {arithmetic}. {self.weighing}".strip()


@dataclass(frozen=True)
class Command:
    """A battle that was played out, by one of a fight's parties."""

    party: Party
    result: Result
    share: int  # of the whole force, in percent


def percent_of(part: float, forces: list[float]) -> int:
    return max(1, round(100 * part / (sum(forces) or 1)))


def command_of(
    res: Resolution, craft: int, parties: list[Party], forces: list[float]
) -> Command | None:
    for party, ours in sorted(zip(parties, forces, strict=True), key=lambda each: -each[1]):
        if result := res.battles.get((party.desk.nation.id, craft)):
            return Command(party, result, percent_of(ours, forces))
    return None


def clash(
    res: Resolution,
    ours: float,
    theirs: float,
    *subject: object,
    seats: list[SeatNumber],
    command: Command | None = None,
) -> Clash:
    """A battle's rank replaces the d100, or in a joint fight is weighed with it."""
    if not (ours and theirs):
        total = 101 if ours else 0
        return Clash(ours, theirs, None, total, ground_result(res.rules, total))
    bonus, alone = modifier(ours, theirs), command is not None and command.share == 100
    rank = _rank(res, command.result, bonus if alone else None, *subject) if command else None
    if alone and rank is not None:
        die = rank
    else:
        die = res.roll(100, "ground", *subject, results=ground_faces(res.rules, bonus, 100))
    workings = ""
    if command and rank and not (alone or res.rolls[-1].fixed):
        workings = (
            f"That die is {command.share}% of rank {rank}, and the rest of the allies' {die}."
        )
        die = blended(rank, die, command.share)
    result = ground_result(res.rules, die + bonus)
    fight = Clash(ours, theirs, die, die + bonus, result, alone, workings)
    who = res.names(seat for seat in seats if seat != ALIEN)
    what = f"in battle. {_ranking(command.result)}" if command and alone else "on the ground."
    res.explain(f"{who} {what} {fight.arithmetic()} {fight.result.label}.", *seats)
    return fight


def _rank(res: Resolution, played: Result, bonus: int | None, *subject: object) -> int:
    """Only its ties are rolled for. With a `bonus` it is the die, whose result the GM may set."""
    sides = played.tied + 1
    results = None if bonus is None else ground_faces(res.rules, played.beaten + bonus, sides)
    rank = played.beaten + res.roll(sides, "rank", *subject, results=results)
    res.explain(_ranking(played))
    return rank


def _ranking(played: Result) -> str:
    """Why its die has so few sides."""
    return (
        f"The rank is {played.beaten} plus this die, since it beat {played.beaten} "
        f"of autoplay's {COMPARISONS} tries and tied with {played.tied}."
    )


def other_side(res: Resolution, fight: Clash) -> Clash:
    """The same fight, read from the opposite end of the table."""
    total, die = 101 - fight.total, None if fight.die is None else 101 - fight.die
    return Clash(fight.theirs, fight.ours, die, total, ground_result(res.rules, total))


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
