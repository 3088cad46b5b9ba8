"""The actions of a battle's page. A campaign and a skirmish share them."""

from collections.abc import Callable, Collection
from contextlib import AbstractContextManager
from typing import Any, ClassVar, NamedTuple

from pydantic import BaseModel

from app.common.refusal import Refusal
from app.tactical.battle import Battle, give, retract, send, take_stance, unordered
from app.tactical.brief import Side
from app.tactical.system import Stance, legal
from app.web.core.forms import Stale
from app.web.core.page import Action, C
from app.web.core.request import with_query


class Field(NamedTuple):
    """A battle that is locked for one side's command."""

    battle: Battle
    side: Side
    bots: Collection[Side]


class Command(BaseModel):
    notice: ClassVar[str | None] = None  # for one whose effect the page may not show

    round: int
    seen: int = 0  # how many steps the page showed
    of: int | None = None  # in a campaign, the country whose battle it is
    figure: int | None = None

    def apply(self, field: Field) -> None:
        raise NotImplementedError

    def check(self, field: Field) -> None:
        if field.battle.orders[field.side].are_in:
            raise Refusal("Your orders are sent. Take them back before you change them.")

    def check_seen(self, field: Field) -> None:
        if self.seen != len(field.battle.orders[field.side].steps):
            raise Stale(
                "Your orders had changed since that page was drawn. This is how they stand."
            )


class AddStep(Command):
    step: str = ""

    def apply(self, field: Field) -> None:
        give(field.battle, field.side, [self.step])


class Adopt(Command):
    """Make what a figure would do by itself into orders, which can then be edited."""

    def apply(self, field: Field) -> None:
        battle, side, _ = field
        orders, view = battle.orders[side], battle.view(side)
        own = [s for s in unordered(battle.system, view, orders) if s.figure == self.figure]
        kept = legal(battle.system, view, orders.steps + own)[len(orders.steps) :]
        give(battle, side, [option.step.key for option in kept])


class Retract(Command):
    position: int

    def apply(self, field: Field) -> None:
        self.check_seen(field)
        retract(field.battle, field.side, self.position)


class TakeStance(Command):
    notice = "saved"

    stance: Stance
    figures: list[int]

    def apply(self, field: Field) -> None:
        take_stance(field.battle, field.side, self.figures, self.stance)


class Send(Command):
    hand_over: bool = False

    def apply(self, field: Field) -> None:
        self.check_seen(field)
        send(*field, hand_over=self.hand_over)


class TakeBack(Command):
    def check(self, field: Field) -> None:
        """The one command that is for orders already sent."""

    def apply(self, field: Field) -> None:
        give(field.battle, field.side, [])


COMMANDS: dict[str, type[Command]] = {
    "step": AddStep,
    "adopt": Adopt,
    "retract": Retract,
    "stance": TakeStance,
    "send": Send,
    "take_back": TakeBack,
}


def battle_actions(
    lock: Callable[[C, Command], AbstractContextManager[Field]], only: Callable[[C], bool]
) -> dict[str, Action[Any]]:
    def obey(ctx: C, command: Command) -> str:
        with lock(ctx, command) as field:
            if command.round != field.battle.round:
                raise Stale("That round had already been played. This is how things stand now.")
            command.check(field)
            command.apply(field)
        return with_query(ctx.request.url.path, of=command.of, figure=command.figure)

    return {
        name: Action(obey, command, only, notice=command.notice)
        for name, command in COMMANDS.items()
    }
