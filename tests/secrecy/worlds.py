"""Playing a story on a stored campaign while one seat looks on, and comparing two such plays.

Every play starts from a copy of one database, with the same slug, sign-ins and tokens. So the
answers are compared to the byte, with nothing normalised.
"""

import shutil
from dataclasses import dataclass
from difflib import unified_diff
from itertools import count
from unittest.mock import patch

from fastapi.testclient import TestClient

from app.accounts.sessions import sign_in
from app.accounts.tokens import API, make_token
from app.campaigns.seats.invitations import invite
from app.campaigns.seats.seats import seats_of
from app.campaigns.turns.advance import advance_campaign
from app.campaigns.turns.battles import battles_of, commanding
from app.campaigns.turns.orders import replace_sheet
from app.engine.ruleset.reading import standard_files
from app.engine.seats import ALIEN, GM
from app.engine.state.board import BATTLES
from app.engine.turn import Outcome
from app.main import create_app
from app.settings import Settings
from app.store.checkpoints import head
from app.store.connections import connect
from app.store.database import session
from app.store.reports import save_reports
from app.store.rulesets import save_atlas, save_ruleset
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Seat
from app.store.worlds import load_world, save_world
from app.web.core.access import seat_slug
from app.web.core.request import COOKIE
from tests.kit import US, Game, board
from tests.secrecy.onlooker import Onlooker, Spectator

SPECTATOR = "spectator"


@dataclass
class Play:
    answers: dict  # all that the seat was sent, by moment and request
    truth: list  # the world, the sheets and the battles at each moment


class Leak(AssertionError):
    pass


def require_same(one, other):
    """The two worlds must differ, and the seat must not be able to tell."""
    assert one.truth != other.truth, "The two stories came to the same thing, and prove nothing."
    for request in one.answers | other.answers:
        here, there = (play.answers.get(request, "never asked") for play in (one, other))
        if here != there:
            lines = [text.replace(",", ",\n").splitlines() for text in (here, there)]
            diff = [line[:200] for line in unified_diff(*lines, n=2, lineterm="")][2:30]
            raise Leak("\n".join([f"The seat can tell the worlds apart. {request}", *diff]))


class Stage:
    def __init__(self, folder, empty_database):
        self.folder, self.numbers, self.keys, self.slugs = folder, count(), {}, {}
        self.seated = shutil.copy(empty_database, folder / "seated.db")
        self.app = create_app(Settings(database_url=f"sqlite:///{self.seated}"))
        with session(self.app.state.engine) as db:
            self._seat_everyone(db)
        self.app.state.engine.dispose()

    def _seat_everyone(self, db):
        campaign = Campaign(slug="twin", name="Twin", map_seed="1", cache_key="", turn=1)
        db.add(campaign)
        db.flush()
        save_ruleset(db, campaign, standard_files())
        save_atlas(db, campaign, board().atlas)
        names = {GM: "GM", ALIEN: "The aliens"} | {c.id: c.name for c in board().countries}
        for number, name in names.items():
            account = Account(name=f"Player {number}", login=f"player {number}")
            db.add(account)
            db.flush()
            seat = Seat(campaign_id=campaign.id, number=number, name=name, account_id=account.id)
            db.add(seat)
            db.flush()
            self.keys[number] = sign_in(db, account), make_token(db, seat, API, "Bot")
            self.slugs[number] = seat_slug(seat)
        self.watching = invite(db, seats_of(db, campaign)[0], purpose=SPECTATOR)

    def play(self, story, seat):
        copy = shutil.copy(self.seated, self.folder / f"{next(self.numbers)}.db")
        self.app.state.engine = engine = connect(f"sqlite:///{copy}")
        cookie, token = self.keys.get(seat, ("none", "none"))
        bearer = {"Authorization": f"Bearer {token}"}
        client = TestClient(self.app, cookies={COOKIE: cookie}, headers=bearer)
        onlooker = (
            Spectator(client, self.watching)
            if seat == SPECTATOR
            else Onlooker(client, "twin", self.slugs[seat])
        )
        unsalted = patch("app.web.core.csrf._salt", str)  # here, since some plays outlive a test
        with client, session(engine) as db, story.loaded_dice(), unsalted:
            campaign, truth = _begin(db, story), []
            for advances in range(story.advances + 1):
                if advances:
                    advance_campaign(db, campaign, campaign.turn)
                truth.append(_send_sheets(db, campaign, story))
                onlooker.look(head(db, campaign), last=advances == story.advances)
            for other in self.slugs.values():
                onlooker.try_the_doors_of(other)
        engine.dispose()
        return Play(onlooker.answers, truth)


def _begin(db, story):
    game, campaign = Game(), db.get_one(Campaign, 1)
    for change in story.changes:
        change(game)
    for seat in seats_of(db, campaign) if story.host else []:
        seat.host, seat.bot = seat.number == story.host, seat.number == GM
    checkpoint = save_world(db, campaign, game.world)
    save_reports(db, checkpoint, Outcome(game.world, game.events, game.rolls, {}))
    db.commit()
    return campaign


def _send_sheets(db, campaign, story):
    """Before the seat looks, so that a page could give away who is ready. None may be refused."""
    world = load_world(db, campaign, head(db, campaign))
    sheets = story.sheets(world.board.week, world.board.phase)
    for seat, orders in sheets.items():
        replace_sheet(db, campaign, seat, campaign.turn, orders, ready=True)
    for change in story.in_battle if world.board.phase == BATTLES else ():
        with commanding(db, campaign, campaign.turn, ALIEN, US) as (battle, _):
            change(battle)
    return world, sheets, [row.content for row in battles_of(db, campaign, campaign.turn)]
