import re
from functools import cache

import pytest

from app.bots.simulation import begin_war, play_phase
from app.common.refusal import Refusal
from app.engine.rules.paper import Backstory, Moods, PiecePrinted, Story, SubmitPiece
from app.engine.ruleset.overlays import standard_of
from app.engine.seats import ALIEN, GM, PRESS
from tests.kit import FAR, NEIGHBOUR, US, Game
from tests.kit.enemy import fight
from tests.kit.rules import changed

INVENTED, TRUE, UNPRINTED = 14, 70, 71  # a fifth of the 70 faces that print a rumour invent it


@cache
def with_paper():
    return changed({"paper.enabled": True})


def printing(face, **board):
    game = Game(rules=with_paper(), **board)
    game.load(rumour=face)
    return game


def stories(game, week):
    found = [event for when, event in game.events if when == week and event.to == PRESS]
    return [each.text() for each in found if type(each) is Story]


@pytest.mark.parametrize(("face", "printed"), [(TRUE, True), (UNPRINTED, False)])
def test_a_mission_is_rumoured_next_week_by_its_country_alone(face, printed):
    game = printing(face)
    game.place("T5")
    game.end_week()
    text = " ".join(stories(game, 2))
    assert ("Corvane" in text) == printed
    assert not re.search("T5|Raider|Abduction", text)
    assert "Corvane" not in " ".join(stories(game, 1))
    assert game.told(Backstory, GM) == []


def test_an_invented_rumour_is_known_for_one_only_to_the_gm():
    game = printing(INVENTED)
    game.end_week()
    untrue = [each.headline for each in game.told(Backstory, GM)]
    assert untrue == [each.partition("\n")[0] for each in stories(game, 2)]
    assert len(untrue) == 3


@pytest.mark.parametrize(("total", "topic"), [(85, "victory"), (15, "defeat")])
def test_the_open_war_names_winners_and_losers(total, topic):
    fight(game := printing(1, hot_since=1), total=total)
    headlines = [
        story[0].format(country="Aldmark") for story in with_paper().headlines[topic].stories
    ]
    assert any(each.partition("\n")[0] in headlines for each in stories(game, 2))


@pytest.mark.parametrize(
    ("morale", "population", "mood"),
    [(85, 9, "calm"), (84, 9, "uneasy"), (35, 9, "frightened"), (0, 9, "broken"), (0, 0, "silent")],
)
def test_it_gives_each_countrys_mood(morale, population, mood):
    game = printing(UNPRINTED)
    game.nation(FAR).morale, game.nation(FAR).population = morale, population
    game.end_week()
    assert f"Corvane is {mood}." in game.told(Moods, PRESS)[-1].body
    assert game.world.board.country(FAR).mood == mood


def test_pieces_are_printed_once_in_an_order_that_hides_their_writers():
    game = printing(UNPRINTED)
    game.amend(SubmitPiece(seat=US, headline="Old", text="Replaced"))
    game.amend(SubmitPiece(seat=US, headline="Zebras", text="Two\nlines", signed=False))
    game.amend(SubmitPiece(seat=NEIGHBOUR, headline="Help", text="Please"))
    game.amend(SubmitPiece(seat=ALIEN, headline="Peace", text="Soon", signed=False))
    game.play_to(3)
    assert [each.text() for each in game.told(PiecePrinted, PRESS)] == [
        "Help\nSigned by Brevia: Please",
        "Peace\nFrom an unnamed source: Soon",
        "Zebras\nFrom an unnamed source: Two lines",
    ]
    assert "Behind “Zebras”: It was written by Aldmark." in game.reports(seat=GM)


def test_a_campaign_without_a_paper_prints_nothing_and_takes_no_piece():
    (game := Game()).end_week()
    assert game.reports(seat=PRESS) == ""
    with pytest.raises(Refusal, match="no paper"):
        game.amend(SubmitPiece(seat=US, headline="A", text="B"))


def test_no_headline_comes_twice_in_a_season():
    world, headlines = begin_war(standard_of("season"), 3, 6, "normal"), []
    while not world.board.winner:
        world = (outcome := play_phase(world, 3)).world
        headlines += [event.headline for _, event in outcome.events if event.to == PRESS]
    assert len(headlines) == len(set(headlines)) > 2 * world.board.week
