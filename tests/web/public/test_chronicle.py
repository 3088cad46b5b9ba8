import pytest

from app.campaigns.chronicle.story import darkest_hours
from tests.kit import FAR, NEIGHBOUR, US, Game
from tests.web.scenes import backstage, kit_campaign, play


@pytest.fixture
def game(app):
    """Brevia changes sides, and Corvane has nobody left when the fleet arrives."""
    game = kit_campaign(app, "<i>Kit</i>", week=52)
    with backstage(game) as scene:
        scene.nation(FAR).population = scene.nation(FAR).morale = 0
    play(game, {NEIGHBOUR: [{"kind": "defect"}]})
    assert game.api(US).client.get("/chronicle").status_code == 409
    assert game.browser(US).get(game.url(US, "chronicle")).status == 404
    play(game, {"alien": [{"kind": "accept", "country": NEIGHBOUR, "errand": "tribute"}]})
    return game


def test_it_tells_how_each_country_ended_and_who_betrayed_whom(game):
    text = game.browser(US).get(game.url(US, "chronicle")).text
    assert "Corvane (Player 3) Ruined" in text
    assert "Week 52 Brevia went over to the aliens." in text
    assert "Still standing" not in text + game.browser(FAR).get(game.url(FAR)).text


def test_the_api_and_the_home_page_give_the_same_scores(game):
    result = game.api(US).read("/chronicle")
    assert result["winner"] == "aliens"
    assert result["scores"][0] == {"seat": 0, "score": 100 + 33 + 2 * 15 + 3 * 10}
    assert "100 points, placed 2 of 4" in game.browser(US).get("/").text


def test_its_file_stands_alone_and_keeps_names_as_text(game):
    file = game.browser(US).get(game.url(US, "chronicle.html"))
    assert [name for name, has in file.tags if {"href", "src"} & has.keys()] == []
    assert "The chronicle of <i>Kit</i>" in file.text


def test_the_darkest_hours_are_the_greatest_loss_and_the_lowest_morale_of_the_living():
    histories = {
        US: {"Population": [100, 99, 87, 80], "Morale": [100, 90, 50, 60]},
        NEIGHBOUR: {"Population": [100, 100, 99, 98], "Morale": [100, 35, 70, 80]},
        FAR: {"Population": [9, 5, 0, 0], "Morale": [60, 50, 0, 0]},
    }
    board = Game().world.board
    assert list(darkest_hours(board, histories)) == [
        (2, "Aldmark lost 12 points of population: the worst week of the war."),
        (1, "Morale in Brevia sank to 35. No living country fell further."),
    ]
    assert not list(darkest_hours(board, {US: {"Population": [100, 93], "Morale": [100, 41]}}))
