from fractions import Fraction
from itertools import product

import pytest

from app.tactical.systems.cortex.pools import chance, roll
from tests.tactical.kit import Loaded


def pool(*sizes):
    return [("Die", sides) for sides in sizes]


def totals(sizes):
    every = product(*(range(1, sides + 1) for sides in sizes))
    return [roll(pool(*sizes), Loaded(*faces)).total for faces in every]


@pytest.mark.parametrize(
    ("faces", "total"), [((3, 6, 5), 11), ((1, 1, 4), 4), ((1, 1, 1), 0), ((2, 2, 2), 4)]
)
def test_the_best_two_dice_are_added_and_a_1_is_never_kept(faces, total):
    assert roll(pool(6, 6, 6), Loaded(*faces)).total == total


@pytest.mark.parametrize(
    ("faces", "unkept"),
    [((6, 7, 2, 3), 12), ((6, 7, 3, 2), 10), ((4, 2, 9, 9), 6), ((5, 5, 5, 1), 10)],
    ids=["d12", "by its face, not its size", "d6", "the larger of equal faces"],
)
def test_the_unkept_die_is_the_highest_face_that_was_not_added(faces, unkept):
    assert roll(pool(6, 8, 10, 12), Loaded(*faces)).unkept == unkept


def test_with_no_unkept_die_it_is_a_d4():
    assert roll(pool(8, 8), Loaded(5, 6)).unkept == 4
    assert roll(pool(8, 8, 12), Loaded(5, 6, 1)).unkept == 4


@pytest.mark.parametrize(
    ("ours", "odds"), [((6, 6), Fraction(583, 1296)), ((6, 6, 6), Fraction(1225, 1944))]
)
def test_the_exact_odds_against_2d6(ours, odds):
    wins = [high > low for high, low in product(totals(ours), totals((6, 6)))]
    assert Fraction(sum(wins), len(wins)) == odds
    assert chance(pool(*ours), pool(6, 6)) == odds


def test_the_chance_of_mixed_pools_is_what_rolling_every_face_gives():
    wins = [high > low for high, low in product(totals((4, 4, 6, 8)), totals((4, 12)))]
    assert chance(pool(8, 4, 6, 4), pool(12, 4)) == Fraction(sum(wins), len(wins))
