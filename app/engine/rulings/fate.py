"""Rulings on the dice, and on the war itself."""

from typing import Annotated

from pydantic import Field

from app.engine.acts import Ruled, Ruling
from app.engine.context import Turn
from app.engine.seats import EVERYONE, GM, Seat
from app.engine.state.board import OVER
from app.engine.state.secrets import FixedDie


class SetDie(Ruling):
    """For a roll that the coming advance will make. The preview gives its key."""

    key: Annotated[str, Field(max_length=200)]
    value: Annotated[int, Field(ge=1, le=100)]

    def rule(self, turn: Turn) -> tuple[Seat, str]:
        turn.world.secrets.fixed.append(FixedDie(key=self.key, value=self.value))
        if not self.tell:
            return EVERYONE, f"the die {self.key} is set to {self.value}"
        # A key can name a hidden mission, so it goes on the GM's record alone.
        turn.tell(Ruled(GM, f"the die that is set is {self.key}", self.reason, told=True))
        return EVERYONE, f"one die of this phase is set to {self.value}"


class EndWar(Ruling):
    tell: bool = True

    def rule(self, turn: Turn) -> tuple[Seat, str]:
        turn.board.phase = OVER
        return EVERYONE, "the campaign ends here"
