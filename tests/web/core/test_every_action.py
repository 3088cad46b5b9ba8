"""Every action that a page declares is sent twice, from the form that a person would use."""

from datetime import date, timedelta

import pytest
from sqlmodel import update

from app.accounts.keys import digest
from app.accounts.resets import make_reset
from app.campaigns.seats.invitations import invite
from app.campaigns.setup.map_import import receive_map
from app.campaigns.turns.advance import advance_campaign
from app.engine.state.affairs import Doctrine, Encounter
from app.store.tables.campaigns import Campaign
from app.store.tables.notifications import MAIL, PUSH
from app.web import pages
from app.web.core.desk_page import SHEET_ACTIONS
from app.web.core.forms import Upload
from app.web.core.page import PAGES
from app.web.core.request import with_query
from tests.campaigns.schedule.hosted import MONDAY, act, add_destination, schedule
from tests.kit import US
from tests.notifications.servers import browser_keys
from tests.site import HIRE, PASSWORD, Browser, real_campaign, solo_war, stored
from tests.table import fell, hosted_war
from tests.web import scenes
from tests.web.scenes import backstage

pages.routes()
MAP = b"column,row,terrain\n" + b"".join(b"%d,%d,plains\n" % divmod(n, 20) for n in range(400))
TYPED = {"reason": "A slip", "name": "Cy", "password": PASSWORD, "current_password": PASSWORD}


def actions():
    """As "page action". The sheet's are the same on every page that has them."""
    named = [(page.path.rpartition("{seat}/")[2], page.actions) for page in PAGES]
    found = [(page, name, action) for page, own in named for name, action in own.items()]
    return [
        f"{page} {name}"
        for page, name, action in found
        if not action.repeatable and (page == "orders" or action not in SHEET_ACTIONS.values())
    ]


def form_for(page, action):
    return next(key for key, form in page.forms.items() if form.fields["_act"] == [action])


def seat_of(game, seat, page, *first):
    """A browser and its page, after sending the forms in `first`, each with what was typed."""
    browser, url = game.browser(seat), game.url(seat, page)
    for action, typed in first:
        browser.submit(drawn := browser.get(url), form_for(drawn, action), **typed)
    return browser, url


def in_the_lobby(app, db, page, action):
    game = real_campaign(app, start=False, length="evening" if action == "position" else "full")
    seat = 1 if action in ("country", "base", "position") else "gm"
    act(game, receive_map, MAP, "plains.csv")
    if page == "draw" or action == "answer":
        hex = game.browser(1).get(game.url(1, "lobby")).forms["base"].fields["hex"][0]
        drawing = [("paint", {"name": "Newtown"}), ("submit", {})][: 1 + (action == "answer")]
        painter = seat_of(game, 1, f"draw?hex={hex}", *drawing)
        return painter if page == "draw" else seat_of(game, "gm", "lobby?drawing=1")
    return seat_of(game, seat, page)


def in_a_battle(app, db, page, action):
    if page == "battle":
        browser, url = seat_of(scenes.battle_joined(app, "savage-worlds"), 1, "battle")
    else:
        browser = real_campaign(app).browser(1)
        url = browser.submit("/skirmishes", "skirmish", against="friend").path
    if before := {"retract": "adopt", "take_back": "send"}.get(action):
        browser.submit(url, before)
    return Browser(app) if action == "join" else browser, url


def off_the_campaigns(app, db, page, action):
    game = real_campaign(app, ["Gwen", "Ann"], players=3)
    if page == "/join/{key}":
        outsider = real_campaign(app, ["Cy"]) if action != "sign_up" else None
        browser = outsider.browser("gm") if action == "accept" else Browser(app)
        return browser, f"/join/{invite(db, game.seat(2))}"
    if page == "/reset/{key}":
        return Browser(app), f"/reset/{make_reset(db, 'Ann')}"
    return game.browser("gm"), page


def with_mail_and_push(app, db, page, action):
    game = real_campaign(app, ["Cy"], players=3)
    own = {"account_id": game.seat("gm").account_id, "address": "old@example.org"}
    keys = {"confirm_digest": digest("key"), "stop_key": "key", "confirmed": action != "confirm"}
    add_destination(game, kind=MAIL, **own, **keys)
    add_destination(game, kind=PUSH, **own)
    game.api("gm")  # so that there is a token to revoke
    return game.browser("gm"), page.format(key="key")


def alone(app, db, page, action):
    war, _ = solo_war(app, real_campaign(app).browser(1))
    if page == "advance":
        return seat_of(war, 1, "briefing")
    return seat_of(war, 1, "trust")


def with_a_host(app, db, page, action):
    if action == "skip":
        fell(war := hosted_war(app, ["Ann"], others=1, length="evening"), 1)
        return seat_of(war, 1, page)
    war = hosted_war(app, start=action != "delete")
    if action in ("reopen", "take_back"):
        seat_of(war, 2, "table", ("go_away", FILLED_IN["go_away"]))
        act(war, advance_campaign, 1)
    if action in ("withdraw", "answer"):
        seat_of(war, 1, "seats", ("vacate", {}))
    if action == "take_over":
        db.exec(update(Campaign).values(paused=True, created_at=MONDAY))
        db.commit()
    if action in ("appoint", "dismiss"):
        fell(war, 3)
    before = {"come_back": "go_away", "withdraw_link": "invite_deputy", "dismiss": "appoint"}
    first = [(before[action], FILLED_IN.get(before[action], {}))] if action in before else []
    return seat_of(war, 1 if page == "hosting" else 2, page, *first)


def running(app, db, page, action):
    game = real_campaign(app, players=3, start="group" not in action)
    schedule(game)
    return seat_of(game, "gm", page, *[("connect", CHANNEL)] * (action == "disconnect"))


def previewing(app, db, page, action):
    game = scenes.raider_in_reach(app)
    game.api(US).put(scenes.INTERCEPT).raise_for_status()
    return seat_of(game, "gm", page)


def reacting(app, db, page, action):
    game = scenes.raider_in_reach(app)
    with scenes.backstage(game) as scene:
        scene.us.doctrine = Doctrine()
    return seat_of(game, US, "briefing")


def late(app, db, page, action):
    game = scenes.late_war(app)
    game.api(US).put(HIRE | {"count": 1}).raise_for_status()
    if page == "rulings":
        with backstage(game) as scene:
            scene.us.encounters.append(Encounter("coil", "Coil", 20))
        whose = dict.fromkeys(["ap", "launch", "remove", "evolve"], 0)
        whose |= dict.fromkeys(["end", "roll_back", "pause"], "")
        return seat_of(game, "gm", f"rulings?country={whose.get(action, US)}")
    page = {"briefing": "briefing?contact=2"}.get(page, page)
    return seat_of(game, US, page, *BEFORE.get(action, []))


def in_the_first_week(app, db, page, action):
    return seat_of(real_campaign(app), 1, "briefing" if page == "lessons" else page)


PIECE = {"headline": "Lights", "text": "Over the bay"}
BEFORE = {"restore": [("clear", {})], "spike": [("submit", PIECE)]}
SCENES = dict.fromkeys(["lobby", "draw", "world", "import"], in_the_lobby)
SCENES |= dict.fromkeys(["battle", "/skirmishes/{key}"], in_a_battle)
SCENES |= {"trust": alone, "advance": alone, "seats": running, "schedule": running}
MAILED = ["/confirm-mail/{key}", "/stop-mail/{key}", "/forgotten-password"]
SCENES |= dict.fromkeys([*MAILED, "/settings"], with_mail_and_push)
SCENES |= dict.fromkeys(["hosting", "table", "caretaker"], with_a_host)
SCENES |= dict.fromkeys(["lessons", "suggestions"], in_the_first_week)
SCENES |= {"preview": previewing, "doctrine": reacting}

CHANNEL = {"url": "https://discord.com/api/webhooks/1/a"}  # it is stored, and nothing is sent
FILLED_IN = {
    "connect": CHANNEL,
    "timetable": {"least_hours": 5},
    "upload": {"file": Upload.as_text(MAP.replace(b"plains", b"farmland"), "farms.csv")},
    "add_device": {"endpoint": "https://fcm.googleapis.com/a", **browser_keys()},  # never sent to
    "mentions": {"slack_id": "U012AB3CDE"},
    "email": {"email": "cy@example.org"},
    "say": {"text": "Hello"},
    "talk start": {"text": "Hello", "to[]": 3},
    "order": {"leverage": 1},
    "forward": {"to[]": 3},
    "share": {"to[]": 3},
    "die": {"value": 1},
    "figures": {"funds": 5},
    "grant": {"label": "At dawn"},
    "ap": {"ap": 5},
    "go_away": {"until": str(date.today() + timedelta(days=7))},
    "table answer": {"agrees": "no"},
    "/site reset_link": {"name": "Ann"},
    "/site disable": {"name": "Ann"},
    "paper submit": PIECE,
    "briefing at_once": {"to[]": 3},
    "deals at_once": {"rus": 1, "for_salvage": 1},
    "card": {"title": "Toll", "text": "A troll", "choices.1": "Pay", "choices.2": "Run"},
    "stance": {"stance": "hold"},
    "rulings remove": {"craft": 2},
}


@pytest.mark.parametrize("which", actions())
def test_a_form_that_is_sent_twice_acts_once_and_is_answered_alike(app, db, monkeypatch, which):
    monkeypatch.setattr(app.state.settings, "smtp_url", "smtp://mail.example")  # for its form
    name, action = which.split()
    scene = SCENES.get(name, off_the_campaigns if name.startswith("/") else late)
    browser, url = scene(app, db, name, action)
    page = browser.get(url)
    form = page.forms[form_for(page, action)]
    fields = form.fields | {key: text for key, text in TYPED.items() if key in form.fields}
    fields |= FILLED_IN.get(which, FILLED_IN.get(action, {}))
    if which == "orders remove":
        fields["number"] = page.find("button", name="number")[0]["value"]
    cookies, before = dict(browser.client.cookies), stored(app)

    def send():
        """The second tap leaves before the first answer, and any new cookie, has arrived."""
        client = Browser(app).client
        client.cookies.update(cookies)
        return client.post(form.action, data=fields, follow_redirects=False), stored(app)

    (first, once), (second, twice) = send(), send()
    assert first.status_code == 303, first.text.partition('role="alert"')[2][:300]
    changed = {table for table in once if once[table] != before[table]}
    assert changed - {"receipt", "rate_limit_counter"}, "it did nothing, so a repeat proves nothing"
    assert twice == once
    url = first.headers["location"]
    if "set-cookie" in first.headers:  # the second tap has lost the new session
        url = with_query("/sign-in", next=url, notice="done")
    assert (second.status_code, second.headers["location"]) == (303, url)
