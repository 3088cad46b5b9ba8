import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.procedures.people import leader_of, the_fallen
from tests.kit import ALPHA, Game

WON, SEVERE, WIPED_OUT = 75, 15, 5


def fought(total, **board):
    game = Game(dice={"total": total}, **board)
    leader = leader_of(game.us, game.squad(ALPHA))
    game.order("deploy", contact=game.sight("E3"), squads=[ALPHA])
    game.end_week()
    return game, leader


def test_a_win_goes_on_the_squads_record_and_its_leader_is_in_the_report():
    game, leader = fought(WON)
    squad = game.squad(ALPHA)
    assert (squad.fights, squad.wins, len(squad.honours), the_fallen(game.us)) == (1, 1, 1, [])
    assert leader in game.told(Fought)[0].text()


def test_a_defeat_that_costs_a_level_costs_the_leader():
    game, leader = fought(SEVERE)
    assert [each.name for each in the_fallen(game.us)] == [leader]
    assert leader_of(game.us, game.squad(ALPHA)) != leader
    assert f"{leader} was killed" in game.reports("engagement")


@pytest.mark.parametrize(("tactics", "names"), [(None, 1), ("cortex", 5)])
def test_a_squad_that_is_wiped_out_is_on_the_memorial_once(tactics, names):
    game, leader = fought(WIPED_OUT, tactics=tactics)
    fallen = [each.name for each in the_fallen(game.us)]
    assert (len(fallen), fallen[0]) == (names, leader)
