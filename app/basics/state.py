from collections.abc import Callable
from functools import cache
from typing import Any, Self, get_args, get_origin

from pydantic import BaseModel

_set = object.__setattr__


class State(BaseModel):
    """A mutable part of the world."""

    def clone(self) -> Self:
        """A deep copy that shares all that is frozen.

        A war makes over 100,000 of these, so it fills pydantic's four slots itself, in a third of
        the time that `model_copy` takes. Nothing reads which fields were set: twins share that.
        """
        kind, fields = type(self), self.__dict__.copy()
        for name, copy in _containers(kind):
            fields[name] = copy(fields[name])
        twin = object.__new__(kind)
        _set(twin, "__dict__", fields)
        _set(twin, "__pydantic_fields_set__", self.__pydantic_fields_set__)
        _set(twin, "__pydantic_extra__", None)
        _set(twin, "__pydantic_private__", None)
        return twin


@cache
def _containers(kind: type[State]) -> list[tuple[str, Callable[[Any], Any]]]:
    """The fields that are lists or dicts, and how to copy each."""
    found: list[tuple[str, Callable[[Any], Any]]] = []
    for name, field in kind.model_fields.items():
        origin, items = get_origin(field.annotation), get_args(field.annotation)
        if origin is list and isinstance(items[0], type) and issubclass(items[0], State):
            found.append((name, _clones))
        elif origin in (list, dict):
            found.append((name, origin))
    return found


def _clones(items: list[State]) -> list[State]:
    return [item.clone() for item in items]
