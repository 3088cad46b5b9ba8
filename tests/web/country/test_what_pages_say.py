"""A country's pages say what the rules will do."""

import pytest

from app.common.hexes import Hex
from app.engine.state.board import OVER
from tests.kit import JET, US
from tests.site import HIRE
from tests.web.scenes import PATROL, backstage, kit_campaign, late_war, play, raider_in_reach


def read(game, page="briefing"):
    return game.browser(US).get(game.url(US, page))


def test_a_skipped_order_says_what_it_was_on_the_sheet_and_ever_after(app):
    game = kit_campaign(app)
    game.api(US).put(HIRE).raise_for_status()
    with backstage(game) as scene:
        scene.us.funds = 1
    skipped = "Hire 2 × Infantry squad at E3 Base. That costs"
    assert skipped in read(game, "orders").text
    game.advance()
    for page in ("briefing", "reports", "orders", "copy?sheet=1"):
        assert skipped in read(game, page).text, page


def test_one_ru_is_singular_and_sentences_are_apart(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.us.funds = 1
    play(game)
    text = read(game).text
    assert "1 RUs" not in text
    assert "settled. New here?" in text


def test_a_standing_patrol_shows_in_next_weeks_orders(app):
    game = kit_campaign(app)
    play(game, {US: [PATROL | {"hex": "E6", "repeat": True}]})  # too near to need refuelling
    play(game)
    with backstage(game) as scene:
        rating = scene.world.rules.radar.nearby + scene.world.rules.air.patrol_rating
    page = read(game, "briefing?hex=E6")
    assert page.find("a", **{"aria-label": "Interceptor 1 on patrol"})
    assert f"Detection rating {rating}" in page.text
    assert "Interceptor 1 Will patrol here, as a standing order." in page.text

    elsewhere = read(game, "briefing?hex=E3")
    assert "its standing order takes it to E6" in elsewhere.text
    moved = game.browser(US).submit(elsewhere, f"patrol-{JET}")
    assert len(moved.find("a", **{"aria-label": "Interceptor 1 on patrol"})) == 1


@pytest.mark.parametrize(
    ("week", "phase", "in_time"),
    [(3, "orders", True), (3, "reactions", False), (4, "orders", False)],
)
def test_dismissing_is_advised_only_while_it_lowers_the_bill(app, week, phase, in_time):
    game = kit_campaign(app, week=week, phase=phase)
    with backstage(game) as scene:
        scene.us.still_billed = 500
    briefing = read(game).text
    assert "short, and things will go" in briefing
    assert ("Cut costs" in briefing) == in_time
    assert ("Sell or dismiss" in read(game, "orders").text) == in_time


@pytest.mark.parametrize(("hex", "sinks"), [("C3", True), ("D3", False)])
def test_no_wreck_is_promised_at_sea(app, hex, sinks):
    game = raider_in_reach(app)
    with backstage(game) as scene:
        scene.us.contacts[0].hex = Hex.named(hex)
    page = read(game, "briefing?contact=1")
    assert "intercept" in page.forms
    assert ("it sinks" in page.text) == sinks
    assert ("for a small wreck" in page.text) != sinks
    assert ("go to the wreck" in page.text) != sinks


def test_the_planner_knows_that_a_hopeless_attack_on_the_mothership_turns_back(app):
    text = read(late_war(app), "council").text
    assert "would turn back unharmed" in text
    assert "transports are lost" not in text
    assert "Air support" not in text


def test_with_a_slim_chance_in_orbit_the_risk_is_given_but_no_air_support_is_advised(app):
    game = late_war(app)
    with backstage(game) as scene:
        for squad in scene.us.squads:
            squad.picks = "rt" * 17  # force 1,188, against 1,696
    text = read(game, "council").text
    assert "Defeat is likelier than victory. Allies," in text
    assert "would turn back" not in text


def test_a_thing_that_cannot_be_moved_says_why(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.give_base("E8")
    text = read(game, "forces").text
    assert "It cannot be moved. E8 Base will have no barracks room free" in text
    assert "It cannot be moved. E8 Base will have no hangar room free" in text


def test_a_base_shows_its_own_upkeep_and_calls_the_income_the_countrys(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        base, upkeeps = scene.give_base("E8", "barracks"), scene.desk().catalogue.upkeeps
    text = read(game, f"forces?base={base}").text
    assert f"a month, {upkeeps['bunker'] + upkeeps['barracks']:g} of it here" in text
    assert "Country's income" in text


@pytest.mark.parametrize(
    ("page", "promises"),
    [
        ("council", ["To invade a neighbour", "fight together", "Shared detection"]),
        ("orders", ["To the month's end", "Standing orders", "Week 39,"]),
    ],
)
def test_after_the_war_nothing_looks_ahead(app, page, promises):
    game = late_war(app)
    before = read(game, page).text
    with backstage(game) as scene:
        scene.world.board.phase = OVER
    after = read(game, page).text
    assert [each for each in promises if each in before and each not in after] == promises
