import pytest

from app.engine.seats import EVERYONE
from tests.kit import FAR, NEIGHBOUR, US, Game


def ruin(game, *seats):
    for nation in map(game.nation, seats):
        nation.population, nation.squads, nation.teams = 0, [], []


def test_a_country_with_no_population_and_nobody_hired_falls(game):
    ruin(game, US)
    game.end_week()
    assert "Aldmark has gone silent" in game.reports("war", EVERYONE)
    assert "has fallen" in game.refusal("hire", unit="infantry", base=1)
    assert "still in the war" in game.refusal("aid", FAR, country=US, rus=1)
    assert game.world.board.winner is None


@pytest.mark.parametrize("unit", ["infantry", "science_team"])
def test_at_zero_population_a_country_can_hire_and_one_hire_keeps_it_standing(game, unit):
    ruin(game, US)
    game.order("hire", unit=unit, base=1)
    game.end_week()
    assert not game.world.board.country(US).fallen


def test_a_country_with_population_stands_though_it_has_nobody_hired(game):
    ruin(game, US)
    game.us.population = 0.5
    game.end_week()
    assert not game.world.board.country(US).fallen


def test_the_aliens_win_when_every_country_has_fallen_bots_included(game):
    game.world.board.country(FAR).player = False
    ruin(game, US, NEIGHBOUR)
    game.end_week()
    assert game.world.board.winner is None
    ruin(game, FAR)
    game.end_week()
    assert (game.world.board.winner, game.world.board.phase) == ("aliens", "over")
    assert "The war is over" in game.refusal("standing")


def test_the_aliens_win_when_week_60_ends():
    game = Game(week=59)
    game.end_week()
    game.advance()
    assert game.world.board.winner is None
    game.advance()
    assert (game.world.board.winner, game.week) == ("aliens", 60)
    assert "The aliens have won" in game.reports("ending", EVERYONE)


@pytest.mark.parametrize(
    ("met", "words"),
    [(1, "for service to the aliens: Aldmark"), (None, "gained nothing by it: Aldmark")],
)
def test_a_sympathizer_shares_the_alien_win_only_with_its_objective_met(game, met, words):
    game.swear()
    game.us.errand_week = met
    ruin(game, NEIGHBOUR, FAR)
    game.end_week()
    assert game.world.board.winner == "aliens"
    assert words in game.reports("ending", EVERYONE)


def test_a_third_blow_in_week_60_wins_for_humanity_and_not_for_a_sympathizer():
    game = Game(week=60, mothership_wins=3)
    game.swear()
    game.us.errand_week = 59
    game.end_week()
    assert game.world.board.winner == "humans"
    assert "gained nothing by it: Aldmark" in game.reports("ending", EVERYONE)


def test_tanks_alone_do_not_keep_a_country_in_the_war(game):
    game.us.population, game.us.morale, game.us.squads, game.us.teams = 0, 0, [], []
    game.give("armoured_squadron")
    game.end_week()
    assert game.world.board.country(1).fallen
