"""The fight for the mothership, stage by stage."""

from dataclasses import dataclass, replace

from app.common.words import figure, listing
from app.engine.events import Event
from app.engine.formulas.force import force
from app.engine.formulas.scene import IN_ORBIT, MOTHERSHIP, Party
from app.engine.procedures.boarding import boarders, ship_force, turns_back
from app.engine.procedures.clash import Clash, clash, command_of
from app.engine.procedures.counter_moves import added_force, strike_back
from app.engine.procedures.fight import Stake, meet_aliens, stakes, suffer
from app.engine.procedures.fight_report import Fought, Outset, alliance, set_out
from app.engine.procedures.muster import send_home
from app.engine.procedures.rosters import after_battle
from app.engine.procedures.tips import tip_off
from app.engine.resolution import Resolution
from app.engine.seats import EVERYONE
from app.engine.state.nation import ORBIT


@dataclass(frozen=True)
class MothershipHit(Event):
    kind = "war"
    countries: list[str]
    ship: str
    wins: int
    needed: int

    def text(self) -> str:
        troops = f"troops from {listing(self.countries)}"
        if self.wins == self.needed:
            return f"The last blow: {troops} have struck {self.ship}, and it is breaking up."
        flash = "Another flash" if self.wins > 1 else "A flash"
        return (
            f"{flash} in the sky: {troops} have struck {self.ship}. "
            f"That is {self.wins} of the {self.needed} blows that will bring it down."
        )


@dataclass(frozen=True)
class TurnedBack(Event):
    kind = "engagement"
    ship: str
    ours: float
    theirs: float

    def text(self) -> str:
        return (
            f"The attack on {self.ship} turned back. All who came had force {figure(self.ours)} "
            f"against {figure(self.theirs)}, and could not have won."
        )


def fight_in_orbit(res: Resolution) -> None:
    parties = boarders(res)
    _lapse_pledges(res, {party.desk.nation.id for party in parties})
    last_chance = res.rules.stages and res.week == res.rules.hive.last_week
    subject: tuple[object, ...] = ()
    while parties and _fight_for_stage(res, parties, *subject) and last_chance:
        res.world.hive.ship_extra = added_force(res)
        parties, subject = _going_on(res, parties), (res.board.mothership_wins,)


@dataclass(frozen=True)
class PledgeBroken(Event):
    kind = "war"
    countries: list[str]

    def text(self) -> str:
        return f"The attack went in without {listing(self.countries)}. That pledge has lapsed."


def _lapse_pledges(res: Resolution, came: set[int]) -> None:
    """Only if most came, or one rash country could cancel everyone else's."""
    pledged = [country for country in res.board.living if country.pledge]
    absent = [country for country in pledged if country.id not in came]
    if absent and 2 * len(absent) <= len(pledged):
        for country in absent:
            res.world.nation(country.id).pledging = False
        res.tell(PledgeBroken(EVERYONE, [country.name for country in absent]))


def _fight_for_stage(res: Resolution, parties: list[Party], *subject: object) -> bool:
    """Whether it was won, with more still to win."""
    ship, board = res.rules.mothership, res.board
    forces = [force(party, IN_ORBIT).total for party in parties]
    ours, theirs = sum(forces), ship_force(res)
    if turns_back(res, parties):
        for party in parties:
            res.tell(TurnedBack(party.desk.nation.id, ship.label, ours, theirs))
            send_home(party.squads)
        return False
    seats = [party.desk.nation.id for party in parties]
    command = None if subject else command_of(res, ORBIT, parties, forces)  # one battle a week
    fight = clash(res, ours, theirs, *subject, MOTHERSHIP, seats=seats, command=command)
    names = list(dict.fromkeys(party.desk.country.name for party in parties))
    for party, stake in zip(parties, stakes(forces), strict=True):
        outset, notes = set_out(res, party, IN_ORBIT, fight), alliance(party, parties, forces)
        _report(res, party, fight, stake, outset, notes + after_battle(party, command, ship.label))
    won = fight.result.verdict == "win"
    for seat in dict.fromkeys(seats):
        res.world.nation(seat).count("stage" if won else "repulsed")
        tip_off(res, "stage" if won else "repulsed", seat)
    if not won:
        return False
    board.mothership_wins += 1
    who = ["every country"] if len(names) == len(board.countries) > 2 else names
    res.tell(MothershipHit(EVERYONE, who, ship.label, board.mothership_wins, ship.wins))
    if board.mothership_wins < ship.wins:
        strike_back(res, [party.desk.nation for party in parties], ours)
    return board.mothership_wins < ship.wins


def _report(
    res: Resolution, party: Party, fight: Clash, stake: Stake, outset: Outset, notes: list[str]
) -> None:
    ship, stage = res.rules.mothership, res.rules.stage(res.board.mothership_wins)
    notes += [stage.won] if stage and stage.won and fight.result.verdict == "win" else []
    notes += meet_aliens(res, party, IN_ORBIT, fight, ship.raw, stake)
    notes += suffer(res, party, IN_ORBIT, fight.result)
    target = f"{ship.label}: {stage.label}" if stage else ship.label
    res.tell(Fought(party.desk.nation.id, target, fight, outset, notes))


def _going_on(res: Resolution, parties: list[Party]) -> list[Party]:
    """With no week left they cannot go home and rest. The best go on, as far as there is room."""
    stage, onward = res.rules.stage(res.board.mothership_wins), []
    for party in [each for each in parties if not each.gambit]:
        desk = res.desk(party.desk.nation)
        best = sorted(party.squads, key=lambda s: -force(Party(desk, [s]), IN_ORBIT).total)
        onward.append(replace(party, desk=desk, squads=best[: stage.squads if stage else None]))
    return onward
