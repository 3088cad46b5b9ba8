"""A ground fight's die: a d100, a battle's rank, or the two weighed together."""

from dataclasses import dataclass

from app.common.words import figure, rolled
from app.engine.formulas.odds import ground_faces, ground_result, modifier
from app.engine.formulas.scene import Party
from app.engine.resolution import Resolution
from app.engine.ruleset.public import GroundResult
from app.engine.seats import ALIEN, SeatNumber
from app.tactical.ranking import COMPARISONS, Result, blended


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
    die, workings = _die(res, command, bonus, *subject)
    result = ground_result(res.rules, die + bonus)
    fight = Clash(ours, theirs, die, die + bonus, result, alone, workings)
    who = res.names(seat for seat in seats if seat != ALIEN)
    what = f"in battle. {_ranking(command.result)}" if command and alone else "on the ground."
    res.explain(f"{who} {what} {fight.arithmetic()} {fight.result.label}.", *seats)
    return fight


def _die(res: Resolution, command: Command | None, bonus: int, *subject: object) -> tuple[int, str]:
    """With how it was weighed, if it was. A die that the GM has fixed stands as it is."""
    if command and command.share == 100:
        return _rank(res, command.result, bonus, *subject), ""
    rank = _rank(res, command.result, None, *subject) if command else 0
    die = res.roll(100, "ground", *subject, results=ground_faces(res.rules, bonus, 100))
    if not command or res.rolls[-1].fixed:
        return die, ""
    workings = (
        f"Rank {rank} weighed {command.share}% against the allies' roll of {die}, and that die is "
        "their mean's place among all such means."
    )
    return blended(rank, die, command.share), workings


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
