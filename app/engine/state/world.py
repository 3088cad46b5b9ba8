from dataclasses import dataclass

from app.engine.ruleset import Ruleset
from app.engine.state.board import Board
from app.engine.state.hive import Hive
from app.engine.state.nation import Nation
from app.engine.state.secrets import Secrets


@dataclass
class World:
    rules: Ruleset
    board: Board
    nations: list[Nation]
    hive: Hive
    secrets: Secrets

    @property
    def living(self) -> list[Nation]:
        return [self.nation(country.id) for country in self.board.living]

    def nation(self, id: int) -> Nation:
        return self.nations[id - 1]

    def clone(self) -> "World":
        nations = [nation.clone() for nation in self.nations]
        return World(
            self.rules, self.board.clone(), nations, self.hive.clone(), self.secrets.clone()
        )
