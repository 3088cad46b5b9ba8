"""Tactical battles, in a campaign or on their own."""

from typing import Any

from sqlalchemy import JSON, Column, Text
from sqlmodel import Field

from app.store.tables.base import Numbered
from app.store.tables.campaigns import OfCampaign


def _json_or_null() -> Any:
    return Field(default=None, sa_column=Column(JSON(none_as_null=True)))


class BattleRow(OfCampaign, table=True):
    __tablename__ = "battle"
    turn: int = Field(primary_key=True)
    country: int = Field(primary_key=True)
    craft: int
    title: str = Field(sa_type=Text)
    content: dict[str, Any] = Field(sa_type=JSON)  # as its players left it, for a rollback
    ending: dict[str, Any] | None = _json_or_null()  # as autoplay finished it, if it had to
    comparisons: list[float] | None = _json_or_null()


class Skirmish(Numbered, table=True):
    slug: str = Field(unique=True)
    title: str
    humans: str | None = Field(index=True)  # who holds each side; None while it waits for a friend
    aliens: str | None = Field(index=True)
    host: str | None = None  # the side of whoever started it, if that is on record
    status: str = ""
    content: dict[str, Any] = Field(default_factory=dict, sa_type=JSON)
