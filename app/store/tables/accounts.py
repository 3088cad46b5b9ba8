"""People, and their ways in."""

from datetime import datetime

from sqlmodel import Field, Relationship, SQLModel

from app.store.tables.base import Numbered
from app.store.tables.notifications import Destination


class Account(Numbered, table=True):
    name: str
    login: str | None = Field(unique=True)  # the name, folded; None if nobody can sign in to it
    password_hash: str | None = None
    owner: bool = False
    disabled: bool = False  # by the site's owner
    taught: bool = False  # it has dismissed the first weeks' lessons
    owner_reset_at: datetime | None = None  # a link from the site's owner set its password
    discord_id: str | None = None
    slack_id: str | None = None
    calendar_digest: str | None = Field(default=None, unique=True)
    destinations: list[Destination] = Relationship(
        sa_relationship_kwargs={"viewonly": True, "order_by": "Destination.id"}
    )

    @property
    def stopped(self) -> list[Destination]:
        """Its address and devices that have refused notices for good."""
        return [each for each in self.destinations if each.refusal]

    @property
    def visitor(self) -> bool:
        return self.login is None


class SignIn(SQLModel, table=True):
    __tablename__ = "sign_in"
    digest: str = Field(primary_key=True)
    account_id: int = Field(foreign_key="account.id", index=True)
    expires_at: datetime


class Invitation(Numbered, table=True):
    digest: str = Field(unique=True)
    seat_id: int | None = Field(foreign_key="seat.id")  # None invites the site's owner
    salt: str
    purpose: str = "seat"  # or "deputy"; "group" and "spectator" name the GM's seat


class FormerDesk(SQLModel, table=True):
    """A desk that an account has seen, as its holder or its deputy, and has since left."""

    __tablename__ = "former_desk"

    seat_id: int = Field(foreign_key="seat.id", primary_key=True)
    account_id: int = Field(foreign_key="account.id", primary_key=True)


class Token(Numbered, table=True):
    digest: str = Field(unique=True)
    account_id: int = Field(foreign_key="account.id", index=True)
    seat_id: int = Field(foreign_key="seat.id")
    purpose: str  # "api", or "link" for a sandbox's link
    name: str = ""


class PasswordReset(SQLModel, table=True):
    __tablename__ = "password_reset"
    digest: str = Field(primary_key=True)
    account_id: int = Field(foreign_key="account.id")
    expires_at: datetime
    mailed: bool = False


class RateLimitCounter(SQLModel, table=True):
    """How often something has been tried in its present window."""

    __tablename__ = "rate_limit_counter"
    digest: str = Field(primary_key=True)
    count: int
    expires_at: datetime = Field(index=True)


class Receipt(SQLModel, table=True):
    """A form that has been acted on. It commits with the action, so a repeat can do nothing."""

    digest: str = Field(primary_key=True)
    url: str | None = None  # where its answer led, if not back to its page
    expires_at: datetime = Field(index=True)
