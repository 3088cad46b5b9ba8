"""A campaign's forces become a brief by the figures of its system's section."""

import pytest

from app.tactical.brief import matched, scratch_squad
from tests.kit import Game
from tests.kit.battles import command
from tests.kit.rules import changed


def brief_under(**figures):
    """One infantry squad, of raw power 10 and FM 2, against a Pale crew."""
    rules = changed({f"cortex.{key}": value for key, value in figures.items()})
    [pitch] = command(Game(tactics="cortex", rules=rules))
    return pitch.brief


def test_the_raw_power_of_a_trooper():
    assert len(brief_under(raw_per_figure=5).troopers) == 10 // 5


def test_the_least_fm_of_each_tier():
    brief = brief_under(tier_fms=[1, 2, 3], alien_tier_fms=[0, 99, 99])
    assert (brief.tier, brief.alien_tier) == (3, 2)


def test_what_a_tier_is_worth():
    """A tier ahead, the aliens are as many as ever, or a tenth as many. The fewest is two."""
    level = {"tier_fms": [99, 99, 99], "alien_tier_fms": [99, 99, 99]}
    ahead = level | {"alien_tier_fms": [0, 99, 99]}
    assert brief_under(tier_worth=1, **ahead).aliens == brief_under(**level).aliens > 2
    assert brief_under(tier_worth=10, **ahead).aliens == 2


@pytest.mark.parametrize(
    ("rank", "before", "after"),
    [(1, (2, 2), (2, 2)), (2, (2, 2), (2, 3)), (3, (3, 3), (2, 4)), (3, (4, 4), (2, 4))],
)
def test_veterans_meet_stronger_aliens(rank, before, after):
    assert matched([each.but(rank=rank) for each in scratch_squad(5)], *before) == after
