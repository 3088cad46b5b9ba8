"""A campaign, and all of it that is outside the world: seats, sheets, reports and talk."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, Index, Text, UniqueConstraint
from sqlmodel import Field, SQLModel

from app.common.hexes import Hex
from app.store.clock import now
from app.store.tables.base import Numbered


class Campaign(Numbered, table=True):
    slug: str = Field(unique=True)
    name: str
    sandbox: bool = False
    map_seed: str
    cache_key: str  # names its ruleset and terrain in caches
    paused: bool = False
    turn: int = 0  # counts the phases ever opened, so a stale form can always be told
    head: int = 0  # its current checkpoint
    caretaker: bool = False  # a bot plays for the absent
    revision: int = 0  # rises whenever its row is locked, so that open pages can be told


class Seat(Numbered, table=True):
    """Who holds a seat is outside the world, so no checkpoint can change it."""

    __table_args__ = (UniqueConstraint("campaign_id", "number"),)
    campaign_id: int = Field(foreign_key="campaign.id")
    number: int
    name: str
    account_id: int | None = Field(default=None, foreign_key="account.id", index=True)
    bot: bool = False  # the bot plays it in any phase for which it has no sheet
    proxy_turn: int | None = None  # the turn in which the GM may write its sheet
    vacated_turn: int = 0  # sheets from before it were written by somebody who has gone
    host: bool = False  # its holder runs a campaign that has no GM
    deputy_id: int | None = Field(default=None, foreign_key="account.id", index=True)
    heard_week: int = 0  # the last in which it sent a sheet, or was excused
    away_until: datetime | None = None
    cared_for_from: int | None = None  # the turn of the caretaker's first sheet that is unread
    extensions: int = 0  # how often it has asked for more time


class OfCampaign(SQLModel):
    campaign_id: int = Field(foreign_key="campaign.id", primary_key=True)


class Proposal(OfCampaign, table=True):
    """Something that the host may do only with the players' consent."""

    seat: int = Field(primary_key=True)  # whose player is to go; EVERYONE reopens the last phase
    turn: int  # in which it was made
    reason: str
    answered: list[int] = Field(sa_type=JSON)  # the seats that have, without settling it


class RulesetFile(OfCampaign, table=True):
    __tablename__ = "ruleset_file"
    name: str = Field(primary_key=True)
    text: str = Field(sa_type=Text)


class HexRow(OfCampaign, table=True):
    __tablename__ = "hex"
    hex: Hex
    terrain: str
    multiplier: int = 0
    country: int | None = None
    name: str = ""
    position: int = Field(primary_key=True)


class Checkpoint(Numbered, table=True):
    __table_args__ = (Index(None, "campaign_id", "turn"), {"sqlite_autoincrement": True})
    campaign_id: int = Field(foreign_key="campaign.id")
    parent_id: int | None = Field(foreign_key="checkpoint.id")
    turn: int
    undone: bool = False  # by a rollback; it stays on record

    # The fields of BoardState, which pages and queries read without loading a world.
    week: int
    phase: str
    difficulty: str
    aid: bool
    tactics: str | None
    one_deadline: bool
    public_from: int
    hot_since: int | None
    mothership_wins: int
    winner: str | None
    seal: str


class Claim(OfCampaign, table=True):
    """What a player has asked for in the lobby, and others may not see."""

    seat: int = Field(primary_key=True)
    chosen: bool = False  # the player has saved a name, style and size
    first_base: str | None = None
    position: str | None = None
    drawing: list[dict[str, Any]] | None = Field(default=None, sa_type=JSON)
    submitted: bool = False
    note: str = ""  # the GM's, on sending a drawing back


class Upload(OfCampaign, table=True):
    """A map that has been read, and waits for the GM's word."""

    content: dict[str, Any] = Field(sa_type=JSON)


class OfSheet(OfCampaign):
    turn: int = Field(primary_key=True)
    seat: int = Field(primary_key=True)


class SheetRow(OfSheet, table=True):
    __tablename__ = "sheet"
    ready: bool
    author: str  # "player", "deputy", "former" (player), "gm", "bot", "caretaker" or "standing"
    last_number: int  # of its orders, removed ones included
    # The orders that were last cleared off it, as they were given, so that they can be put back.
    cleared: list[dict[str, Any]] | None = Field(default=None, sa_type=JSON(none_as_null=True))
    saved_at: datetime = Field(default_factory=now)


class OrderRow(OfSheet, table=True):
    __tablename__ = "sheet_order"
    number: int = Field(primary_key=True)  # rises down the sheet, and is never used again on it
    given: dict[str, Any] = Field(sa_type=JSON)
    words: str  # kept as played, so that no upgrade rewords the past
    cost: float
    refused: bool
    standing: bool


class Report(SQLModel, table=True):
    __table_args__ = (
        Index(None, "campaign_id", "seat", "week"),
        Index("ix_report_unread", "campaign_id", "seat", "id", "checkpoint_id"),  # for every page
    )
    id: int = Field(default=None, primary_key=True)
    campaign_id: int = Field(foreign_key="campaign.id")
    checkpoint_id: int = Field(foreign_key="checkpoint.id", index=True)
    seat: int
    week: int
    kind: str
    text: str = Field(sa_type=Text)
    hex: str | None = None
    contact: int | None = None
    facts: dict[str, Any] | None = Field(default=None, sa_type=JSON(none_as_null=True))


class RollRow(SQLModel, table=True):
    __tablename__ = "roll"
    key: str
    sides: int
    value: int
    seat: int
    note: str = ""
    fixed: bool = False
    checkpoint_id: int = Field(foreign_key="checkpoint.id", primary_key=True)
    position: int = Field(primary_key=True)


class Message(Numbered, table=True):
    """Talk is outside the world, so no rollback unsays it."""

    __table_args__ = (Index(None, "campaign_id", "room"),)
    campaign_id: int = Field(foreign_key="campaign.id")
    room: str  # its members' seats, as ",2,5,"; empty for the board
    seat: int
    week: int
    text: str = Field(sa_type=Text)


class Bookmark(OfCampaign, table=True):
    """How far a seat has read in its reports, or in one room."""

    seat: int = Field(primary_key=True)
    what: str = Field(primary_key=True)
    last_id: int


class Schedule(OfCampaign, table=True):
    """A campaign without one is advanced by its GM alone."""

    mode: str  # "gm" or "deadline"; "ready" and "live" also end a phase as soon as all are ready
    zone: str
    orders_day: int | None  # Monday is 0; None is every day
    orders_time: str
    reactions_day: int | None
    reactions_time: str
    battles_day: int | None
    battles_time: str
    least_hours: int
    orders_minutes: int = 10  # these three are for live play
    reactions_minutes: int = 5
    battles_minutes: int = 20
    deadline: datetime | None = None
    extended_to: datetime | None = None  # the latest extension, which a rollback honours
    reminded: bool = False  # these three are about the present deadline
    down_since: datetime | None = None  # an outage that is still to be made up for
    retry_at: datetime | None = None  # its advance has failed


class Heartbeat(SQLModel, table=True):
    """When a worker last ran. One row, by which an outage is measured."""

    id: int = Field(primary_key=True)
    at: datetime | None
    probed_at: datetime | None = None  # /healthz writes it, to learn whether anything can be
