import pytest

from app.engine.formulas.scores import scores
from app.engine.seats import ALIEN
from tests.kit import FAR, NEIGHBOUR, US, Game
from tests.kit.enemy import fight


def totals(game):
    return {each.seat: each.total for each in scores(game.world)}


def test_a_country_scores_for_victory_its_people_and_its_fights():
    fight(game := Game())
    game.world.board.winner, game.us.population = "humans", 80
    assert totals(game)[US] == 50 + 80 + 3


@pytest.mark.parametrize(("ruined_week", "lost"), [(14, 15), (12, 0)])
def test_it_loses_for_an_unready_country_that_was_ruined_after_it_spoke(ruined_week, lost):
    game = Game(week=13)
    game.order("go_public")
    game.end_week()
    game.nation(FAR).population, game.nation(FAR).ruined_week = 0, ruined_week
    assert totals(game)[NEIGHBOUR] - totals(game)[US] == lost


def test_the_aliens_and_their_servant_score_too():
    (game := Game()).swear(seat=NEIGHBOUR)
    game.nation(NEIGHBOUR).errand_week, game.nation(FAR).population = 5, 0
    game.world.board.winner = "aliens"
    assert totals(game) == {
        ALIEN: 100 + 33 + 2 * 15 + 3 * 10,
        NEIGHBOUR: 50 + 100 + 40,
        US: 100,
        FAR: 0,
    }
