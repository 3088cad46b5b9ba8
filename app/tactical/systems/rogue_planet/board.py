"""The models on the field: all of them when a round is played, or those that one side knows of."""

from collections.abc import Iterable
from dataclasses import dataclass

from app.common.hexes import Hex
from app.tactical.brief import ALIENS, HUMANS, Side, enemy_of
from app.tactical.systems.rogue_planet.ground import Ground, ground_of
from app.tactical.systems.rogue_planet.rules import Rules
from app.tactical.systems.rogue_planet.state import Model, State

Unit = list[Model]  # its Able members


@dataclass
class Board:
    rules: Rules
    ground: Ground
    models: list[Model]  # none that is removed

    def find(self, figure: int) -> Model | None:
        return next((model for model in self.models if model.id == figure), None)

    def unit(self, member: Model) -> Unit:
        key = member.unit
        return [each for each in self.models if each.condition == "able" and each.unit == key]

    def units(self, side: Side) -> list[Unit]:
        found: dict[str | int, Unit] = {}
        for model in self.models:
            if model.side == side and model.condition == "able":
                found.setdefault(model.unit, []).append(model)
        return list(found.values())

    def disabled(self, side: Side) -> list[Model]:
        return [each for each in self.models if each.condition == "disabled" and each.side == side]

    def foes(self, side: Side) -> list[Model]:
        return [each for each in self.models if each.side != side and each.condition == "able"]

    def beside(self, model: Model) -> list[Model]:
        """The Able models of either side in base contact with it."""
        near = self.ground.field.around[model.hex]
        return [each for each in self.models if each.hex in near and each.condition == "able"]

    def sees(self, side: Side, hex: Hex) -> bool:
        span = self.ground.span
        for model in self.models:
            if model.side == side and span(model.hex, hex) <= model.traits.sight:
                return True
        return False

    def knows(self, side: Side, model: Model) -> bool:
        return model.side == side or self.sees(side, model.hex)

    def exposed(self, models: list[Model]) -> list[Model]:
        """Those whom their enemy can see."""
        return [each for each in models if self.sees(enemy_of(each.side), each.hex)]

    def on_objective(self, side: Side) -> int:
        there = [model for model in self.models if model.hex in self.ground.objective]
        return sum(model.side == side and model.condition == "able" for model in there)

    def objective_held(self) -> bool:
        """By the humans: with more Able models on it, or with no Able alien left."""
        unopposed = bool(self.foes(ALIENS)) and not self.foes(HUMANS)
        return unopposed or self.on_objective(HUMANS) > self.on_objective(ALIENS)

    def remove(self, model: Model) -> None:
        model.condition = "removed"
        self.models = [each for each in self.models if each is not model]

    def copy(self) -> "Board":
        return Board(self.rules, self.ground, [model.copy() for model in self.models])

    def known_to(self, side: Side) -> "Board":
        models = [
            model.copy() if model.side == side else model.glimpse()
            for model in self.models
            if self.knows(side, model)
        ]
        return Board(self.rules, self.ground, models)


def board_of(rules: Rules, state: State) -> Board:
    """Its models are the state's own, so a change to one is a change to the state."""
    ground = ground_of(state.rows, state.objective, rules.objective_radius, rules.groups.coherency)
    return Board(rules, ground, [each for each in state.models if each.condition != "removed"])


def name_of(unit: Unit) -> str:
    return unit[0].group if len(unit) > 1 else unit[0].name


def names(models: Iterable[Model]) -> str:
    *rest, last = [model.name for model in models]
    return f"{', '.join(rest)} and {last}" if rest else last
