import pytest

from tests.kit import FAR, NEIGHBOUR, US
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
