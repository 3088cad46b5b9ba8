import pytest

from app.skirmishes import LISTED
from tests.site import Browser, real_campaign


@pytest.fixture
def ann(app):
    return real_campaign(app).browser(1)


def test_a_live_skirmish_stays_listed_and_a_resigned_one_has_its_result(ann, monkeypatch):
    monkeypatch.setattr("app.web.battles.skirmish.limit_inviting", lambda *_: None)
    live = ann.submit("/skirmishes", "skirmish", against="friend").path
    for _ in range(LISTED + 1):
        ended = ann.submit(ann.submit("/skirmishes", "skirmish", against="bot"), "give_up")
    assert "The humans resigned." in ended.text
    page = ann.get("/skirmishes")
    assert page.find("a", href=live)
    assert (
        page.text.count("Over: the aliens won") == page.text.count("against the computer") == LISTED
    )


def test_a_new_link_puts_the_old_opponent_out_and_only_the_host_may_delete(app, ann):
    url, bob = ann.submit("/skirmishes", "skirmish", against="friend").path, Browser(app)
    assert "delete" not in bob.submit(url, "join").forms
    fresh = ann.submit(url, "invite").path
    assert bob.get(url).status == 404
    assert "You are challenged" in Browser(app).get(fresh).text
    ann.submit(fresh, "delete")
    assert ann.get(fresh).status == 404
