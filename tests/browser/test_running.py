"""The GM previews a phase, rules, rolls back, and replaces a player."""

import pytest
from playwright.sync_api import expect

from tests.kit.dice import QUIET, loaded
from tests.site import HIRE
from tests.web.scenes import (
    INTERCEPT,
    kit_campaign,
    raider_in_reach,
    raider_inbound,
    raider_wrecked,
)


def dispatches(within):
    return within.locator(".dispatch p:not(.links)").all_text_contents()


def reports(player):
    player.open_tab("Reports")
    return player.main


def test_what_is_published_is_what_the_last_preview_showed(app, person):
    """The dice of the fight are not loaded, so rolling them again would show."""
    game = raider_in_reach(app)
    gm, ada = person("Gwen").sit(game, "gm"), person("Ada").sit(game, 1)
    known = dispatches(reports(ada))
    gm.follow("Preview the result")
    gm.fill("Narration for everyone, if you like", "A cold night.")
    game.api(1).put(INTERCEPT).raise_for_status()
    gm.press("Publish")
    expect(gm.page.get_by_role("alert")).to_contain_text("This is the new one")
    assert dispatches(reports(ada)) == known

    gm.unfold("Aldmark")
    promised = dispatches(gm.main.locator("#fold-seat-1, section:has(> h2:text('Everyone'))"))
    assert any("attacked Contact 1" in line for line in promised)
    gm.fill("Narration for Aldmark alone", "Your pilot is shaken.")
    gm.press("Publish")
    narration = ["A cold night.", "Your pilot is shaken."]
    assert sorted(dispatches(reports(ada))) == sorted(known + promised + narration)

    heard = str(game.api(2).reports())
    assert [line in heard for line in narration] == [True, False]


def test_a_seat_with_no_sheet_and_no_news_can_still_be_told_a_story(app, person):
    game = kit_campaign(app)
    gm = person("Gwen").sit(game, "gm")
    gm.open_tab("Preview")
    gm.unfold("The aliens")
    gm.fill("Narration for The aliens alone", "The hive stirs.")
    gm.press("Publish")
    assert "The hive stirs." in str(game.api("alien").reports())


def funds(game):
    return game.api(1).desk()["country"]["funds"]


@pytest.mark.parametrize("told", [True, False], ids=["told now", "kept quiet"])
def test_a_ruling_needs_a_reason_changes_the_funds_and_stays_on_record(app, person, told):
    game = raider_inbound(app)
    before, gm = funds(game), person("Gwen").sit(game, "gm")
    gm.open_tab("Rulings")
    gm.follow("Aldmark")
    gm.unfold("Change funds")
    gm.fill("Funds", 25)
    gm.main.get_by_role("checkbox", name="Tell the player now").set_checked(told)
    gm.press("Change them")
    expect(gm.field("Reason")).to_have_attribute("aria-invalid", "true")

    gm.fill("Reason", "A rich uncle")
    gm.press("Change them")
    expect(gm.main.get_by_role("listitem").filter(has_text="A rich uncle")).to_have_count(1)
    assert funds(game) == before + 25
    assert ("A rich uncle" in str(game.api(1).reports())) == told


def test_a_rollback_restores_the_sheet_and_takes_back_what_came_of_it(app, person):
    game = raider_wrecked(app)
    gm, ada = person("Gwen").sit(game, "gm"), person("Ada").sit(game, 1)
    expect(reports(ada)).to_contain_text("shot down")
    gm.open_tab("Rulings")
    gm.unfold("Roll back to an earlier phase")
    gm.choose("Reopen", "Week 1, Reactions")
    gm.fill("Reason", "Brevia was cut off")
    gm.press("Roll back")

    expect(reports(ada)).to_contain_text("Brevia was cut off")
    expect(ada.main).not_to_contain_text("shot down")
    ada.open_tab("Orders")
    expect(ada.main).to_contain_text("intercepts Contact 1")

    with loaded(QUIET | {"air": 6}):
        gm.open_tab("Preview")
        gm.press("Publish")
    expect(reports(ada)).to_contain_text("shot down")


def test_a_replaced_player_loses_the_seat_and_the_newcomer_inherits_the_sheet(app, person):
    game = raider_inbound(app)
    game.api(1).put(HIRE).raise_for_status()
    gm, ada, cleo = person("Gwen").sit(game, "gm"), person("Ada").sit(game, 1), person("Cleo")
    gm.open_tab("Seats")
    gm.unfold("Replace, or stand in for, Aldmark")
    gm.fill("Reason, which everyone is told", "Ada has moved abroad")
    gm.press("Hand over Aldmark")
    assert ada.visit(game.url(1)) == 404
    assert game.api(1).client.get("/desk").status_code == 401

    cleo.sign_up(gm.field("Invitation link for Aldmark").input_value())
    expect(cleo.main).to_contain_text("Hire 2")
    expect(reports(cleo)).to_contain_text("Ada has moved abroad")
    gm.open_tab("Overview")
    expect(gm.main.get_by_role("link", name="Aldmark Cleo")).to_be_visible()
