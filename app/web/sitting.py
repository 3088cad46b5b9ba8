"""A seat's page is a function of viewer, seat and checkpoint."""

from dataclasses import dataclass
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, HTTPException, Query
from fastapi.responses import HTMLResponse
from sqlmodel import Session, select
from starlette.datastructures import FormData

from app.campaigns.bookmarks import unread_messages, unread_reports
from app.campaigns.seating import role, seats_of
from app.engine.seats import GM
from app.engine.state.board import OVER
from app.store.tables import Campaign, Checkpoint, Seat
from app.store.worlds import head, last_of_turn
from app.web.forms import Forms
from app.web.rendering import render
from app.web.visits import Visit, Visiting, number, text

SEAT = "/campaigns/{slug}/{seat}"
FIRST_PAGES = {"gm": "overview", "alien": "hive", "country": "briefing"}


def seat_slug(seat: Seat) -> str:
    return str(seat.number) if role(seat) == "country" else role(seat)


def seat_url(campaign: Campaign, seat: Seat, page: str = "") -> str:
    return f"/campaigns/{campaign.slug}/{seat_slug(seat)}/{page or FIRST_PAGES[role(seat)]}"


@dataclass
class Sitting:
    visit: Visit
    campaign: Campaign
    seat: Seat
    seats: list[Seat]
    checkpoint: Checkpoint
    past: bool

    @property
    def db(self) -> Session:
        return self.visit.db

    @property
    def role(self) -> str:
        return role(self.seat)

    @property
    def held(self) -> list[Seat]:
        viewer = self.visit.account
        return [seat for seat in self.seats if viewer and seat.account_id == viewer.id]

    @property
    def is_gm(self) -> bool:
        return any(seat.number == GM for seat in self.held)

    @property
    def may_act(self) -> bool:
        return self.seat in self.held and not self.past and self.checkpoint.phase != OVER

    def unread(self) -> dict[str, int]:
        """By the page that holds them."""
        db, campaign, seat = self.db, self.campaign, self.seat.number
        talk = sum(unread_messages(db, campaign, seat).values())
        return {"talk": talk, "reports": unread_reports(db, campaign, seat)}

    def name_of(self, number: int) -> str:
        return next((seat.name for seat in self.seats if seat.number == number), "Everyone")

    def url(self, page: str = "", seat: Seat | None = None, **query: object) -> str:
        """A page of this campaign. A look at the past stays in the past unless `turn` is given."""
        query = {"turn": self.checkpoint.turn if self.past else None} | query
        given = urlencode({name: value for name, value in query.items() if value is not None})
        return seat_url(self.campaign, seat or self.seat, page) + (given and f"?{given}")

    def render(self, template: str, forms: Forms | None = None, **context: Any) -> HTMLResponse:
        return render(self.visit, template, forms, sitting=self, **context)


def sitting_as(*roles: str) -> Any:
    """An outsider gets the same 404 as for a campaign that does not exist."""

    def sit(
        visit: Visiting, slug: str, seat: str, turn: Annotated[int, Query(ge=0, le=10**6)] = 0
    ) -> Sitting:
        campaign = visit.db.exec(select(Campaign).where(Campaign.slug == slug)).first()
        if campaign is None:
            raise HTTPException(404)
        seats = seats_of(visit.db, campaign)
        chair = next((s for s in seats if seat_slug(s) == seat and role(s) in roles), None)
        at = last_of_turn(visit.db, campaign, turn) if turn else head(visit.db, campaign)
        if chair is None or at is None:
            raise HTTPException(404)
        sitting = Sitting(visit, campaign, chair, seats, at, past=at.turn != campaign.turn)
        if chair not in sitting.held and not (sitting.is_gm and visit.request.method == "GET"):
            raise HTTPException(404)
        return sitting

    return Depends(sit)


AnySeat = Annotated[Sitting, sitting_as("gm", "alien", "country")]
PlayerSeat = Annotated[Sitting, sitting_as("alien", "country")]
GmSeat = Annotated[Sitting, sitting_as("gm")]


def turn_of(form: FormData) -> int:
    """The turn that a form was made for."""
    return number(form, "_turn") or 0


def back(sitting: Sitting, form: FormData) -> str:
    """The page that a form came from, if it is one of this seat's."""
    url, own = text(form, "_back"), seat_url(sitting.campaign, sitting.seat).rpartition("/")[0]
    return url if url.startswith(f"{own}/") and url.isprintable() else sitting.url(turn=None)
