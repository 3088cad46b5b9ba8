"""Reading a sheet of orders, and applying it. Checking one is applying it to a copy."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from app.common.refusal import Refusal
from app.engine import rules
from app.engine.descriptions import describe
from app.engine.desk import AlienDesk, Desk
from app.engine.orders import EITHER_PHASE, KINDS, AlienOrder, CountryOrder, Order
from app.engine.state.board import BATTLES, ORDERS, OVER

rules.load()

HUNTED = "A witch hunt has stopped all business this week, except for fighting."

D = TypeVar("D", bound=Desk | AlienDesk)


class Line(NamedTuple):
    order: Order
    words: str  # what it does, or why it cannot be done
    cost: float
    balance: float
    refusal: Refusal | None = None
    standing: bool = False  # it came from the standing orders, not from the sheet


@dataclass(frozen=True)
class Checked(Generic[D]):
    lines: list[Line]
    after: D


def check(desk: D, orders: Sequence[Order]) -> Checked[D]:
    after: Any = desk.clone()
    return Checked([play(after, order) for order in orders], after)


def play(desk: Desk | AlienDesk, order: Order) -> Line:
    """Apply an order that is on a sheet. If it is skipped, its line still says what it was."""
    line = apply(desk, order)
    return line._replace(words=f"{describe(desk, order)}. {line.words}") if line.refusal else line


def apply(desk: Desk | AlienDesk, order: Order) -> Line:
    before = desk.balance
    try:
        words = _apply(desk, order)
    except Refusal as refusal:
        return Line(order, refusal.reason, 0, before, refusal)
    return Line(order, words, before - desk.balance, desk.balance)


def hunted(desk: Desk) -> bool:
    """A witch hunt takes the orders that only an Orders phase allows, and never a defence."""
    return desk.nation.hunted_week == desk.week and desk.board.phase == ORDERS


def barred(desk: Desk | AlienDesk) -> str | None:
    """Why this seat can give no orders at all just now."""
    if desk.board.phase == OVER:
        return "The war is over."
    if isinstance(desk, Desk):
        if desk.country.fallen:
            return "Your country has fallen."
        if hunted(desk) and not desk.board.one_deadline:
            return "A witch hunt has stopped all business until Reactions."
    return None


def _apply(desk: Desk | AlienDesk, order: Order) -> str:
    if reason := barred(desk):
        raise Refusal(reason)
    if isinstance(order, Unreadable):
        raise Refusal("It can no longer be read. Give it again.")
    if desk.board.phase == BATTLES:
        raise Refusal("In the Battles phase, orders are given only on the battlefield.")
    if desk.board.phase not in order.phases:
        raise Refusal(f"That can be ordered only in the {order.phases[0].title()} phase.")
    if isinstance(desk, Desk) and isinstance(order, CountryOrder):
        if hunted(desk) and order.phases != EITHER_PHASE:
            raise Refusal(HUNTED)
        return order.apply(desk)
    if isinstance(desk, AlienDesk) and isinstance(order, AlienOrder):
        return order.apply(desk)
    raise Refusal("Your seat cannot give that kind of order.", "kind")


def parse(fields: Mapping[str, Any], *, strict: bool = False) -> Order:
    """Forms send every figure as text; JSON is held to its types with `strict`."""
    kind = fields.get("kind")
    if not isinstance(kind, str) or kind not in KINDS:
        raise Refusal("There is no such kind of order.", "kind")
    try:
        return KINDS[kind].model_validate_json(json.dumps(fields), strict=strict)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refusal(in_plain_words(fault), str(fault["loc"][0] if fault["loc"] else "")) from None


class Unreadable(Order):
    """A stored order that no longer parses. It is skipped like any impossible order."""

    given: dict[str, Any]


def recall(given: dict[str, Any]) -> Order:
    try:
        return parse(given)
    except Refusal:
        return Unreadable(kind="unreadable", given=given)


# By pydantic's name for the fault. Each may name the limit that was passed.
PLAIN_WORDS = {
    **dict.fromkeys(["missing", "too_short", "string_too_short"], "This is needed."),
    **dict.fromkeys(
        ["int_parsing", "int_type", "int_from_float", "int_parsing_size"], "Give a whole number."
    ),
    **dict.fromkeys(["float_parsing", "float_type", "finite_number"], "Give a number."),
    "extra_forbidden": "There is no such field.",
    "greater_than_equal": "Give {ge:,.0f} or more.",
    "less_than_equal": "Give {le:,.0f} or less.",
    "json_invalid": "This is not valid JSON text.",
    "multiple_of": "RUs come in wholes and halves.",
    "string_pattern_mismatch": "Keep it to one line.",
    "string_too_long": "Use at most {max_length:,} characters.",
}


def in_plain_words(fault: ErrorDetails) -> str:
    if fault["type"] in PLAIN_WORDS:
        return PLAIN_WORDS[fault["type"]].format(**fault.get("ctx", {}))
    words = fault["msg"].removeprefix("Value error, ").replace("Input should be", "Give")
    return f"{words[0].upper()}{words[1:]}."
