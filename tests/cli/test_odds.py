import json

import pytest


@pytest.mark.parametrize(
    ("human", "alien", "percent"),
    [
        (1, 3, [66, 11, 10, 10, 3, 0, 0, 0, 0, 0, 0]),
        (41, 100, [58, 11, 10, 10, 10, 1, 0, 0, 0, 0, 0]),
        (2.5, 2.5, [0, 10, 10, 10, 10, 20, 10, 10, 10, 10, 0]),
        (2, 1, [0, 0, 0, 0, 0, 10, 10, 10, 10, 10, 50]),
        (1e308, 1e-308, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 100]),
    ],
)
def test_the_odds_come_as_eleven_numbers_catastrophic_first(skywatch, human, alien, percent):
    assert json.loads(skywatch("odds", human, alien, "--json").stdout)["percent"] == percent


def test_without_json_each_result_has_a_line(skywatch):
    lines = skywatch("odds", 1, 3).stdout.splitlines()
    assert len(lines) == 11
    assert lines[0].split() == ["Catastrophic", "defeat", "66%"]
