import pytest

from app.engine.formulas.odds import chance_of, ground_odds, ground_result, modifier
from app.engine.ruleset.reading import standard


@pytest.mark.parametrize(
    ("human", "alien", "odds"),
    [
        (1, 3, [66, 11, 10, 10, 3, 0, 0, 0, 0, 0, 0]),
        (40, 100, [59, 11, 10, 10, 10, 0, 0, 0, 0, 0, 0]),
        (41, 100, [58, 11, 10, 10, 10, 1, 0, 0, 0, 0, 0]),
        (1, 2, [49, 11, 10, 10, 10, 10, 0, 0, 0, 0, 0]),
        (1, 1, [0, 10, 10, 10, 10, 20, 10, 10, 10, 10, 0]),
        (2, 1, [0, 0, 0, 0, 0, 10, 10, 10, 10, 10, 50]),
        (0, 50, [0, 100, 0, 0, 0, 0, 0, 0, 0, 0, 0]),
    ],
)
def test_the_odds_of_each_result_follow_from_the_two_forces(human, alien, odds):
    assert ground_odds(standard(), human, alien) == odds


@pytest.mark.parametrize(
    ("weak", "strong", "gap"),
    [(1, 2, 50), (1, 3, 67), (2, 3, 33), (7, 7, 0), (1, 8, 87), (5, 8, 37), (28.5, 100, 71)],
)
def test_the_weaker_side_rolls_at_a_penalty_with_halves_rounding_up(weak, strong, gap):
    assert (modifier(weak, strong), modifier(strong, weak)) == (-gap, gap)


@pytest.mark.parametrize(
    ("low", "high", "label"),
    [
        (-99, -1, "Catastrophic defeat"),
        (0, 10, "Crippling defeat"),
        (11, 20, "Severe defeat"),
        (21, 30, "Defeat"),
        (31, 40, "Minor defeat"),
        (41, 60, "Stalemate"),
        (61, 70, "Minor victory"),
        (71, 80, "Moderate victory"),
        (81, 90, "Decisive victory"),
        (91, 100, "Crushing victory"),
        (101, 200, "Rallying victory"),
    ],
)
def test_each_result_has_its_band(low, high, label):
    assert {ground_result(standard(), total).label for total in (low, high)} == {label}


def test_an_even_fight_is_as_often_won_as_lost():
    verdicts = ("defeat", "stalemate", "win")
    assert [chance_of(standard(), verdict, 9, 9) for verdict in verdicts] == [40, 20, 40]
