"""A seat is a number: countries count from 1, and the rest are named here."""

SeatNumber = int

ALIEN: SeatNumber = 0
GM: SeatNumber = -1
EVERYONE: SeatNumber = -2  # an audience only; nobody sits here
PRESS: SeatNumber = -3  # likewise: the paper, which every seat may read
