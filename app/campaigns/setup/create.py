"""Opening a campaign's lobby."""

import re
import secrets
import unicodedata
from typing import Literal

from pydantic import BaseModel, Field
from sqlmodel import Session

from app.accounts.names import tidy_name
from app.campaigns.schedule.timetable import LIVE, usual_timetable
from app.campaigns.seats.invitations import GROUP, add_invitation
from app.campaigns.seats.seats import organisers_seat, vacant
from app.common.refusal import Refusal
from app.engine.dice import seal
from app.engine.ruleset.handicap import with_handicap
from app.engine.ruleset.overlays import LengthKey, by_the_book, resolve
from app.engine.ruleset.public import PublicRules
from app.engine.ruleset.reading import read_house_rules
from app.engine.seats import ALIEN, GM
from app.engine.state.board import LOBBY, Board
from app.engine.state.hive import Hive
from app.engine.state.secrets import Secrets
from app.engine.state.world import World
from app.maps.boards import FEWEST_COUNTRIES, MOST_COUNTRIES, generated_board
from app.store.rulesets import save_atlas, save_ruleset
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Seat
from app.store.worlds import save_world

LONGEST_NAME = 60

Files = dict[str, str]


class Terms(BaseModel):
    """What the GM or the host can still change in the lobby."""

    name: str = ""
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    aid: bool = True
    tactics: str | None = None
    one_deadline: bool | None = None  # these two are the length's own, unless they are given
    public_from: int | None = Field(default=None, ge=1, le=200)
    handicap: bool = False

    def write(self, campaign: Campaign, board: Board, rules: PublicRules) -> None:
        if self.tactics and self.tactics not in rules.tactics:
            raise Refusal(f"The ruleset has no [{self.tactics:.40}] section.", "tactics")
        board.tactics = self.tactics
        campaign.name = tidy_name(self.name, LONGEST_NAME)
        board.difficulty, board.aid, usual = self.difficulty, self.aid, rules.length
        board.public_from = self.public_from or usual.public_from
        board.one_deadline = usual.one_deadline if self.one_deadline is None else self.one_deadline


class Plan(Terms):
    length: LengthKey = "full"
    players: int = Field(default=3, ge=1, le=MOST_COUNTRIES)
    others: int = Field(default=0, ge=0, le=MOST_COUNTRIES)  # non-player countries
    alien: Literal["bot", "person"] = "bot"
    part: Literal["gm", "country", "alien"] = "gm"  # the organiser's; one who plays is the host
    pace: Literal["live", "ready"] | None = None  # a host's follows the length, unless it is given
    zone: str = "UTC"
    by_the_book: bool = False


def fresh_seeds() -> tuple[int, str]:
    """The map's seed and the dice's secret. Neither tells anything of the other."""
    return secrets.randbits(64), secrets.token_hex(32)


def create_campaign(
    db: Session, organiser: Account, plan: Plan, files: Files | None = None, session_key: str = ""
) -> Campaign:
    """`files` are house rules; RulesetError says what is wrong with them.

    The organiser's session can show the group's link. A GM gets one for each free seat too.
    """
    files = resolve(plan.length, files)
    files = by_the_book(files) if plan.by_the_book else files
    files = with_handicap(files) if plan.handicap else files
    campaign, seats = open_lobby(db, plan, *fresh_seeds(), files)
    organisers_seat(seats).account_id = organiser.id
    db.flush()
    add_invitation(db, seats[0], session_key, GROUP)
    for seat in filter(vacant, seats) if plan.part == "gm" else []:
        add_invitation(db, seat, session_key)
    usual = None if plan.part == "gm" else LIVE if plan.length == "evening" else "ready"
    if mode := plan.pace or usual:
        db.add(usual_timetable(mode, plan.zone).as_schedule(campaign))
    db.commit()
    return campaign


def check_count(countries: int, field: str) -> None:
    if not FEWEST_COUNTRIES <= countries <= MOST_COUNTRIES:
        raise Refusal(f"A world has {FEWEST_COUNTRIES} to {MOST_COUNTRIES} countries.", field)


def open_lobby(
    db: Session, plan: Plan, map_seed: int, dice: str, files: Files
) -> tuple[Campaign, list[Seat]]:
    """A campaign with a board and no nations, and its seats, the GM's first. The caller commits."""
    check_count(plan.players + plan.others, "players")
    rules = read_house_rules(files)
    board = generated_board(rules.public, map_seed, plan.players, plan.others)
    board.phase, board.seal = LOBBY, seal(dice)
    campaign = Campaign(slug=_slug(plan.name), name="", map_seed=str(map_seed), cache_key="")
    campaign.caretaker = True
    plan.write(campaign, board, rules)
    db.add(campaign)
    db.flush()
    save_ruleset(db, campaign, files)
    save_atlas(db, campaign, board.atlas)
    save_world(db, campaign, World(rules, board, [], Hive(), Secrets(dice=dice)))
    named = [(GM, "GM", False), (ALIEN, "The aliens", plan.alien == "bot")]
    named += [(country.id, country.name, not country.player) for country in board.countries]
    seats = [Seat(campaign_id=campaign.id, number=n, name=who, bot=bot) for n, who, bot in named]
    if plan.part != "gm":
        host = seats[1 if plan.part == "alien" else 2]
        seats[0].bot, host.host, host.bot = True, True, False  # the bot makes no ruling
    db.add_all(seats)
    return campaign, seats


def _slug(name: str) -> str:
    """The random end keeps an outsider from learning that a name is in use."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join([*re.findall(r"[a-z0-9]{1,12}", plain)[:4], secrets.token_hex(4)])
