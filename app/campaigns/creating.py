"""Starting a campaign."""

import re
import secrets
import unicodedata
from typing import Literal

from pydantic import BaseModel, Field
from sqlmodel import Session

from app.accounts.names import tidy_name
from app.engine.refusal import Refusal
from app.engine.ruleset.reading import standard, standard_files
from app.engine.seats import ALIEN, GM
from app.engine.turn import Setup, start
from app.maps.boards import FEWEST_COUNTRIES, MOST_COUNTRIES, generated_board
from app.store.reports import save_reports
from app.store.tables import Account, Campaign, Seat
from app.store.worlds import save_frozen, save_world

LONGEST_NAME = 60


class Plan(BaseModel):
    name: str = ""
    players: int = Field(default=3, ge=1, le=MOST_COUNTRIES)
    others: int = Field(default=0, ge=0, le=MOST_COUNTRIES)  # non-player countries
    alien: Literal["bot", "person"] = "bot"
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    aid: bool = True
    public_from: int = Field(default=13, ge=1, le=200)


def fresh_seeds() -> tuple[int, str]:
    """The map's seed and the dice's secret. Neither tells anything of the other."""
    return secrets.randbits(64), secrets.token_hex(32)


def create_campaign(db: Session, gm: Account, plan: Plan) -> Campaign:
    campaign, seats = lay_out(db, plan, *fresh_seeds())
    seats[0].account_id = gm.id
    db.commit()
    return campaign


def lay_out(db: Session, plan: Plan, map_seed: int, dice: str) -> tuple[Campaign, list[Seat]]:
    """A campaign in week 1, and its empty seats, the GM's first. The caller commits."""
    name = tidy_name(plan.name, LONGEST_NAME)
    if not FEWEST_COUNTRIES <= plan.players + plan.others <= MOST_COUNTRIES:
        raise Refusal(
            f"A world has {FEWEST_COUNTRIES} to {MOST_COUNTRIES} countries in all.", "players"
        )
    board = generated_board(standard().public, map_seed, plan.players, plan.others)
    board.difficulty, board.aid, board.public_from = plan.difficulty, plan.aid, plan.public_from
    outcome = start(Setup(board), standard(), dice)

    edition = secrets.token_hex(16)
    campaign = Campaign(slug=_slug(name), name=name, map_seed=str(map_seed), edition=edition)
    db.add(campaign)
    db.flush()
    save_frozen(db, campaign, standard_files(), board.atlas)
    save_reports(db, save_world(db, campaign, outcome.world), outcome)
    chairs = [(GM, "GM", False), (ALIEN, "The aliens", plan.alien == "bot")]
    chairs += [(country.id, country.name, not country.player) for country in board.countries]
    seats = [Seat(campaign_id=campaign.id, number=n, name=who, bot=bot) for n, who, bot in chairs]
    db.add_all(seats)
    return campaign, seats


def _slug(name: str) -> str:
    """The random end keeps an outsider from learning that a name is in use."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join([*re.findall(r"[a-z0-9]{1,12}", plain)[:4], secrets.token_hex(4)])
