"""Choices in the research tree, its hints, and what the newer topics give."""

import pytest

from app.common.refusal import Refusal
from app.engine.formulas.money import income
from app.engine.procedures.fight_report import Fought
from app.engine.ruleset.reading import standard
from app.engine.rulings.countries import GiveScience, GrantCaptive
from tests.kit import US
from tests.kit.enemy import fight, war


def test_the_tree_has_at_least_35_topics_and_each_says_what_it_is_for():
    topics = standard().topics.values()
    assert len(topics) >= 35
    assert [topic.label for topic in topics if not topic.promise] == []


@pytest.mark.parametrize(
    "pair", [("street_fighting", "fieldcraft"), ("fieldcraft", "street_fighting")]
)
def test_finishing_one_of_a_pair_closes_the_other_for_good(pair):
    game = war(week=6)
    assert game.desk().catalogue.rivals[pair[0]] == [pair[1]]
    game.us.science_bank = 900  # enough for both
    for topic in pair:
        game.order("research", topic=topic, base=1)
    game.play_to(8)
    assert (game.us.researched(pair[0]), game.us.lead(pair[1]), game.us.studies) == (True, None, [])
    assert "That is the end of" in game.reports("discovery")


def test_the_laboratories_ask_for_a_captive_until_they_have_one():
    game = war()
    assert any("breathing" in hint for hint in game.us.hints)
    fight(game, aim="captive")
    assert not any("breathing" in hint for hint in game.us.hints)


def test_a_captive_opens_its_interrogation_and_the_way_to_their_command():
    game = war()
    game.know("alien_origins")
    fight(game, aim="captive")
    game.amend(GiveScience(country=US, topic="alien_speech", reason="A test"))
    game.end_week()
    opened = {lead.topic for lead in game.us.leads}
    assert {"pale_interrogation", "alien_command"} <= opened
    assert "coil_interrogation" not in opened


def test_the_gm_can_give_a_captive_only_of_a_species_that_has_been_met():
    game, gift = war(), GrantCaptive(country=US, species="pale", reason="A deserter")
    with pytest.raises(Refusal, match="that it has fought"):
        game.amend(gift)
    fight(game)
    game.amend(gift)
    assert game.us.captives == ["pale"]


@pytest.mark.parametrize(
    ("topic", "hex", "week", "fm"),
    [
        ("street_fighting", "E5", 1, 5),
        ("street_fighting", "E4", 1, 3),
        ("fieldcraft", "E4", 1, 5),
        ("fieldcraft", "E5", 1, 3),
        ("night_eyes", "E4", 2, 5),
        ("night_eyes", "E4", 1, 3),
    ],
)
def test_a_drill_counts_only_on_its_own_ground(topic, hex, week, fm):
    game = war(week=week)
    game.know(topic)
    fight(game, hex)
    assert game.told(Fought)[0].fight.ours == 10 * fm


def test_salvage_crews_front_companies_and_cover_stories():
    game = war()
    game.know("salvage_crews", "front_companies", "cover_stories")
    fight(game)
    assert (game.us.salvage, income(game.desk())) == (6, 14)
    game.place("E5")
    game.end_week()
    assert game.us.morale == pytest.approx(100 - 3 * 0.67 - 2)
