"""A seat is a number: countries count from 1, and the rest are named here."""

Seat = int

ALIEN: Seat = 0
GM: Seat = -1
EVERYONE: Seat = -2  # an audience only; nobody sits here
