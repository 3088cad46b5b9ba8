from collections import Counter

import pytest

from app.engine.formulas.money import upkeep
from tests.kit import FAR, NEIGHBOUR, US, Game


@pytest.mark.parametrize("seat", [US, NEIGHBOUR, FAR])
def test_every_country_starts_with_the_same_kit(game, seat):
    nation = game.nation(seat)
    assert (nation.funds, nation.morale, nation.population) == (30, 100, 100)
    assert Counter(thing.kind for thing in nation.things if thing.ready) == {
        "bunker": 1,
        "hangar": 3,
        "barracks": 1,
        "laboratory": 1,
        "manufacturing_bay": 1,
        "radar": 1,
        "infantry": 2,
        "science_team": 2,
        "engineer_team": 2,
        "air_transport": 1,
        "interceptor": 2,
    }


@pytest.mark.parametrize(("style", "bill"), [("wealthy", 33), ("balanced", 31), ("manpower", 30)])
def test_starting_upkeep_depends_on_the_style(style, bill):
    assert upkeep(Game(style).desk()) == bill


def test_the_first_base_stands_where_it_was_put_or_else_in_the_capital():
    game = Game(base="D7")
    assert [base.hex for base in game.us.bases] == ["D7"]
    assert [base.hex for base in game.nation(FAR).bases] == ["T3"]


def test_ids_count_from_one_in_each_country(game):
    assert [squad.id for squad in game.nation(FAR).squads] == [1, 2]
