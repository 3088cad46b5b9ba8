"""A seat's page is a function of viewer, seat and checkpoint."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, HTTPException, Query
from fastapi.responses import HTMLResponse
from sqlmodel import Session
from starlette.datastructures import FormData

from app.campaigns.bookmarks import unread_messages, unread_reports
from app.campaigns.scheduling import schedule_of
from app.campaigns.seating import is_solo, role, seats_of
from app.engine.seats import GM
from app.engine.state.board import LOBBY, OVER
from app.store.hosting_tables import Schedule
from app.store.tables import Campaign, Checkpoint, Seat
from app.store.worlds import campaign_named, head, last_of_turn
from app.web.forms import Forms
from app.web.rendering import render
from app.web.visits import Detour, Visit, Visiting, number, text

SEAT = "/campaigns/{slug}/{seat}"
FIRST_PAGES = {"gm": "overview", "alien": "hive", "country": "briefing"}


def seat_slug(seat: Seat) -> str:
    return str(seat.number) if role(seat) == "country" else role(seat)


def seat_url(campaign: Campaign, seat: Seat, page: str = "") -> str:
    first = FIRST_PAGES[role(seat)] if campaign.turn else LOBBY
    return f"/campaigns/{campaign.slug}/{seat_slug(seat)}/{page or first}"


@dataclass
class Sitting:
    visit: Visit
    campaign: Campaign
    seat: Seat
    seats: list[Seat]
    checkpoint: Checkpoint
    past: bool
    over: bool  # once the war is, everything but private talk is open to every seat

    @property
    def db(self) -> Session:
        return self.visit.db

    @property
    def role(self) -> str:
        return role(self.seat)

    @cached_property
    def held(self) -> list[Seat]:
        viewer = self.visit.account
        return [seat for seat in self.seats if viewer and seat.account_id == viewer.id]

    @property
    def is_gm(self) -> bool:
        return any(seat.number == GM for seat in self.held)

    @property
    def solo(self) -> bool:
        return is_solo(self.seats)

    @property
    def self_paced(self) -> bool:
        """Whether the player ends each phase, with the button in the header."""
        return self.campaign.sandbox or self.solo

    @property
    def standing_in(self) -> bool:
        return self.is_gm and self.seat.proxy_turn == self.campaign.turn

    @property
    def may_act(self) -> bool:
        return (self.seat in self.held or self.standing_in) and not (self.past or self.over)

    def unread(self) -> dict[str, int]:
        """By the page that holds them."""
        db, campaign, seat = self.db, self.campaign, self.seat.number
        if self.seat not in self.held and not self.is_gm:
            return {}
        talk = sum(unread_messages(db, campaign, seat).values())
        return {"talk": talk, "reports": unread_reports(db, campaign, seat)}

    @cached_property
    def schedule(self) -> Schedule | None:
        return schedule_of(self.db, self.campaign)

    def name_of(self, number: int) -> str:
        return next((seat.name for seat in self.seats if seat.number == number), "Everyone")

    def url(self, page: str = "", seat: Seat | None = None, **query: object) -> str:
        """A page of this campaign. A look at the past stays in the past unless `turn` is given."""
        query = {"turn": self.checkpoint.turn if self.past else None} | query
        given = urlencode({name: value for name, value in query.items() if value is not None})
        return seat_url(self.campaign, seat or self.seat, page) + (given and f"?{given}")

    def render(self, template: str, forms: Forms | None = None, **context: Any) -> HTMLResponse:
        return render(self.visit, template, forms, sitting=self, **context)


def sitting_as(*roles: str, when: str = "war", private: bool = False) -> Any:
    """An outsider gets the same 404 as for a campaign that does not exist.

    `when` is "lobby", "war" or "always". A private page stays closed after the war, and the GM
    never acts on it in a player's name.
    """

    def sit(
        visit: Visiting, slug: str, seat: str, turn: Annotated[int, Query(ge=0, le=10**6)] = 0
    ) -> Sitting:
        campaign = campaign_named(visit.db, slug)
        if campaign is None:
            raise HTTPException(404)
        seats = seats_of(visit.db, campaign)
        chair = next((s for s in seats if seat_slug(s) == seat and role(s) in roles), None)
        now = head(visit.db, campaign)
        at = last_of_turn(visit.db, campaign, turn) if turn else now
        if chair is None or at is None:
            raise HTTPException(404)
        sitting = Sitting(visit, campaign, chair, seats, at, at.turn != now.turn, now.phase == OVER)
        if not _admitted(sitting, private):
            raise HTTPException(404)
        if when == ("war" if now.phase == LOBBY else "lobby"):
            raise Detour(
                seat_url(campaign, chair) + "?notice=late" * (visit.request.method != "GET")
            )
        return sitting

    return Depends(sit)


def _admitted(sitting: Sitting, private: bool) -> bool:
    if sitting.seat in sitting.held:
        return True
    if sitting.visit.request.method != "GET":
        return sitting.standing_in and not private
    return sitting.is_gm or (sitting.over and bool(sitting.held) and not private)


AnySeat = Annotated[Sitting, sitting_as("gm", "alien", "country")]
PlayerSeat = Annotated[Sitting, sitting_as("alien", "country")]
AnyTime = Annotated[Sitting, sitting_as("gm", "alien", "country", when="always")]
GmSeat = Annotated[Sitting, sitting_as("gm")]


def turn_of(form: FormData) -> int:
    """The turn that a form was made for."""
    return number(form, "_turn") or 0


def back(sitting: Sitting, form: FormData) -> str:
    """The page that a form came from, if it is one of this seat's."""
    url, own = text(form, "_back"), seat_url(sitting.campaign, sitting.seat).rpartition("/")[0]
    return url if url.startswith(f"{own}/") and url.isprintable() else sitting.url(turn=None)
