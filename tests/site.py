"""A kit for testing the site: campaigns with people in their seats, browsers and API clients."""

from dataclasses import dataclass, field
from html.parser import HTMLParser
from unittest.mock import patch
from urllib.parse import urljoin

from fastapi.routing import iter_route_contexts
from fastapi.testclient import TestClient
from sqlalchemy import select
from sqlmodel import SQLModel

from app.accounts.people import new_account
from app.accounts.sessions import sign_in
from app.accounts.tokens import API, make_token
from app.bots.simulation import dice_from
from app.campaigns.seats.invitations import invite, redeem
from app.campaigns.seats.seats import seats_of, vacant
from app.campaigns.setup.create import Plan, create_campaign
from app.campaigns.setup.lobby import start_campaign
from app.campaigns.setup.sandbox import make_link, make_sandbox
from app.main import create_app
from app.settings import Settings
from app.store.checkpoints import campaign_named
from app.store.database import session
from app.store.tables.accounts import Account
from app.web import pages
from app.web.core.access import SEAT, seat_slug, seat_url
from app.web.core.page import PAGES
from app.web.core.request import COOKIE

PASSWORD = "correct horse"
HIRE = {"kind": "hire", "unit": "infantry", "base": 1, "count": 2}
BUILD = {"kind": "build", "facility": "radar", "base": 1}


@dataclass
class Form:
    action: str
    fields: dict = field(default_factory=dict)  # each name's values, as a browser would send them


class Page(HTMLParser):
    """An answer, read as a browser reads it."""

    def __init__(self, response):
        super().__init__()
        self.status, self.html, self.url = response.status_code, response.text, str(response.url)
        self.path = response.url.path
        self.tags = []  # (name, attributes), in order
        self.forms = {}  # by id, or by action if it has none
        self._words, self._form, self._select = [], None, None
        self._textarea = None
        self.feed(self.html)
        self.text = " ".join("".join(self._words).split())

    def find(self, tag, **wanted):
        """The attributes of each such tag."""
        return [has for name, has in self.tags if name == tag and wanted.items() <= has.items()]

    @property
    def faulty(self):
        """The names of the fields that are marked as refused."""
        return [has["name"] for _, has in self.tags if has.get("aria-invalid") == "true"]

    def handle_data(self, data):
        if self._form and self.lasttag == "textarea" and self._textarea:
            self._form.fields[self._textarea] = [data]
        self._words.append(data)

    def handle_starttag(self, tag, attrs):
        has = dict(attrs)
        self.tags.append((tag, has))
        if tag == "form" and has.get("method") == "post":
            self._form = Form(urljoin(self.url, has.get("action", "")))
            self.forms[has.get("id") or has["action"]] = self._form
        elif self._form:
            self._read_control(tag, has, self._form.fields)

    def handle_endtag(self, tag):
        self._textarea = None
        if tag == "form":
            self._form = None

    def _read_control(self, tag, has, fields):
        unticked = has.get("type") in ("checkbox", "radio") and "checked" not in has
        if tag == "textarea":
            self._textarea = has.get("name")
        elif tag == "select":
            self._select = has["name"]
        elif tag == "option" and ("selected" in has or self._select not in fields):
            fields[self._select] = [has["value"]]
        elif tag == "input" and "name" in has and not unticked:
            fields.setdefault(has["name"], []).append(has.get("value", ""))


class Browser:
    """Keeps cookies and follows redirects. Two pages from one browser are two tabs."""

    def __init__(self, app):
        self.client = TestClient(app)

    def get(self, url):
        return Page(self.client.get(url))

    def post(self, url, /, **fields):
        return Page(self.client.post(url, data=fields))

    def act(self, url, action, /, **fields):
        """Post one of a page's actions with a good token, whether or not the page offers it."""
        token = self.get("/sign-in").forms["sign-in"].fields["_csrf"]
        return self.post(url, **{"_csrf": token, "_act": action, "_turn": 1} | fields)

    def submit(self, page, form, /, **typed):
        """Send the form with that id, from a page or an address, with `typed` over its values."""
        page = self.get(page) if isinstance(page, str) else page
        assert form in page.forms, f"{page.path} has only {list(page.forms)}"
        return self.post(page.forms[form].action, **page.forms[form].fields | typed)


class Api:
    """`/api/v1` as one token sees it."""

    def __init__(self, app, token):
        headers = {"Authorization": f"Bearer {token}"}
        self.client = TestClient(app, "http://testserver/api/v1", headers=headers)

    def read(self, path, **query):
        return self.client.get(path, params=query).raise_for_status().json()

    def desk(self):
        return self.read("/desk")

    def orders(self):
        return self.read("/orders")["orders"]

    def reports(self, **query):
        return self.read("/reports", **query)["reports"]

    def put(self, *orders, **changes):
        """Replace the sheet, by default the open phase's, and give the response."""
        sheet = self.read("/orders") | {"ready": True, "orders": orders} | changes
        return self.client.put("/orders", json=sheet)


class Game:
    """A campaign. Its seats go by "gm", "alien", 1, 2 and so on."""

    def __init__(self, app, db, campaign):
        self.app, self.campaign = app, campaign
        self.seats = {seat_slug(seat): seat for seat in seats_of(db, campaign)}
        self._apis = {}

    def seat(self, seat):
        return self.seats[str(seat)]

    def url(self, seat, page=""):
        return seat_url(self.campaign, self.seat(seat), page)

    def link(self, seat):
        """A sandbox's link to the seat."""
        with session(self.app.state.engine) as db:
            return make_link(db, self.seat(seat))

    def browser(self, seat):
        """A new browser, signed in as the seat's holder."""
        browser = Browser(self.app)
        with session(self.app.state.engine) as db:
            key = sign_in(db, db.get_one(Account, self.seat(seat).account_id))
        browser.client.cookies.set(COOKIE, key, "testserver.local")
        return browser

    def api(self, seat):
        if seat not in self._apis:
            with session(self.app.state.engine) as db:
                self._apis[seat] = Api(self.app, make_token(db, self.seat(seat), API, "Test"))
        return self._apis[seat]

    def now(self):
        desk = self.api("gm").desk()
        return {"week": desk["week"], "phase": desk["phase"]}

    def advance(self, phases=1):
        now = self.now()
        for _ in range(phases):
            now = self.api("gm").client.post("/advance", json=now).raise_for_status().json()


def site_on(database_url):
    """For a fixture."""
    app = create_app(Settings(database_url=database_url))
    yield app
    app.state.engine.dispose()


def sandbox(app, countries=3, seed=1, weeks=0, autopilot=False):
    with session(app.state.engine) as db:
        return Game(app, db, make_sandbox(db, countries, seed, weeks, autopilot))


def same_luck(module="create"):
    """The same map and dice in every run, so that a test that passes once always does."""
    return patch(f"app.campaigns.setup.{module}.fresh_seeds", lambda: (11, dice_from(11)))


def real_campaign(app, people=("Gwen", "Ann", "Bob"), name="First Contact", start=True, **plan):
    """The first person organises. The rest take the empty seats in order, the alien's first."""
    with session(app.state.engine) as db:
        gm, *players = [new_account(person, PASSWORD) for person in people]
        redeem(db, invite(db, None), gm)
        with same_luck():
            campaign = create_campaign(db, gm, Plan(name=name, **{"players": 2} | plan))
        for player, seat in zip(players, filter(vacant, seats_of(db, campaign)), strict=False):
            redeem(db, invite(db, seat), player)
        if start:
            start_campaign(db, campaign)
        return Game(app, db, campaign)


def solo_war(app, browser, **typed):
    """Started from the home page of whoever is signed in to `browser`."""
    with same_luck("solo"):
        page = browser.submit("/", "solo", **{"side": "country", "countries": 2} | typed)
    with session(app.state.engine) as db:
        return Game(app, db, campaign_named(db, page.path.split("/")[2])), page


def routes(app, method):
    """The path of every route that takes this method."""
    found = iter_route_contexts(app.routes)
    return [route.path for route in found if method in (route.methods or ())]


def pages_of(role, stage="war", tactics=False):
    """The names of a role's pages, less the downloads. A new page is toured by being declared."""
    pages.routes()
    seated = [(p.path.rpartition("/")[2], p.context) for p in PAGES if p.path.startswith(SEAT)]
    seated = [(n, access) for n, access in seated if role == "gm" or not access.organisers]
    names = [n for n, access in seated if role in access.roles and access.when in (stage, "always")]
    hidden = ["advance", "events", "chronicle", "replay", "lessons"] + (
        [] if tactics else ["troopers"]
    )
    return [name for name in names if "." not in name and name not in hidden]


def stored(app):
    """Every row, by table, but for the worker's heartbeat and the count of a campaign's locks."""
    with app.state.engine.connect() as connection:
        tables = [each for each in SQLModel.metadata.tables.items() if each[0] != "heartbeat"]
        columns = {name: [c for c in table.c if c.name != "revision"] for name, table in tables}
        return {name: connection.execute(select(*kept)).all() for name, kept in columns.items()}
