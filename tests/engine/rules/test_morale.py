import pytest

from app.engine.state.secrets import Swing
from tests.kit import FAR, NEIGHBOUR, US, Game


def settle(game, *morale, population=0):
    """A week in which Aldmark has these gains and losses."""
    swings = [Swing(country=US, cause="", morale=change) for change in morale]
    game.world.secrets.swings += [*swings, Swing(country=US, cause="", population=population)]
    game.end_week()


@pytest.mark.parametrize(
    ("route", "morale"), [(["E9", "E8"], 100), (["E9", "E8", "E7"], 99), (["E9", "E8", "H8"], 100)]
)
def test_an_unseen_craft_costs_one_if_it_crossed_three_hexes(game, route, morale):
    game.load(detect=100)
    game.place("E7", "survey", route=route)
    game.end_week()
    assert game.us.morale == morale


def test_a_craft_seen_at_home_costs_two_once_when_it_leaves(game):
    game.place("E7", "survey", route=["E9", "E8", "E7"], arrives=3)
    game.play_to(3)
    assert game.us.morale == 100
    game.play_to(5)
    assert game.us.morale == 98


def test_a_craft_seen_and_then_lost_still_costs_two(game):
    game.sight("E7", "survey", arrives=2)
    game.load(detect=100)
    game.play_to(3)
    assert game.us.morale == 98


def test_a_craft_seen_only_abroad_costs_nothing(game):
    game.sight("G4", "survey")
    game.end_week()
    assert (game.us.morale, game.nation(NEIGHBOUR).morale) == (100, 98)


@pytest.mark.parametrize(
    ("before", "changes", "morale", "population"),
    [
        (50, [3, -1], 52, 100),
        (100, [-4, 10], 96, 100),
        (2, [-5, 4], 1, 100),
        (2, [-5], 0, 97),
        (0, [-1.25], 0, 98.75),
    ],
)
def test_gain_is_capped_before_damage_and_damage_past_zero_costs_population(
    game, before, changes, morale, population
):
    game.us.morale = before
    settle(game, *changes)
    assert (game.us.morale, game.us.population) == (morale, population)


@pytest.mark.parametrize(
    ("gain", "lowest", "moved"), [(4, 10, 0), (5, 10, 1), (14, 10, 2), (5, 19.99, 1), (14, 20, 0)]
)
def test_morale_over_100_draws_people_from_a_desperate_country(game, gain, lowest, moved):
    game.us.population, game.nation(FAR).morale = 50, lowest
    settle(game, gain)
    assert (game.us.population, game.nation(FAR).population) == (50 + moved, 100 - moved)
    assert game.us.morale == 100


def test_people_come_from_the_country_with_the_lowest_morale(game):
    game.us.population, game.nation(NEIGHBOUR).morale, game.nation(FAR).morale = 50, 15, 5
    settle(game, 10)
    assert [nation.population for nation in game.world.nations] == [52, 100, 98]


def test_morale_can_be_higher_than_population(game):
    settle(game, population=-60)
    assert (game.us.morale, game.us.population) == (100, 40)


def test_zero_population_means_zero_morale_for_good(game):
    game.us.population = 3
    settle(game, population=-5)
    assert (game.us.morale, game.us.population) == (0, 0)
    settle(game, 10)
    assert (game.us.morale, game.us.population) == (0, 0)
    assert game.reports("population").count("Nobody is left") == 1


def test_a_small_country_feels_morale_a_quarter_more_and_population_the_same():
    game = Game(size="small")
    game.place("E6")
    game.end_week()
    assert (game.us.morale, game.us.population) == (100 - 3 * 1.25, 99.5)


def test_a_small_countrys_gains_are_a_quarter_more_too():
    game = Game(size="small", dice={"total": 85})
    game.us.morale = 50
    game.order("deploy", contact=game.sight("E3"), squads=[1])
    game.end_week()
    assert game.us.morale == 51.25


@pytest.mark.parametrize(
    ("targets", "morale"), [(["I7"], 100), (["H7", "H8"], 99), (["H6", "H7", "H8"], 99)]
)
def test_two_missions_in_a_week_unnerve_the_neighbours(game, targets, morale):
    for target in targets:
        game.place(target)
    game.play_to(3)
    assert (game.us.morale, game.nation(FAR).morale) == (morale, 100)
