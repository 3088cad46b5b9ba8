"""Who is calling the API, and what they sent."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, ValidationError

from app.accounts.tokens import API, seat_for
from app.campaigns.seats.seats import is_solo, role, seats_of
from app.store.tables.campaigns import Campaign, Seat
from app.web.api.database import Db


@dataclass
class Caller:
    campaign: Campaign
    seat: Seat
    token: str


def caller_as(*roles: str, or_solo: bool = False) -> Any:
    def identify(
        db: Db,
        bearer: Annotated[
            HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))
        ],
    ) -> Caller:
        seat = bearer and seat_for(db, bearer.credentials, API)
        if not (bearer and seat):
            challenge = {"WWW-Authenticate": "Bearer"}
            raise HTTPException(401, "Send a valid token as Authorization: Bearer.", challenge)
        campaign = db.get_one(Campaign, seat.campaign_id)
        if role(seat) not in roles and not (or_solo and is_solo(seats_of(db, campaign))):
            raise HTTPException(403, f"This is for these seats only: {', '.join(roles)}.")
        if not campaign.turn:
            raise HTTPException(409, "The campaign has not started yet.")
        return Caller(campaign, seat, bearer.credentials)

    return Depends(identify)


Anyone = Annotated[Caller, caller_as("gm", "alien", "country")]
Player = Annotated[Caller, caller_as("alien", "country")]
Country = Annotated[Caller, caller_as("country")]
MayAdvance = Annotated[Caller, caller_as("gm", or_solo=True)]


def body(model: type[BaseModel]) -> Any:
    """FastAPI would read the body before the token, and answer a stranger with 422."""

    async def read(request: Request) -> BaseModel:
        try:
            return model.model_validate_json(await request.body())
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from None

    return Depends(read)


def takes(model: type[BaseModel]) -> dict[str, Any]:
    """What `body` hides from the OpenAPI schema."""
    content = {"application/json": {"schema": model.model_json_schema()}}
    return {"requestBody": {"required": True, "content": content}}
