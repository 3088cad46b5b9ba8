"""A battle with no campaign, against a friend or the computer."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import permutations
from typing import Any, Literal, cast

from pydantic import BaseModel, Field
from sqlalchemy.orm import defer
from sqlmodel import Session, col, or_, select, update

from app.accounts.keys import digest
from app.common.refusal import Refusal
from app.engine.ruleset.reading import standard
from app.store.tables.accounts import Account
from app.store.tables.battles import Skirmish
from app.tactical.battle import Battle, Orders, begin
from app.tactical.brief import (
    HUMANS,
    MOST_FIGURES,
    SIDES,
    TIERS,
    Brief,
    Kit,
    Side,
    enemy_of,
    scratch_squad,
)
from app.tactical.systems import system_in

BOT = "bot"
LISTED = 20  # of those that are over
OVER = "Over"


class Scenario(BaseModel):
    tactics: str
    against: Literal["bot", "friend"] = "bot"
    side: Side = "humans"
    troopers: int = Field(default=5, ge=1, le=MOST_FIGURES)
    aliens: int = Field(default=5, ge=1, le=MOST_FIGURES)
    tier: int = Field(default=1, ge=1, le=TIERS)
    terrain: str = "farmland"
    kit: list[Kit] = []
    night: bool = False
    tank: bool = False
    air_support: bool = False

    def brief(self) -> Brief:
        city = self.terrain == "city"
        return Brief(
            troopers=scratch_squad(self.troopers, secrets.randbelow(1000)),
            kits={1: self.kit},
            tanks=int(self.tank),
            alien_tier=self.tier,
            site="terror" if city else "landed",
            people=3 * city,
            **self.model_dump(include={"aliens", "tier", "terrain", "night", "air_support"}),
        )


def start_skirmish(db: Session, holder: str, scenario: Scenario) -> Skirmish:
    rules = standard()
    if scenario.tactics not in rules.tactics:
        raise Refusal("Choose one of the systems.", "tactics")
    if scenario.terrain not in rules.terrain:
        raise Refusal("Choose one of the terrains.", "terrain")
    system, rival = system_in(rules.tactics, scenario.tactics), {BOT: BOT}.get(scenario.against)
    skirmish = Skirmish(
        slug=secrets.token_urlsafe(16),  # until the other side is taken, it is the invitation
        title=f"{system.label}: {rules.terrain[scenario.terrain].label.lower()}",
        host=scenario.side,
        humans=holder if scenario.side == HUMANS else rival,
        aliens=rival if scenario.side == HUMANS else holder,
    )
    _keep(skirmish, begin(system, scenario.brief(), secrets.token_hex(32)))
    db.add(skirmish)
    db.commit()
    return skirmish


def _keep(skirmish: Skirmish, battle: Battle) -> None:
    skirmish.content = battle.model_dump(mode="json")
    skirmish.status = battle.status
    if battle.over:
        skirmish.status += f": the {battle.winner} won" if battle.winner else ": a draw"


def skirmish_named(db: Session, slug: str) -> Skirmish | None:
    return db.exec(select(Skirmish).filter_by(slug=slug)).first() if slug.isprintable() else None


def skirmishes_of(db: Session, holder: str) -> list[Skirmish]:
    """All that are being fought, and then the latest that are over."""
    own = select(Skirmish).where(or_(Skirmish.humans == holder, Skirmish.aliens == holder))
    own = own.options(defer(cast(Any, Skirmish.content))).order_by(col(Skirmish.id).desc())
    over = col(Skirmish.status).startswith(OVER)
    return [*db.exec(own.where(~over)), *db.exec(own.where(over).limit(LISTED))]


def opponent(db: Session, skirmish: Skirmish, holder: str) -> str:
    other = skirmish.aliens if skirmish.humans == holder else skirmish.humans
    kind, _, id = (other or "").partition(":")
    account = db.get(Account, int(id)) if kind == "account" else None
    return account.name if account else {"": "nobody", BOT: "the computer"}.get(kind, "a guest")


def hosts(skirmish: Skirmish, holder: str) -> bool:
    """Where no host is on record, either player with an account is one."""
    sides = sides_held(skirmish, holder)
    return skirmish.host in sides if skirmish.host else bool(sides) and "account" in holder


def invite_afresh(db: Session, skirmish: Skirmish, side: Side) -> None:
    """The other side falls vacant, under a new link, so that whoever had the old one is out."""
    with skirmishing(db, skirmish) as (battle, bots):
        if battle.over or bots:
            raise Refusal("There is no side here for a friend to take.")
        battle.orders[enemy_of(side)] = Orders()
        setattr(skirmish, enemy_of(side), None)
        skirmish.slug, skirmish.host = secrets.token_urlsafe(16), side


def delete_skirmish(db: Session, skirmish: Skirmish) -> None:
    db.delete(skirmish)
    db.commit()


def holder_of(account: Account | None, session_key: str) -> str:
    """A friend needs no account: their browser then holds their side."""
    if account and not account.visitor:
        return f"account:{account.id}"
    return f"browser:{digest(session_key)}"


def pass_sides(db: Session, old: str, new: str) -> None:
    """A guest who signs in keeps their sides, except against their own account."""
    for side, other in permutations(SIDES):
        held = update(Skirmish).filter_by(**{side: old})
        db.exec(held.where(getattr(Skirmish, other).is_distinct_from(new)).values(**{side: new}))
    db.commit()


def sides_held(skirmish: Skirmish, holder: str | None) -> list[Side]:
    return [side for side in SIDES if getattr(skirmish, side) == holder]


def join_skirmish(db: Session, skirmish: Skirmish, holder: str) -> None:
    """Of two who accept at once, one gets the side."""
    for side in [] if sides_held(skirmish, holder) else sides_held(skirmish, None):
        vacant = update(Skirmish).filter_by(id=skirmish.id, **{side: None})
        db.exec(vacant.values(**{side: holder}))
    db.commit()


@contextmanager
def skirmishing(db: Session, skirmish: Skirmish) -> Iterator[tuple[Battle, list[Side]]]:
    """One transaction, which holds the row. It also gives the side that the computer plays."""
    try:
        hold = update(Skirmish).filter_by(id=skirmish.id).values(status=Skirmish.status)
        db.connection().execute(hold)
        db.refresh(skirmish)
        battle = Battle.model_validate(skirmish.content)
        yield battle, sides_held(skirmish, BOT)
        _keep(skirmish, battle)
        db.commit()
    except BaseException:
        db.rollback()
        raise
