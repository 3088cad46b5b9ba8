import pytest
from click.testing import CliRunner

from app.cli import main
from tests.site import PASSWORD, Browser, stored

NEW = "a fresh horse"


def owners_link(game, name="Bob"):
    page = game.browser("gm").submit("/site", "resets", name=name)
    return page.find("input", id="made")[0]["value"]


def printed_link(game):
    printed = CliRunner().invoke(main, ["reset-password", "bob"], catch_exceptions=False).stdout
    return "/reset/" + printed.strip().partition("/reset/")[2]


def signs_in(app, password):
    return Browser(app).submit("/sign-in", "sign-in", name="Bob", password=password).status == 200


@pytest.mark.parametrize("make", [owners_link, printed_link])
def test_a_link_sets_a_password_once_and_ends_old_sign_ins_and_tokens(app, game, make):
    old_browser, old_api, anothers, link = game.browser(1), game.api(1), game.api("gm"), make(game)
    assert link.rpartition("/")[2] not in repr(stored(app))
    bob = Browser(app)
    page = bob.get(link)
    assert old_browser.get(game.url(1)).status == 200
    latecomer = Browser(app)
    late_page = latecomer.get(link)
    assert bob.submit(page, "reset", password=NEW).path == "/settings"
    assert latecomer.submit(late_page, "reset", password="too late now").status == 410
    assert (signs_in(app, PASSWORD), signs_in(app, NEW)) == (False, True)
    assert old_browser.get(game.url(1)).status == 404
    assert old_api.client.get("/desk").status_code == 401
    assert anothers.client.get("/desk").status_code == 200


def test_a_link_lasts_a_day(app, game, wait):
    link, bob = owners_link(game), Browser(app)
    wait(hours=23, minutes=59)
    page = bob.get(link)
    wait(minutes=1)
    assert bob.submit(page, "reset", password=NEW).status == 410
    assert signs_in(app, PASSWORD)


def test_a_new_link_replaces_the_old_and_outlives_a_refused_password(app, game):
    old, new = owners_link(game), owners_link(game)
    assert Browser(app).get(old).status == 410
    assert Browser(app).submit(new, "reset", password="short").faulty == ["password"]
    assert Browser(app).get(new).status == 200


def test_changing_a_password_ends_a_link_that_is_still_out(app, game):
    link = owners_link(game)
    game.browser(1).submit("/settings", "password", current_password=PASSWORD, password=NEW)
    assert Browser(app).get(link).status == 410


def test_only_the_owner_is_offered_the_form_and_the_list_of_names(game):
    page = game.browser(1).get("/settings")
    assert "password" in page.forms
    assert "resets" not in page.forms
    assert "Gwen" not in page.html


def test_an_unknown_name_gets_no_link(game):
    assert game.browser("gm").submit("/site", "resets", name="Zed").faulty == ["name"]
    result = CliRunner().invoke(main, ["reset-password", "Zed"], catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "no account with that name" in result.stderr
