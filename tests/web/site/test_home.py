import pytest

from app.accounts.resets import make_reset
from app.campaigns.setup.create import Plan, create_campaign
from app.store.tables.accounts import Account
from tests.campaigns.schedule.fixtures import clock  # noqa: F401
from tests.campaigns.schedule.hosted import say, told
from tests.site import PASSWORD, Browser, stored
from tests.table import afresh, hosted_war, join, link_on

pytestmark = pytest.mark.usefixtures("clock")


def test_it_lists_the_soonest_move_first_and_what_is_done_last(app, db):
    war = hosted_war(app, name="Slow")
    ann = war.browser(1)
    for name, length in ("Done", "evening"), ("Quick", "evening"):
        lobby = ann.submit("/campaigns/new", "campaign", name=name, length=length, players=2)
        join(app, link_on(lobby), f"Friend in {name}")
        briefing = ann.submit(lobby, "start")
        if name == "Done":
            assert "Your move · " in briefing.text
            assert "Your move · " not in ann.submit(briefing, "ready").text
    create_campaign(db, db.get(Account, war.seat(1).account_id), Plan(name="Later", part="alien"))
    say(war, 2, "Hello", 1)
    text = ann.get("/").text
    places = [text.index(words) for words in ("Quick", "Slow", "1 unread", "Later", "Done")]
    assert places == sorted(places)


def test_a_gm_is_told_when_all_are_ready(game):
    game.api(1).put()
    assert "All are ready" not in game.browser("gm").get("/").text
    game.api(2).put()
    assert "All are ready" in game.browser("gm").get("/").text


def test_a_deleted_account_leaves_no_name_and_its_war_goes_on(app):
    war = hosted_war(app)
    ann = war.browser(1)
    assert ann.submit("/settings", "delete", current_password="wrong").faulty
    assert (
        "Your account is deleted"
        in ann.submit("/settings", "delete", current_password=PASSWORD).text
    )
    assert "'Ann'" not in repr(stored(app))
    assert (afresh(war).seat(1).bot, afresh(war).seat(2).host) == (True, True)
    assert Browser(app).submit("/sign-in", "sign-in", name="Ann", password=PASSWORD).status == 422


def test_a_solo_war_goes_with_its_player(app):
    hosted_war(app, ["Ann"], others=1).browser(1).submit(
        "/settings", "delete", current_password=PASSWORD
    )
    assert stored(app)["campaign"] == []


def test_a_gm_must_first_end_a_running_campaign(app, game):
    page = game.browser("gm").submit("/settings", "delete", current_password=PASSWORD)
    assert "You are the GM of First Contact" in page.text
    assert stored(app)["account"][0].name == "Gwen"


def test_a_disabled_account_is_shut_out_until_it_is_enabled(app, game):
    def sign_in():
        return Browser(app).submit("/sign-in", "sign-in", name="Ann", password=PASSWORD)

    ann, api, owner = game.browser(1), game.api(1), game.browser("gm")
    page = owner.submit("/site", "disable-1")
    assert "First Contact" in page.text
    assert (ann.get(game.url(1)).status, api.client.get("/desk").status_code) == (404, 401)
    assert "has disabled this account" in sign_in().text
    owner.submit("/site", "disable-1")
    assert "First Contact" in sign_in().text


def test_the_table_is_told_when_the_owners_link_resets_a_password(app, db):
    war, thief = hosted_war(app), Browser(app)
    thief.submit(f"/reset/{make_reset(db, 'Bob')}", "reset", password="stolen goods")
    assert told(war, 3, "The password of Bob has been reset") == 1
    assert "with a link from the site's owner" in thief.get("/").text
