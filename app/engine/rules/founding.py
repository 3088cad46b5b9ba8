"""What each country starts with."""

from dataclasses import dataclass
from zlib import crc32

from app.common.hexes import Hex
from app.common.words import rus
from app.engine.events import Event
from app.engine.formulas.shopping import best_gear
from app.engine.procedures.positions import lay_wreck, stock_base, take_position
from app.engine.procedures.stock import found_base
from app.engine.resolution import Resolution
from app.engine.ruleset import Ruleset
from app.engine.ruleset.hidden import Position
from app.engine.state.affairs import Doctrine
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


@dataclass(frozen=True)
class Inherited(Event):
    kind = "briefing"
    position: Position

    def text(self) -> str:
        return f"{self.position.label}. {self.position.story}"


def dealt_position(rules: Ruleset, country: int) -> str | None:
    """For a country whose player has picked none."""
    keys = list(rules.positions)
    return keys[(country - 1) % len(keys)] if keys else None


def found_nation(res: Resolution, id: int, hex: Hex, position: str | None) -> None:
    objectives = list(res.rules.objectives)
    objective = objectives[res.roll(len(objectives), "objective", id) - 1]
    res.explain(f"{res.board.country(id).name} is dealt {res.rules.objectives[objective].label}")
    nation = Nation(id=id, funds=res.rules.start.funds, objective=objective)
    nation.first_name = crc32(f"{res.board.country(id).name} {hex}".encode())
    res.world.nations.append(nation)
    base = found_base(res.desk(nation), hex)
    if position := position or dealt_position(res.rules, id):
        take_position(res, nation, res.rules.positions[position])
        res.tell(Inherited(id, res.rules.positions[position], hex=hex))
    else:
        stock_base(res.desk(nation), res.rules.start.kit)
        res.tell(Appointed(id, res.board.country(id).name, base.name, nation.funds, hex=hex))
    if wreck := res.rules.hive.first_wreck:
        lay_wreck(res, nation, wreck)


def adopt_doctrine(res: Resolution, id: int) -> None:
    nation = res.world.nation(id)
    nation.doctrine = Doctrine(supplies=best_gear(res.desk(nation), "supplies"))
