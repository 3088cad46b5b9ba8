"""An order is its fields and one method. It sees a desk: no dice and no world."""

from abc import abstractmethod
from typing import Annotated, Any, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from app.engine.desk import AlienDesk, Desk
from app.engine.state.board import ORDERS, REACTIONS

EITHER_PHASE = (ORDERS, REACTIONS)

Id = Annotated[int, Field(ge=0, le=1_000_000_000)]
Quantity = Annotated[int, Field(ge=1, le=100)]
Money = Annotated[float, Field(ge=0, le=1_000_000, multiple_of=0.5)]
Name = Annotated[str, Field(max_length=80)]
Reason = Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]*$")]  # one line

KINDS: dict[str, type["Order"]] = {}


class Order(BaseModel):
    """A subclass that gives `kind` a default is a kind of order, and needs no other listing."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)
    phases: ClassVar[tuple[str, ...]] = (ORDERS,)

    kind: str

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if not cls.model_fields["kind"].is_required():
            KINDS[cls.model_fields["kind"].default] = cls


class CountryOrder(Order):
    @abstractmethod
    def apply(self, desk: Desk) -> str:
        """Carry it out and say what it does, or raise Refusal having changed nothing."""


class AlienOrder(Order):
    @abstractmethod
    def apply(self, desk: AlienDesk) -> str:
        """Carry it out and say what it does, or raise Refusal having changed nothing."""
