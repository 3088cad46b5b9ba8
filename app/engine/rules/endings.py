"""Fallen countries, and the end of the war."""

from dataclasses import dataclass

from app.common.words import listing
from app.engine.acts import Act
from app.engine.events import Event
from app.engine.formulas.reach import SQUADRON
from app.engine.procedures.tips import tip_off
from app.engine.resolution import Resolution
from app.engine.seats import ALIEN, EVERYONE, SeatNumber
from app.engine.state.board import OVER

HUMANS, ALIENS = "humans", "aliens"


@dataclass(frozen=True)
class Fallen(Event):
    kind = "war"
    country: str

    def text(self) -> str:
        return f"{self.country} has gone silent. It has fallen to the aliens."


@dataclass(frozen=True)
class WarEnded(Event):
    kind = "ending"
    how: str
    rewarded: list[str]
    forsaken: list[str]

    def text(self) -> str:
        lines = [self.how]
        if self.rewarded:
            lines.append(
                f"Sharing in the victory, for service to the aliens: {listing(self.rewarded)}."
            )
        if self.forsaken:
            lines.append(f"Served the aliens, and gained nothing by it: {listing(self.forsaken)}.")
        return "\n".join(lines)


def fall(res: Resolution) -> None:
    hive = res.world.hive
    for nation in res.world.living:
        soldiers = [squad for squad in nation.squads if squad.kind != SQUADRON]  # tanks are things
        if not (nation.population or soldiers or nation.teams):
            country = res.board.country(nation.id)
            country.fallen = True
            nation.contacts, nation.operations, nation.leverage_options = [], [], []
            nation.targets = []
            hive.pacts = [pact for pact in hive.pacts if pact.country != nation.id]
            hive.found = [base for base in hive.found if base.country != nation.id]
            res.tell(Fallen(EVERYONE, country.name))
            tip_off(res, "fallen", nation.id)


def decide_the_war(res: Resolution) -> None:
    board, ship = res.board, res.rules.mothership
    if board.mothership_wins >= ship.wins:
        board.winner, how = HUMANS, f"The sky is ours: {ship.label} is burning. Humanity has won."
    elif all(nation.sympathizer for nation in res.world.living):
        board.winner, how = ALIENS, "No country is left to resist. The aliens have won."
    elif res.week >= res.rules.hive.last_week:
        board.winner, how = ALIENS, "Their main fleet is here, and time is up. The aliens have won."
    else:
        return
    sworn = {board.country(n.id).name: n for n in res.world.nations if n.sympathizer}
    rewarded = [name for name, n in sworn.items() if n.errand_week and board.winner == ALIENS]
    res.tell(WarEnded(EVERYONE, how, rewarded, [name for name in sworn if name not in rewarded]))


class CallOff(Act):
    def apply(self, res: Resolution) -> None:
        res.board.phase = OVER
        res.tell(WarEnded(EVERYONE, "The host has ended the war. Nobody has won.", [], []))


class GiveUp(Act):
    """The one player of a solo war concedes it."""

    seat: SeatNumber

    def apply(self, res: Resolution) -> None:
        alien = self.seat == ALIEN
        res.board.phase, res.board.winner = OVER, HUMANS if alien else ALIENS
        who = "The aliens have" if alien else f"{res.board.country(self.seat).name} has"
        res.tell(WarEnded(EVERYONE, f"{who} given up.", [], []))
