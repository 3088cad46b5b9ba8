import pytest

from tests.kit import FAR, NEIGHBOUR, US
from tests.site import HIRE
from tests.web.scenes import backstage, kit_campaign, play, raider_in_reach


@pytest.fixture
def game(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.nation(NEIGHBOUR).salvage = 3
    return game


def offer(game, rus):
    return game.browser(US).submit(
        game.url(US, "deals") + "?with=2", "offer", rus=rus, for_salvage=3
    )


def test_an_offer_is_before_its_reader_at_once_and_nobody_else_hears(game):
    told, them = game.api(FAR).reports(), game.browser(NEIGHBOUR)
    offer(game, 4)
    assert "Aldmark offers 4 RUs for 3 salvage. Answer" in them.get(game.url(NEIGHBOUR)).text
    them.submit(game.url(NEIGHBOUR, "deals"), "answer-1-1", accept="true")
    assert game.api(FAR).reports() == told
    play(game)
    play(game)
    assert game.api(US).desk()["country"]["salvage"] == 3


def test_an_offer_cannot_spend_what_the_sheet_needs(game):
    game.api(US).put(HIRE)
    assert "You have only 26 RUs" in offer(game, 27).text


def test_a_call_for_help_is_made_from_a_contact(app):
    game = raider_in_reach(app)
    game.browser(US).submit(game.url(US) + "?contact=1", "call", reward=2, **{"to[]": FAR})
    assert (
        "Aldmark calls for help against Contact 1, for 2 RUs"
        in game.browser(FAR).get(game.url(FAR)).text
    )


def test_a_card_that_the_gm_writes_is_answered_on_the_briefing(game):
    card = {
        "title": "Toll",
        "text": "A <troll>.",
        "choices.1": "Pay",
        "choices.2": "Run",
        "rus.1": -2,
    }
    game.browser("gm").submit(
        game.url("gm", "rulings") + "?country=1", "card", reason="Fun", **card
    )
    [dilemma] = game.api(US).desk()["dilemmas"]
    assert [(each["key"], each["text"]) for each in dilemma["choices"]] == [
        ("a", "Pay (−2 RUs)"),
        ("b", "Run"),
    ]
    page = (player := game.browser(US)).get(game.url(US))
    assert "A <troll>." in page.text
    player.submit(page, "decide-1", choice="a")
    assert game.api(US).orders() == [{"kind": "decide", "dilemma": 1, "choice": "a"}]
