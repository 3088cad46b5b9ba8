"""A roll depends on what it is for, never on how many rolls came before it."""

import hashlib
import hmac

from pydantic import BaseModel

from app.engine.seats import Seat


class Roll(BaseModel):
    key: str
    sides: int
    value: int
    seat: Seat  # whose die it is
    note: str = ""  # its arithmetic
    fixed: bool = False  # the GM set it


def seal(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def roll(secret: str, key: str, sides: int) -> int:
    digest = hmac.digest(bytes.fromhex(secret), key.encode(), "sha256")
    return int.from_bytes(digest) % sides + 1
