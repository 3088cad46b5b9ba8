"""Bots cannot talk, so they keep to dates that each can read off the board."""

from app.engine.desk import Desk

# The first objective met starts the government's clock for everyone, so none is met before this.
READY_WEEK = 30
PUBLIC_WEEK = 36  # a country that is ready waits no longer for the rest
LAST_CALL = 44  # ready or not: any later, and there is no time to reach the mothership
MUSTER_FROM = 44  # the first week of joint attacks on the mothership
MUSTER_EVERY = 3  # weeks, so that the hurt are back for the next
ALL_IN = 53  # from here on there is nothing to save the squads for


def due(desk: Desk, weeks_needed: int = 0) -> bool:
    """Whether it is time to begin the objective's last step."""
    return desk.board.hot or desk.week + weeks_needed >= READY_WEEK


def muster_week(desk: Desk) -> bool:
    """On the set dates, and every week once a blow has shown that there are craft enough."""
    if desk.board.mothership_wins:
        return True
    return desk.week >= MUSTER_FROM and (desk.week - MUSTER_FROM) % MUSTER_EVERY == 0
