"""The part of air combat that decides whether a craft gets down, and gets away."""

import pytest

from app.engine.rules.air_combat import Dogfight, NothingFound
from tests.kit import JET, WINGMAN


@pytest.fixture
def chase(game):
    """Week 2, with an interceptor sent after a craft that is due at E4."""
    contact = game.sight("E4", arrives=2)
    game.end_week()
    game.order("intercept", aircraft=JET, contact=contact, posture="cautious")
    return game


@pytest.fixture
def pinned(game):
    """Week 2, with a craft that a patrol pinned at E4 in week 1."""
    game.order("patrol", aircraft=JET, hex="E4")
    game.order("intercept", aircraft=JET, contact=game.sight("E4"))
    game.end_week()
    return game


@pytest.mark.parametrize("face", [1, 2, 3])
def test_a_chased_craft_that_gets_down_is_pinned(chase, face):
    chase.load(chase=face)
    chase.end_week()
    assert [(c.status, c.pinned) for c in chase.us.contacts] == [("landed", True)]
    assert (chase.told(Dogfight), chase.us.population) == ([], 100)


@pytest.mark.parametrize("face", [4, 5, 6])
def test_a_craft_caught_in_the_air_lands_after_the_fight_if_it_survives(chase, face):
    chase.load(chase=face, air=3)
    chase.end_week()
    assert (len(chase.told(Dogfight)), chase.us.population) == (1, 99)


def test_a_craft_shot_down_on_its_way_in_does_no_damage(chase):
    chase.load(chase=4, air=5)
    chase.end_week()
    assert (chase.us.morale, chase.us.population) == (100, 100)


def test_a_chaser_finds_the_craft_only_if_the_track_holds(chase):
    chase.load(detect=100)
    chase.end_week()
    assert (len(chase.told(NothingFound)), chase.us.population) == (1, 99)


def test_a_pinned_crafts_mission_waits_for_the_next_week(pinned):
    assert pinned.us.population == 100
    pinned.end_week()
    assert (pinned.us.population, pinned.hive.craft) == (99, [])


def test_a_craft_can_be_pinned_only_once(pinned):
    assert "pinned once already" in pinned.refusal("intercept", aircraft=WINGMAN, contact=1)


def test_a_pinned_craft_cannot_be_recalled(pinned):
    assert "no such craft in the air" in pinned.refusal("recall", craft=1)
