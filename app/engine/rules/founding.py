"""What each country starts with."""

from dataclasses import dataclass

from app.basics.hexes import Hex
from app.basics.words import rus
from app.engine.context import Turn
from app.engine.events import Event
from app.engine.procedures.stock import add, found_base
from app.engine.state.nation import Nation


@dataclass(frozen=True)
class Appointed(Event):
    kind = "briefing"
    country: str
    base: str
    funds: float

    def text(self) -> str:
        return (
            f"Something is flying over {self.country} that nobody here built. The public must "
            f"not know. You command {self.base}, with {rus(self.funds)} that appear in no budget."
        )


def found_nation(turn: Turn, id: int, hex: Hex) -> None:
    objectives = list(turn.rules.objectives)
    objective = objectives[turn.roll(len(objectives), "objective", id) - 1]
    turn.explain(f"{turn.board.country(id).name} is dealt {turn.rules.objectives[objective].label}")
    nation = Nation(id=id, funds=turn.rules.start.funds, objective=objective)
    turn.world.nations.append(nation)
    desk = turn.desk(nation)
    base = found_base(desk, hex)
    for kind, count in turn.rules.start.kit.items():
        for _ in range(count):
            add(desk, kind, base, None)
    turn.tell(Appointed(id, desk.country.name, base.name, nation.funds, hex=hex))
