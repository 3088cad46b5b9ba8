"""Who holds each seat, and the links that invite people to the empty ones."""

from fastapi import APIRouter, Response

from app.campaigns.seating import holders, invite, keys_made_by, vacant
from app.store.tables import Campaign, Seat
from app.store.worlds import load_board, load_frozen
from app.web.sitting import SEAT, GmSeat, seat_slug
from app.web.visits import Posted, Visit, see, text

router = APIRouter(prefix=SEAT)


def invite_all(visit: Visit, campaign: Campaign, seats: list[Seat]) -> Response:
    for seat in filter(vacant, seats):
        invite(visit.db, seat, visit.key)
    return see(f"/campaigns/{campaign.slug}/gm/seats")


@router.get("/seats")
def seats(sitting: GmSeat) -> Response:
    visit = sitting.visit
    keys = keys_made_by(visit.db, sitting.campaign, visit.key)
    return sitting.render(
        "gm/seats.html",
        board=load_board(visit.db, sitting.campaign, sitting.checkpoint),
        rules=load_frozen(visit.db, sitting.campaign)[0],
        holders=holders(visit.db, sitting.campaign),
        links={seat: f"{visit.site}/join/{key}" for seat, key in keys.items()},
        seat_slug=seat_slug,
    )


@router.post("/seats")
def new_link(sitting: GmSeat, form: Posted) -> Response:
    asked = [seat for seat in sitting.seats if seat_slug(seat) == text(form, "seat")]
    return invite_all(sitting.visit, sitting.campaign, asked)
