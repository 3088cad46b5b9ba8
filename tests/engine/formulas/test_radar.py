import pytest

from app.engine.formulas.radar import detection_chance, ratings
from app.engine.ruleset.reading import standard
from tests.kit import JET


def down_column_e(game):
    """From the base at E3 to E10."""
    cover = ratings(game.desk())
    return [cover[f"E{row}"] for row in range(3, 11)]


def test_radar_rates_its_own_hex_two_and_four_hexes_out_one(game):
    assert down_column_e(game) == [2, 1, 1, 1, 1, 0, 0, 0]


def test_ratings_add_up(game):
    game.give("radar")
    game.give_base("E8", "radar")
    assert down_column_e(game) == [4, 3, 3, 3, 3, 2, 1, 1]


def test_an_unfinished_station_sees_nothing(game):
    game.give("radar", due=2)
    assert down_column_e(game) == [2, 1, 1, 1, 1, 0, 0, 0]


def test_improved_radar_reaches_six_hexes(game):
    game.know("improved_radar")
    assert down_column_e(game) == [2, 1, 1, 1, 1, 1, 1, 0]


def test_a_patrol_adds_one_within_two_hexes_for_that_week(game):
    game.order("patrol", aircraft=JET, hex="E7")
    game.advance()
    assert down_column_e(game) == [2, 1, 2, 2, 2, 1, 1, 0]
    game.advance()
    assert down_column_e(game) == [2, 1, 1, 1, 1, 0, 0, 0]


@pytest.mark.parametrize(
    ("rating", "signature", "tracked", "chance"),
    [
        (0, 0, False, 25),
        (0, -20, False, 5),
        (3, 10, False, 80),
        (1, -10, True, 55),
        (5, 0, False, 95),
        (2, 20, True, 95),
    ],
)
def test_the_chance_of_detection_adds_up_to_at_most_95(rating, signature, tracked, chance):
    assert detection_chance(standard().detection, rating, signature, tracked) == chance
