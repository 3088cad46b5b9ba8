import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.state.affairs import Leverage
from tests.kit import Game


def test_new_standing_orders_replace_the_old_in_either_phase(game):
    line = game.order("standing", posture="cautious", force=40)
    assert "intercept (Cautious); engage with a force of 40 or more" in line.words
    game.advance()
    game.order("standing", force=60)
    game.advance()
    assert (game.us.standing_posture, game.us.standing_force) == (None, 60)


def test_what_to_drop_first_lasts_until_the_shortfall_comes():
    game = Game(week=3)
    game.order("standing", drop_order=["interceptor"])
    game.end_week()
    game.us.funds = 33 - 12 - 10 - 1
    game.end_week()
    assert "give up Interceptor 2." in game.reports("shortfall")


def test_teams_are_evacuated_to_the_base_of_the_players_choosing(game):
    game.give_base("E5")
    chosen = game.give_base("E8")
    game.order("standing", refuge=chosen)
    game.place("E3", "base_assault")
    game.load(total=10)
    game.end_week()
    assert [(team.base, team.ready) for team in game.us.teams] == [(chosen, True)] * 4
    assert "Making for E8 Base" in game.reports("engagement")


def test_a_base_that_is_destroyed_is_no_longer_the_refuge(game):
    game.order("standing", refuge=game.give_base("E8"))
    game.place("E8", "base_assault")
    game.end_week()
    assert (len(game.us.bases), game.us.refuge) == (1, None)


def test_leverage_can_be_set_aside_for_a_surprise_base_defence(game):
    game.us.leverages = [Leverage(condition=c, label=c, endurance=4) for c in ("day", "night")]
    game.order("standing", leverage=3)
    game.place("E3", "base_assault")
    game.load(total=65)
    game.end_week()
    assert game.told(Fought)[0].fight.ours == 20 * (2 + 3)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"posture": "reckless"}, "The postures are"),
        ({"leverage": 5}, "at most 4 times"),
        ({"drop_order": ["assault_craft"]}, "no such kind of thing"),
        ({"drop_order": ["moonbeams"]}, "no such kind of thing"),
        ({"refuge": 2}, "no such base"),
    ],
)
def test_an_impossible_standing_order_is_refused(game, fields, reason):
    assert reason in game.refusal("standing", **fields)
