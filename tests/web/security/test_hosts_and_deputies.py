"""Every page and action of every seat, tried by a host and a deputy, against a plain player."""

import pytest

from app.common.refusal import Refusal
from app.web.core import dispatch
from app.web.core.access import SEAT
from app.web.core.page import PAGES, Action
from tests.table import hosted_war, take_on_deputy

HOSTS = {
    "seats": "GET invite withdraw vacate caretaker spectators",
    "schedule": "GET timetable extend connect disconnect",
    "hosting": "GET pause reopen withdraw pass_on skip end delete",
}
HOLDERS = {
    "lessons": "stop",
    "talk": "say start ready",
    "caretaker": "take_back",
    "paper": "submit spike",
    "table": "answer more_time go_away come_back invite_deputy withdraw_link appoint dismiss leave"
    " take_over",
}


@pytest.fixture
def war(app, monkeypatch):
    def let_in(model, fields):
        raise Refusal("The action would have run.")

    war = hosted_war(app, tactics="cortex")
    war.deputy = take_on_deputy(war, 2)
    monkeypatch.setattr(dispatch, "validate", let_in)
    monkeypatch.setattr(Action, "version_of", lambda *_: "same")
    return war


def doors(war, browser, seat):
    """Those of that seat's that open."""
    token, opened = browser.get("/sign-in").forms["sign-in"].fields["_csrf"], set()
    for page in [each for each in PAGES if each.path.startswith(SEAT)]:
        name = page.path.rpartition("/")[2]
        url, client = war.url(seat, name), browser.client
        if client.get(url, follow_redirects=False).status_code == 200:
            opened.add((name, "GET"))
        for action in page.actions:
            form = {"_act": action, "_csrf": token, "_turn": 1, "_version": "same"}
            if client.post(url, data=form, follow_redirects=False).status_code == 422:
                opened.add((name, action))
    return opened


def listed(actions):
    return {(page, action) for page, names in actions.items() for action in names.split()}


def test_a_host_has_only_these_powers_and_a_deputy_lacks_only_those(war):
    host, players = war.browser(1), doors(war, war.browser(2), 2)
    assert doors(war, host, 1) == players | listed(HOSTS)
    assert doors(war, war.deputy, 2) == players - listed(HOLDERS)
    for browser, seat in (host, "gm"), (host, "alien"), (host, 2), (war.deputy, 1):
        assert doors(war, browser, seat) == set()
