"""Rogue Planet, with wounds: three actions a force, Groups, and the Disabled who may Recover."""

from collections.abc import Iterator, Mapping, Sequence

from app.common.words import plural
from app.tactical.brief import SIDES, Brief, Side
from app.tactical.dice import Dice
from app.tactical.log import Line
from app.tactical.picture import Picture
from app.tactical.system import Option, Score, Stance, Step, System
from app.tactical.systems.rogue_planet import autoplay, expert, options, picture, resolve, setup
from app.tactical.systems.rogue_planet.board import board_of
from app.tactical.systems.rogue_planet.plan import Plan
from app.tactical.systems.rogue_planet.rules import Rules
from app.tactical.systems.rogue_planet.state import State
from app.tactical.systems.rogue_planet.view import View, see
from app.tactical.troopers import Trooper

MOST_ACTIONS = 72  # a force's, in a whole battle. Autoplay weighs every unit for each of them.


class RoguePlanet(System[Rules, State, View]):
    key = "rogue-planet"
    label = "Rogue Planet"
    blurb = "Three actions a round for your whole force: attack, move or save the fallen."
    rules_type = Rules
    state_type = State

    def unplayable(self) -> Iterator[tuple[str, str]]:
        yield from super().unplayable()
        actions, rounds = self.rules.actions, self.rules.rounds
        if actions > (most := MOST_ACTIONS // rounds):
            yield (
                f"{self.key}.actions",
                f"should be at most {most} with {rounds} rounds, not {actions}",
            )

    def set_up(self, brief: Brief, dice: Dice) -> State:
        return setup.set_up(self.rules, brief, dice)

    def see(self, state: State, side: Side) -> View:
        return see(self.rules, state, side)

    def picture(self, view: View, given: Sequence[Step]) -> Picture:
        return picture.picture(Plan(view, given))

    def options(self, view: View, given: Sequence[Step], figure: int) -> list[Option]:
        return options.options(Plan(view, given), figure)

    def autoplay(
        self, view: View, given: Sequence[Step], stances: Mapping[int, Stance]
    ) -> list[Step]:
        return autoplay.autoplay(view, given, stances)

    def expert(self, view: View) -> list[Step]:
        return expert.expert(view)

    def resolve(
        self, state: State, orders: Mapping[Side, Sequence[Step]], dice: Dice
    ) -> list[Line]:
        return resolve.resolve(self.rules, state, orders, dice)

    def score(self, state: State) -> Score:
        """The Disabled count as lost, but a side fights on while one of them might Recover."""
        board = board_of(self.rules, state)
        humans, aliens = (
            [model.condition != "able" for model in state.models if model.side == side]
            for side in SIDES
        )
        return Score(
            humans_lost=sum(humans) / len(humans),
            aliens_lost=sum(aliens) / len(aliens),
            objective=board.objective_held(),
            over=len({model.side for model in board.models}) < len(SIDES),
        )

    def aftermath(self, state: State, troopers: Sequence[Trooper]) -> None:
        wounds = self.rules.wounds
        tended = any(m.traits.role == "medic" and m.condition == "able" for m in state.models)
        weeks = wounds.weeks_with_medic if tended else wounds.weeks
        for trooper, model in zip(troopers, state.models, strict=False):
            if model.condition == "removed":
                trooper.dead = True
            elif model.condition == "disabled" and weeks:
                # The battle's own week ends with a rest, and is not one of these weeks.
                trooper.wounds = max(trooper.wounds, weeks + 1)

    def describe(self, trooper: Trooper, tier: int) -> str:
        condition = f"Wounded for {plural(trooper.wounds, 'week')}" if trooper.wounds else "Fit"
        traits = setup.trooper_traits(self.rules, trooper, tier)
        return f"{condition}. {picture.in_words(traits)}."

    def rest(self, trooper: Trooper) -> None:
        """Its wounds are the weeks that they will take to heal."""
        trooper.wounds = max(0, trooper.wounds - 1)


SYSTEM = RoguePlanet
