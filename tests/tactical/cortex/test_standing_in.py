"""The Rank die in place of Soldier or Agent, at the ranks of a skirmish."""

import pytest

from app.tactical.dice import Dice
from app.tactical.system import STANCES
from app.tactical.systems.cortex.harm import wound
from tests.tactical.cortex.scene import CORTEX, alien, offered, rank, rolling, scene, trooper
from tests.tactical.kit import brief


def declared(figure, stance="auto", given=()):
    steps = CORTEX.autoplay(CORTEX.see(scene(figure, alien()), "humans"), given, {1: stance})
    return [step.how for step in steps if step.do == "rank"]


@pytest.mark.parametrize("tier", [1, 2])
def test_both_leaders_of_an_early_battle_may_let_their_rank_stand_in(tier):
    state = CORTEX.set_up(brief(tier=tier, alien_tier=tier), Dice("seed"))
    assert offered(state)[rank(1, "soldier")].words.endswith("to bear Wounded d10")
    assert {rank(101, "soldier"), rank(101, "agent")} <= offered(state, 101).keys()
    assert rank(2, "soldier") not in offered(state, 2)


@pytest.mark.parametrize(
    ("use", "before", "able"), [("offence", 8, False), ("soldier", 8, True), ("soldier", 10, False)]
)
def test_a_rank_die_equal_to_soldier_bears_one_more_step(use, before, able):
    us = trooper(rank=8, wounded=before, bloodied=True, rank_use=use)
    with rolling(scene(us)) as play:
        wound(play, us, 4)
    assert us.able == able


@pytest.mark.parametrize("stance", STANCES)
def test_autoplay_lets_rank_stand_in_for_a_trait_at_its_limit(stance):
    assert declared(trooper(rank=8, wounded=8), stance) == ["soldier"]
    assert declared(trooper(rank=8, shaken=8), stance) == ["agent"]


def test_autoplay_leaves_the_rank_die_alone_when_it_is_not_needed_no_help_or_spoken_for():
    assert declared(trooper(rank=8, wounded=6)) == []
    assert declared(trooper(rank=6, wounded=8)) == []
    assert declared(trooper(rank=8, wounded=8), given=[rank(1, "defence")]) == []
    assert declared(trooper(rank=8, wounded=8, shaken=10, rank_use="agent")) == []
