"""A new token and link for every seat of a campaign that the command line has made."""

from typing import TypedDict

from sqlmodel import Session

from app.accounts.tokens import API, make_token
from app.campaigns.seats.invitations import invite
from app.campaigns.seats.seats import host_of, role, seats_of
from app.campaigns.setup.sandbox import make_link
from app.engine.seats import GM
from app.store.tables.campaigns import Campaign


class Handout(TypedDict):
    role: str
    name: str
    token: str
    link: str


def hand_out(db: Session, campaign: Campaign, token_name: str) -> list[Handout]:
    seats = seats_of(db, campaign)
    return [
        Handout(
            role=role(seat),
            name=seat.name,
            token=make_token(db, seat, API, token_name),
            link=make_link(db, seat) if campaign.sandbox else f"/join/{invite(db, seat)}",
        )
        for seat in seats
        if not (seat.number == GM and host_of(seats))  # nobody may see all in a hosted war
    ]
