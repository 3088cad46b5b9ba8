"""Every field that a desk can hold. `python -m tests.secrecy.fields` rewrites the list."""

from dataclasses import is_dataclass
from pathlib import Path
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from typing_extensions import is_typeddict

from app.basics.hexes import Hex
from app.basics.state import State
from app.engine.desk import AlienDesk, Desk
from app.engine.ruleset.kinds import Kind
from app.engine.state.atlas import Atlas, Cell

REVIEWED = Path(__file__).with_name("desk_fields.txt")
PLAIN = (bool, int, float, str, Hex, type(None), ...)


def desk_fields():
    return fields_under(Desk) | fields_under(AlienDesk)


def fields_under(root):
    """Lines such as "Desk: Contact.hex", for all that can be reached from a class."""
    lines, seen, waiting = set(), set(), [root]
    while waiting:
        holder = waiting.pop()
        if holder not in seen:
            seen.add(holder)
            for name, hint in _hints(holder).items():
                held = list(_classes_in(hint))
                names = ", ".join(sorted({each.__name__ for each in held}))
                lines.add(f"{root.__name__}: {holder.__name__}.{name}{names and f' ({names})'}")
                waiting += held
    return lines


def _hints(holder):
    if holder is Atlas:
        return dict.fromkeys(vars(Atlas([])), Hex) | {"cells": Cell}
    if issubclass(holder, BaseModel):
        return {name: field.annotation for name, field in holder.model_fields.items()}
    assert issubclass(holder, State) or is_dataclass(holder) or is_typeddict(holder), (
        f"A desk holds {holder}, whose fields cannot be listed."
    )
    return get_type_hints(holder)


def _classes_in(hint):
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Literal or hint in PLAIN:
        return
    if origin is None:
        yield hint
        # A field that is typed as a kind holds one of its subclasses.
        parts = hint.__subclasses__() if issubclass(hint, Kind) else ()
    for part in parts[:1] if origin is Annotated else parts:
        yield from _classes_in(part)


if __name__ == "__main__":
    REVIEWED.write_text("".join(f"{line}\n" for line in sorted(desk_fields())))
