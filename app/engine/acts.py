"""An act changes the world within a phase. Unlike an order, it sees the whole world."""

from abc import abstractmethod

from pydantic import BaseModel, ConfigDict

from app.engine.context import Turn
from app.engine.refusal import Refusal
from app.engine.state.nation import Nation, find


class Act(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @abstractmethod
    def apply(self, turn: Turn) -> None:
        """Carry it out, or raise Refusal."""


def living_nation(turn: Turn, country: int) -> Nation:
    nation = find(turn.world.living, country)
    if nation is None:
        raise Refusal("Choose a country that is still in the war.", "country")
    return nation
