"""One campaign, and every kind of visitor who might come to it."""

from app.accounts.keys import digest, new_key
from app.accounts.people import new_account
from app.accounts.resets import make_reset
from app.accounts.sessions import sign_in
from app.accounts.tokens import API, make_token
from app.campaigns.schedule.calendar import set_calendar_key
from app.campaigns.seats.invitations import invite, redeem
from app.campaigns.seats.replace import vacate
from app.campaigns.seats.seats import seats_of
from app.campaigns.setup.lobby import start_campaign
from app.campaigns.setup.map_import import receive_map
from app.campaigns.turns.amend import amend_campaign
from app.engine.rulings.fate import EndWar
from app.maps.writing import as_csv
from app.skirmishes import Scenario, start_skirmish
from app.store.checkpoints import head
from app.store.desks import load_board
from app.store.tables.accounts import Account
from app.store.tables.campaigns import Campaign, Seat
from app.store.tables.notifications import MAIL, Destination
from app.web.core.access import seat_slug
from app.web.core.request import COOKIE
from tests.site import PASSWORD, real_campaign, sandbox


class Visitor:
    """Sends all that it has: its browser's key, and its token if it ever had one."""

    def __init__(self, key, token=None):
        self.csrf = digest(f"csrf:{key}")
        self.headers = {"Cookie": f"{COOKIE}={key}"}
        if token:
            self.headers["Authorization"] = f"Bearer {token}"


class Crowd:
    def __init__(self, app, db, stage):
        self.db = db
        owner, outsider, forgetful = [self._join(name) for name in ("Olga", "Otto", "Fay")]
        people = ("Gwen", "Al", "Rex", "Bob")
        game = real_campaign(app, people, start=False, alien="person", tactics="cortex")
        skirmish = start_skirmish(db, f"account:{owner.id}", Scenario(tactics="cortex"))
        self.campaign = db.get_one(Campaign, game.campaign.id)
        seats = {seat_slug(seat): seat for seat in seats_of(db, self.campaign)}
        replaced = self._holder(seats["1"])
        vacate(db, self.campaign, seats["1"], False, "Gone away")
        self._join("Ann", seats["1"])
        demo = sandbox(app, countries=2)
        link = demo.link(1)
        stroller = db.get_one(Account, demo.seat(1).account_id)
        self.visitors = {
            "nobody": Visitor(new_key()),
            "outsider": Visitor(sign_in(db, outsider)),
            "owner": Visitor(sign_in(db, owner)),
            "gm": self._holder(seats["gm"]),
            "alien": self._holder(seats["alien"]),
            "country": self._holder(seats["1"]),
            "other country": self._holder(seats["2"]),
            "replaced player": replaced,
            "sandbox visitor": Visitor(sign_in(db, stroller), link.rpartition("/")[2]),
        }
        self.addresses = {
            "/static": "/static/site.css",
            "/skirmishes/{key}": f"/skirmishes/{skirmish.slug}",
            "/tactics/{key}": "/tactics/cortex",
            "/sandbox/{key}": link,
            "/join/{key}": f"/join/{invite(db, None)}",
            "/reset/{key}": f"/reset/{make_reset(db, 'Fay')}",
            "/calendar/{key}.ics": "/calendar/fays-key.ics",
            "/confirm-mail/{key}": "/confirm-mail/fays-key",
            "/stop-mail/{key}": "/stop-mail/fays-key",
            "/unsubscribe/{key}": "/unsubscribe/fays-key",
        }
        watch = f"/watch/{invite(db, seats['gm'], purpose='spectator')}"
        for page in ("", "/map", "/chronicle", "/chronicle.html"):
            self.addresses["/watch/{key}" + page] = watch + page
        keys = {"confirm_digest": digest("fays-key"), "stop_key": "fays-key"}
        db.add(Destination(kind=MAIL, account_id=forgetful.id, address="fay@example.org", **keys))
        set_calendar_key(db, forgetful, "fays-key")
        self._reach(stage)

    def now(self):
        self.db.refresh(self.campaign)
        return head(self.db, self.campaign)

    def url(self, path, role):
        seat = 1 if role == "country" else role
        return self.addresses.get(path) or path.format(slug=self.campaign.slug, seat=seat)

    def _join(self, name, seat=None):
        account = new_account(name, PASSWORD)
        redeem(self.db, invite(self.db, seat), account)
        return account

    def _holder(self, seat):
        seat = self.db.get_one(Seat, seat.id, populate_existing=True)
        key = sign_in(self.db, self.db.get_one(Account, seat.account_id))
        return Visitor(key, make_token(self.db, seat, API))

    def _reach(self, stage):
        db, campaign = self.db, self.campaign
        if stage == "lobby":
            receive_map(
                db, campaign, as_csv(load_board(db, campaign, self.now())).encode(), "a.csv"
            )
        else:
            start_campaign(db, campaign)
        if stage == "after":
            amend_campaign(db, campaign, campaign.turn, EndWar(reason="Enough"))
