"""A roll depends on what it is for, never on how many rolls came before it."""

import hashlib
import hmac
from functools import lru_cache

from app.common.state import State
from app.engine.seats import GM, SeatNumber


class Roll(State):
    key: str
    sides: int
    value: int
    seat: SeatNumber = GM  # the first whom it touches
    note: str = ""  # its arithmetic
    fixed: bool = False  # the GM set it


def seal(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def roll(secret: str, key: str, sides: int) -> int:
    signed = _keyed(secret).copy()
    signed.update(key.encode())
    return int.from_bytes(signed.digest()) % sides + 1


@lru_cache(maxsize=16)
def _keyed(secret: str) -> hmac.HMAC:
    return hmac.new(bytes.fromhex(secret), digestmod="sha256")


def battle_seed(secret: str, key: str) -> str:
    return hmac.digest(bytes.fromhex(secret), key.encode(), "sha256").hex()
