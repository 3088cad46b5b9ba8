"""Who holds each seat, and the links that invite people to the empty ones."""

from fastapi import APIRouter, Response

from app.campaigns.seating import holders, invitation_for, invite, vacant
from app.store.tables import Campaign, Seat
from app.store.worlds import load_board, load_frozen
from app.web.sitting import SEAT, GmSeat, seat_slug
from app.web.visits import Posted, Visit, see, text

router = APIRouter(prefix=SEAT)

# The server keeps only digests, so the GM's own browser remembers the links to show them again.
COOKIE = "invitations"


def _remembered(visit: Visit) -> dict[int | None, str]:
    keys = visit.request.cookies.get(COOKIE, "").split(".")[:100]
    return {found.seat_id: key for key in keys if (found := invitation_for(visit.db, key))}


def invite_all(visit: Visit, campaign: Campaign, seats: list[Seat]) -> Response:
    keys = _remembered(visit) | {seat.id: invite(visit.db, seat) for seat in seats if vacant(seat)}
    page = f"/campaigns/{campaign.slug}/gm/seats"
    return visit.set_cookie(see(page), COOKIE, ".".join(keys.values()), path=page)


@router.get("/seats")
def seats(sitting: GmSeat) -> Response:
    visit = sitting.visit
    return sitting.render(
        "gm/seats.html",
        board=load_board(visit.db, sitting.campaign, sitting.checkpoint),
        rules=load_frozen(visit.db, sitting.campaign)[0],
        holders=holders(visit.db, sitting.campaign),
        links={seat: f"{visit.site}/join/{key}" for seat, key in _remembered(visit).items()},
        seat_slug=seat_slug,
    )


@router.post("/seats")
def new_link(sitting: GmSeat, form: Posted) -> Response:
    asked = [seat for seat in sitting.seats if seat_slug(seat) == text(form, "seat")]
    return invite_all(sitting.visit, sitting.campaign, asked)
