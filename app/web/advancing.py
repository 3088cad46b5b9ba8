"""The advance button, which is the GM's or a solo player's, and a solo player's way out."""

from fastapi import APIRouter, HTTPException, Response

from app.basics.refusal import Refusal
from app.campaigns.advancing import advance_campaign
from app.campaigns.locking import StalePhase
from app.campaigns.solo import give_up, skip_idle_phases
from app.web.sitting import SEAT, AnySeat, PlayerSeat, turn_of
from app.web.visits import Posted, see

router = APIRouter(prefix=SEAT)


@router.post("/advance")
def advance(sitting: AnySeat, form: Posted) -> Response:
    if not (sitting.is_gm or sitting.solo):
        raise HTTPException(404)
    try:
        advance_campaign(sitting.db, sitting.campaign, turn_of(form), sitting.seat.number)
        if sitting.solo:
            skip_idle_phases(sitting.db, sitting.campaign, sitting.seat)
    except StalePhase:
        return see(sitting.url(turn=None, notice="advanced"))
    except Refusal:
        return see(sitting.url(turn=None, notice="paused"))
    return see(sitting.url(turn=None))


@router.post("/give-up")
def surrender(sitting: PlayerSeat, form: Posted) -> Response:
    if not sitting.solo:
        raise HTTPException(404)
    try:
        give_up(sitting.db, sitting.campaign, turn_of(form), sitting.seat)
    except StalePhase:
        return see(sitting.url(turn=None, notice="late"))
    return see(sitting.url(turn=None))
