from typing import Any, Self

from pydantic import BaseModel


class State(BaseModel):
    """A mutable part of the world."""

    def clone(self) -> Self:
        """A deep copy that shares all that is frozen. Several times faster than deepcopy."""
        twin = self.__copy__()
        fields = twin.__dict__
        for name, value in fields.items():
            if type(value) is list:
                fields[name] = [_clone(item) for item in value]
            elif type(value) is dict:
                fields[name] = dict(value)
        return twin


def _clone(item: Any) -> Any:
    return item.clone() if isinstance(item, State) else item
