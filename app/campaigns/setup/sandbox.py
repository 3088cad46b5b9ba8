"""A sandbox: one visitor, with no password, holds every seat."""

from sqlmodel import Session, col, select

from app.accounts.tokens import LINK, make_token
from app.bots.simulation import dice_from
from app.campaigns.seats.seats import seats_of
from app.campaigns.setup.create import Plan, fresh_seeds, open_lobby
from app.campaigns.setup.lobby import start_campaign
from app.campaigns.turns.advance import advance_campaign
from app.engine.ruleset.overlays import LengthKey, resolve
from app.engine.seats import GM
from app.engine.state.board import OVER
from app.store.checkpoints import head
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Seat


def make_sandbox(
    db: Session,
    countries: int = 3,
    seed: int | None = None,
    weeks: int = 0,
    autopilot: bool = True,
    tactics: str | None = None,
    length: LengthKey = "full",
    one_deadline: bool = False,
) -> Campaign:
    seeds = fresh_seeds() if seed is None else (seed, dice_from(seed))
    plan = Plan(name="Sandbox", players=countries, tactics=tactics, one_deadline=one_deadline)
    campaign, seats = open_lobby(db, plan, *seeds, resolve(length))
    visitor = Account(name="Visitor", login=None)
    db.add(visitor)
    db.flush()
    for seat in seats:
        seat.account_id = visitor.id
    start_campaign(db, campaign, with_doctrine=False)
    campaign.sandbox, campaign.caretaker = True, False
    for seat in seats:
        seat.bot = seat.number != GM
    db.commit()
    while (now := head(db, campaign)).week <= weeks and now.phase != OVER:
        advance_campaign(db, campaign, campaign.turn)
    for seat in seats_of(db, campaign):
        seat.bot &= autopilot
    db.commit()
    return campaign


def newest_sandbox(db: Session) -> Campaign | None:
    found = select(Campaign).filter_by(sandbox=True).order_by(col(Campaign.id).desc())
    return db.exec(found).first()


def make_link(db: Session, seat: Seat) -> str:
    return f"/sandbox/{make_token(db, seat, LINK)}"
