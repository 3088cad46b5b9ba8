from collections import Counter
from statistics import mean

import pytest

from app.tactical.ranking import blended

FACES = range(1, 101)


@pytest.mark.parametrize("share", [7, 50])
def test_an_even_rank_leaves_the_die_even(share):
    quarters = Counter((blended(r, d, share) - 1) // 25 for r in FACES[2::5] for d in FACES[2::5])
    assert all(abs(count - 100) <= 10 for count in quarters.values())


def test_a_small_share_cannot_throw_the_fight():
    assert mean(blended(1, roll, 10) for roll in FACES) > 50.5 * 0.85


def test_with_the_whole_force_the_rank_is_the_die():
    assert [blended(rank, 37, 100) for rank in (1, 42, 100)] == [1, 42, 100]
