"""A fight played out in each system, from sending the squad to reading the report."""

import re

import pytest
from playwright.sync_api import expect

from app.campaigns.seats.replace import vacate
from app.store.tables.campaigns import Seat
from app.tactical.systems import SYSTEMS
from tests.browser.inspection import flaws
from tests.browser.person import PHONE
from tests.campaigns.schedule.hosted import act
from tests.kit import ALPHA
from tests.web.scenes import backstage, battle_joined, kit_campaign, play

SEND = re.compile("Send round")


def landing(app, tactics):
    """Week 1, Reactions. A small crew has landed in the capital, and the bot plays it."""
    game = kit_campaign(app, tactics=tactics)
    with backstage(game) as scene:
        scene.squad(ALPHA).picks = "tttt"
        scene.sight("E3", raw=2)
    alien = game.seat("alien").id
    act(game, lambda db, campaign: vacate(db, campaign, db.get(Seat, alien), True, "Gone"))
    return game


def take_command(ada, game):
    ada.follow("Send squads")
    ada.main.get_by_role("checkbox", name="Bravo squad").uncheck()
    ada.press("Send them")
    ada.press("Take command")
    with ada.page.expect_event("load"):  # her page follows the phase by itself
        game.advance()
    ada.open_tab("Briefing")
    ada.follow("Give orders")


def fight_to_the_end(ada):
    while ada.page.get_by_role("button", name=SEND).count():
        ada.press(SEND)


@pytest.mark.parametrize("tactics", SYSTEMS)
def test_a_fight_is_played_out_and_its_result_is_in_the_weeks_report(app, person, tactics):
    game = landing(app, tactics)
    ada = person("Ada", viewport=PHONE).sit(game, 1)
    take_command(ada, game)

    ada.tap(".token.own", 1)
    ada.tap(".spot")
    expect(ada.page.get_by_role("status")).to_contain_text("1 order")
    ada.press(SEND)
    expect(ada.main).to_contain_text("Round 2 of 6")
    found = flaws(ada.page)
    fight_to_the_end(ada)
    margin = re.search(r"a margin of \S+", ada.main.inner_text())[0]
    ada.follow("Copy for a forum")
    expect(ada.field("BBCode")).to_have_value(re.compile(r"round 1\[/b\](?:.|\n)*rolled"))

    with ada.page.expect_event("load"):  # her page follows the phase by itself
        game.advance()
    ada.open_tab("Reports")
    expect(ada.main.locator(".kind-engagement")).to_contain_text(f"{margin} Of 99 tries")
    ada.visit(game.url(1, "troopers"))
    found += flaws(ada.page)
    ada.visit(game.url(1, "rules?chapter=battles"))
    assert found + flaws(ada.page) == []


def test_a_squad_is_paid_for_its_battle_and_re_equips(app, person):
    game = landing(app, "savage-worlds")
    ada = person("Ada").sit(game, 1)
    take_command(ada, game)
    fight_to_the_end(ada)
    with ada.page.expect_event("load"):
        play(game, ground=1, total=100)  # a victory, whatever the battle's rank

    ada.open_tab("Forces")
    ada.follow("The troopers")
    [before] = [each for each in game.api(1).desk()["lockers"] if each["squad"] == ALPHA]
    purchase = next(each for each in before["refits"] if each["do"] == "buy")
    trooper = ada.main.locator(f"#fold-trooper-{purchase['figure']}")
    trooper.locator("summary").first.click()
    trooper.locator(f"details:has([value='{purchase['key']}']) > summary").click()
    ada.tap(f"[value='{purchase['key']}']")
    expect(ada.saved).to_contain_text(purchase["words"])

    game.advance()
    desk = game.api(1).desk()
    [after] = [each for each in desk["lockers"] if each["squad"] == ALPHA]
    [buyer] = [each for each in desk["troopers"] if each["id"] == purchase["figure"]]
    assert (purchase["how"] in buyer["gear"], after["budget"] < before["budget"]) == (True, True)


def test_without_javascript_a_tapped_hex_is_filled_in_to_be_added(app, person):
    game = battle_joined(app, "rogue-planet")
    ada = person("Ada", java_script_enabled=False).sit(game, 1)
    ada.follow("Give orders")
    step = ada.page.locator(".spot").first.get_attribute("data-step")
    ada.tap(".spot")
    ada.press("Add: Move")
    assert game.api(1).read("/battles")["battles"][0]["orders"]["steps"] == [step]


@pytest.mark.parametrize("tactics", ["rogue-planet", "savage-worlds"])
def test_a_round_of_24_a_side_is_played_on_a_phone(app, person, tactics):
    game = kit_campaign(app, tactics=tactics)
    with backstage(game) as scene:
        squads = [ALPHA, *(scene.give("infantry") for _ in range(7))]
        scene.sight("E3", raw=18)  # about even
    deploy = {"kind": "deploy", "contact": 1, "squads": squads}
    play(game, {1: [deploy, {"kind": "play_out", "contact": 1}]})
    game.api("alien").client.put("/battles", json={"week": 1, "country": 1, "round": 1})
    ada = person("Ada", viewport=PHONE).sit(game, 1)
    ada.follow("Give orders")
    expect(ada.main).to_contain_text("24 troopers against 24 aliens")
    expect(ada.page.locator(".token.own.chosen")).to_be_in_viewport()
    assert ada.page.locator(".soil").first.bounding_box()["width"] >= 44
    assert not flaws(ada.page)
    ada.tap(".spot")
    expect(ada.page.get_by_role("status")).to_contain_text("1 order")
    ada.press(SEND)
    expect(ada.main).to_contain_text("Round 2 of 6")
