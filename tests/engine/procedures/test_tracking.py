"""A contact never vanishes without a report, whoever or whatever ends it."""

import pytest

from tests.kit import ALPHA, DROPSHIP, JET, NEIGHBOUR, US

ATTACK = {"kind": "deploy", "contact": 1, "squads": [ALPHA], "transports": {ALPHA: DROPSHIP}}
DESTROY = {"kind": "intercept", "aircraft": JET, "contact": 1, "on_six": "destroy"}
GONE = "Contact 1 is no longer at F3"


@pytest.mark.parametrize(
    ("craft", "reaction", "dice", "words"),
    [
        ({}, None, {}, "Contact 1 carried out its mission"),
        ({"mission": "survey"}, None, {}, GONE),
        ({"status": "wreck", "last_week": 1}, None, {}, GONE),
        ({}, ATTACK, {"total": 65}, "Their mission has failed"),
        ({}, ATTACK, {"total": 25}, "Contact 1 carried out its mission"),
        ({}, ATTACK, {"spot": 1}, "fled"),
        ({"status": "outpost"}, ATTACK, {"total": 65}, "The site is cleared"),
        ({"arrives": 2}, DESTROY, {"air": 6}, "blown apart"),
    ],
)
def test_the_country_concerned_and_an_onlooker_are_both_told(game, craft, reaction, dice, words):
    game.order("patrol", aircraft=JET, hex="F3")
    game.sight("F3", **craft)
    if reaction:
        game.order(reaction)
    game.load(**dice)
    game.end_week()
    assert game.us.contacts == game.nation(NEIGHBOUR).contacts == []
    assert words in game.reports()
    assert GONE in game.reports("tracking", NEIGHBOUR)


@pytest.mark.parametrize("recalled", [True, False])
def test_a_recalled_craft_reads_like_a_lost_track(game, recalled):
    game.sight("F3", arrives=3)
    game.end_week()
    if recalled:
        game.order("recall", craft=1)
    else:
        game.load(detect=100)
    game.advance()
    for seat in (US, NEIGHBOUR):
        assert game.nation(seat).contacts == []
        assert "Contact 1 has slipped off the screens" in game.reports("tracking", seat)
