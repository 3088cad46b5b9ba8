"""A seat's page is a function of viewer, seat and checkpoint."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, Literal, TypeVar

from fastapi import HTTPException, Request
from pydantic import BaseModel, Field
from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from app.accounts.sessions import IS_SIGNED_IN, session_params
from app.campaigns.seats.seats import is_solo, organiser_of, role, seats_of
from app.engine.ruleset.public import PublicRules
from app.engine.seats import GM
from app.engine.state.board import LOBBY, OVER
from app.store.checkpoints import last_of_turn
from app.store.rulesets import load_rules_and_atlas
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Checkpoint, Schedule, Seat
from app.web.core.page import LARGEST_BODY, Page, Tab
from app.web.core.request import Redirect, RequestContext, with_query

SEAT = "/campaigns/{slug}/{seat}"
ROLES = ("gm", "alien", "country")
FIRST_PAGES = {"gm": "overview", "alien": "hive", "country": "briefing"}

When = Literal["war", "lobby", "always"]

# One query, built once, since every page of a campaign begins with it.
_PRESENT = (
    select(Campaign, Checkpoint, Schedule, Account)
    .join_from(Campaign, Checkpoint, col(Checkpoint.id) == Campaign.head)
    .outerjoin(Schedule, col(Schedule.campaign_id) == Campaign.id)
    .outerjoin(Account, IS_SIGNED_IN)
    .where(Campaign.slug == bindparam("slug"))
)


def seat_slug(seat: Seat) -> str:
    kind = role(seat)
    return str(seat.number) if kind == "country" else kind


def seat_url(campaign: Campaign, seat: Seat, page: str = "") -> str:
    return f"{_seat_path(campaign, seat)}/{page or _first_page(campaign, role(seat))}"


def _seat_path(campaign: Campaign, seat: Seat) -> str:
    return f"/campaigns/{campaign.slug}/{seat_slug(seat)}"


def _first_page(campaign: Campaign, role: str) -> str:
    return FIRST_PAGES[role] if campaign.turn else LOBBY


class Moment(BaseModel):
    turn: int = Field(default=0, ge=0, le=10**6)  # one that is past, or 0 for the present


class SeatContext(RequestContext):
    """For a page of one seat in a campaign. `SeatAccess` says who gets one."""

    turn: int

    def __init__(self, request: Request, db: Session) -> None:
        super().__init__(request, db)
        slug = self.path_param("slug")
        params = {"slug": slug} | session_params(self.session_key)
        found = slug.isprintable() and db.exec(_PRESENT, params=params).first()
        if not found:
            raise HTTPException(404)
        self.campaign: Campaign = found[0]
        self.schedule: Schedule | None = found[2]
        self.account = found[3]
        self.seats = seats_of(db, self.campaign)
        self.seat = self._named_seat()
        self.role, self._path = role(self.seat), _seat_path(self.campaign, self.seat)
        self.checkpoint = self._named_checkpoint(now := found[1])
        self.turn = self.checkpoint.turn
        self.past = self.turn != now.turn
        self.over = now.phase == OVER  # then all but private talk is open to every seat
        self.in_lobby = now.phase == LOBBY

    def _named_seat(self) -> Seat:
        slug = self.path_param("seat")
        for seat in self.seats:
            if seat_slug(seat) == slug:
                return seat
        raise HTTPException(404)

    def _named_checkpoint(self, now: Checkpoint) -> Checkpoint:
        """An action always acts on the present."""
        wanted = "turn" in self.query and self.request.method != "POST"
        turn = self.read_query(Moment).turn if wanted else 0
        if checkpoint := last_of_turn(self.db, self.campaign, turn) if turn else now:
            return checkpoint
        raise HTTPException(404)

    @cached_property
    def held(self) -> list[Seat]:
        viewer = self.account and self.account.id
        return [seat for seat in self.seats if viewer and seat.account_id == viewer]

    @cached_property
    def own(self) -> bool:
        """Whether the viewer holds this seat."""
        return any(seat is self.seat for seat in self.held)

    @cached_property
    def homes(self) -> list[Seat]:
        """The seats that the viewer holds, and then any whose deputy they are."""
        viewer = self.account and self.account.id
        return self.held + [seat for seat in self.seats if viewer and seat.deputy_id == viewer]

    @cached_property
    def deputy(self) -> bool:
        return not self.own and any(seat is self.seat for seat in self.homes)

    @cached_property
    def organiser(self) -> str:
        """What the person who runs the campaign is called."""
        return organiser_of(self.seats)

    @property
    def organises(self) -> bool:
        return self.own and (self.seat.host or self.seat.number == GM)

    @cached_property
    def is_gm(self) -> bool:
        return any(seat.number == GM for seat in self.held)

    @cached_property
    def solo(self) -> bool:
        return is_solo(self.seats)

    @cached_property
    def rules(self) -> PublicRules:
        return load_rules_and_atlas(self.db, self.campaign)[0].public

    @cached_property
    def last_week(self) -> int:
        return load_rules_and_atlas(self.db, self.campaign)[0].hive.last_week

    @cached_property
    def self_paced(self) -> bool:
        """Whether the player ends each phase, with the button in the header."""
        return self.campaign.sandbox or self.solo

    @property
    def standing_in(self) -> bool:
        return self.is_gm and self.seat.proxy_turn == self.campaign.turn

    @property
    def author(self) -> str:
        """Of whatever the viewer writes on this seat's sheet."""
        return "player" if self.own else "deputy" if self.deputy else "gm"

    @property
    def may_act(self) -> bool:
        return (self.own or self.deputy or self.standing_in) and not (self.past or self.over)

    def name_of(self, number: int) -> str:
        return next((seat.name for seat in self.seats if seat.number == number), "Everyone")

    def url(self, page: str = "", seat: Seat | None = None, **query: object) -> str:
        """A page of this campaign. A look at the past stays in the past unless `turn` is given."""
        if seat:
            path = seat_url(self.campaign, seat, page)
        else:
            path = f"{self._path}/{page or _first_page(self.campaign, self.role)}"
        query = {"turn": self.turn} | query if self.past else query
        return with_query(path, **query) if query else path


S = TypeVar("S", bound=SeatContext)


@dataclass(frozen=True)
class SeatAccess(Generic[S]):
    """Who may see a page. An outsider gets the same 404 as for a campaign that does not exist."""

    context: type[S]
    roles: tuple[str, ...]
    when: When = "war"
    private: bool = False  # it stays closed after the war, and only the seat's holder acts on it
    organisers: bool = False  # it is for the GM or the host alone

    def __call__(self, request: Request, db: Session) -> S:
        ctx = self.context(request, db)
        if ctx.role not in self.roles or not self._admits(ctx, request.method == "POST"):
            raise HTTPException(404)
        if not self._in_season(ctx):
            why = "The war has not begun." if ctx.in_lobby else "The war had already begun."
            raise Redirect(seat_url(ctx.campaign, ctx.seat), why)
        return ctx

    def opens_to(self, ctx: SeatContext) -> bool:
        return ctx.role in self.roles and self._in_season(ctx) and self._admits(ctx, False)

    def _in_season(self, ctx: SeatContext) -> bool:
        return self.when != ("war" if ctx.in_lobby else "lobby")

    def _admits(self, ctx: SeatContext, acting: bool) -> bool:
        if self.organisers:
            return ctx.organises
        if ctx.own:
            return True
        if ctx.deputy:
            return not (acting and self.private)
        if acting:
            return ctx.standing_in and not self.private
        return ctx.is_gm or (ctx.over and bool(ctx.homes) and not self.private)


def seat_page(
    name: str,
    *roles: str,
    when: When = "war",
    private: bool = False,
    tab: Tab | None = None,
    largest_body: int = LARGEST_BODY,
) -> Page[SeatContext]:
    access: Any = SeatAccess(SeatContext, roles, when, private)
    return Page(f"{SEAT}/{name}", access, tab, largest_body)


def organiser_page(
    name: str, when: When = "always", tab: Tab | None = None, largest_body: int = LARGEST_BODY
) -> Page[SeatContext]:
    """The host is a player too, so such a page must show no secret."""
    access: Any = SeatAccess(SeatContext, ROLES, when, organisers=True)
    return Page(f"{SEAT}/{name}", access, tab, largest_body)
