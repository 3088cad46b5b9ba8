import pytest

from app.campaigns.hosting.powers import delete_campaign
from app.campaigns.lock import Deleted
from app.campaigns.messages.unread import unread
from app.store.checkpoints import campaign_named
from tests.kit.dice import QUIET, loaded
from tests.site import solo_war, stored
from tests.web.scenes import backstage


@pytest.fixture
def ann(game):
    return game.browser(1)


@pytest.mark.parametrize(("side", "seat", "phases"), [("country", 1, 2), ("alien", "alien", 1)])
def test_one_click_starts_a_war_that_its_player_advances(app, ann, side, seat, phases):
    war, page = solo_war(app, ann, side=side)
    assert page.path == war.url(seat)
    for _ in range(phases):  # the aliens have nothing to decide in Reactions
        page = ann.submit(page, "go")
    assert war.api(seat).desk()["week"] == 2
    assert "turmoil" not in {report["kind"] for report in war.api(seat).reports()}


def test_the_options_are_what_the_war_starts_with(app, ann):
    war, _ = solo_war(app, ann, style="manpower", difficulty="hard", countries=3)
    desk = war.api(1).desk()
    assert (desk["country"]["style"], desk["difficulty"]) == ("manpower", "hard")
    assert [country["player"] for country in desk["countries"]] == [True, False, False]


@pytest.mark.parametrize(
    ("typed", "words"), [({"countries": 13}, "Give 12 or less"), ({"style": "x"}, "styles")]
)
def test_a_bad_option_is_refused_with_its_cause(ann, typed, words):
    page = ann.submit("/", "solo", side="country", **typed)
    assert (page.status, words in page.text, "Solo war" in page.text) == (422, True, False)


def test_the_player_sees_no_other_seat_until_giving_up(app, ann):
    war, _ = solo_war(app, ann)
    hidden = [war.url("gm"), war.url("gm", "secrets"), war.url("alien"), war.url(2)]
    assert {ann.get(url).status for url in [*hidden, war.url("gm", "preview")]} == {404}
    assert "The aliens have won" in ann.submit(war.url(1, "trust"), "give-up").text
    assert {ann.get(url).status for url in hidden} == {200}


def test_nobody_else_can_advance_it(app, game, ann):
    war, page = solo_war(app, ann)
    bob = game.browser(2)
    assert bob.act(page.forms["go"].action, "advance").status == 404
    assert war.api(1).desk()["phase"] == "orders"


def test_the_players_token_advances_it_and_the_bots_play_the_rest(app, ann):
    war, _ = solo_war(app, ann)
    ended = war.api(1).client.post("/advance", json={"week": 1, "phase": "orders"})
    assert ended.json() == {"week": 1, "phase": "reactions"}
    ann.submit(war.url(1, "trust"), "give-up")
    assert "by the bot" in ann.get(war.url(2, "orders")).text


def test_standing_orders_fight_for_a_player_who_advances_with_no_sheet(app, ann):
    war, page = solo_war(app, ann)
    war.api(1).put({"kind": "standing", "force": 1}).raise_for_status()
    with backstage(war) as scene:
        scene.place(scene.us.bases[0].hex)
    with loaded(QUIET):
        ann.submit(ann.submit(page, "go"), "go")
    assert "engagement" in {report["kind"] for report in war.api(1).reports()}


def test_the_api_passes_over_idle_phases_as_the_button_does(app, ann):
    war, _ = solo_war(app, ann, side="alien")
    ended = war.api("alien").client.post("/advance", json={"week": 1, "phase": "orders"})
    assert ended.json() == {"week": 2, "phase": "orders"}


def test_deleting_a_finished_war_leaves_the_database_as_it_was_before_it(app, ann):
    before = stored(app)
    war, page = solo_war(app, ann, tactics="cortex")
    war.api(1).desk()
    ann.submit(ann.submit(page.path.rpartition("/")[0] + "/suggestions", "take"), "go")
    ann.get(war.url(1, "reports"))
    ann.submit(war.url(1, "trust"), "give-up")
    home = ann.submit(war.url(1, "hosting"), "delete-war")
    assert ("is deleted" in home.text, "Solo war" in home.text) == (True, False)
    changed = {table for table, rows in stored(app).items() if rows != before[table]}
    assert changed == {"rate_limit_counter", "receipt"}


def test_only_its_player_deletes_a_war_and_only_once_it_is_over(app, game, ann):
    war, page = solo_war(app, ann)

    def delete(browser):
        return browser.act(war.url(1, "hosting"), "delete").status

    assert delete(ann) == 422
    ann.submit(war.url(1, "trust"), "give-up")
    assert delete(game.browser(2)) == 404
    assert ann.get(page.path).status == 200


def test_a_delete_that_comes_second_spares_the_war_that_took_the_id(app, ann, db):
    war, _ = solo_war(app, ann)
    found_earlier = campaign_named(db, war.campaign.slug)
    db.commit()
    ann.submit(war.url(1, "trust"), "give-up")
    ann.submit(war.url(1, "hosting"), "delete-war")
    _, page = solo_war(app, ann)
    with pytest.raises(Deleted):
        delete_campaign(db, found_earlier)
    assert ann.get(page.path).status == 200


def test_the_reports_badge_counts_only_what_came_since_the_last_advance(app, ann, db):
    war, page = solo_war(app, ann)
    for _ in range(3):
        page = ann.submit(page, "go")
    before = len(war.api(1).reports())
    ann.submit(page, "go")
    assert 0 < unread(db, war.campaign, 1)[0] == len(war.api(1).reports()) - before


def test_giving_up_twice_does_not_say_that_nothing_changed(app, ann):
    war, _ = solo_war(app, ann)
    page = ann.get(war.url(1, "trust"))
    ann.submit(page, "give-up")
    assert "nothing was changed" not in ann.submit(page, "give-up").text
