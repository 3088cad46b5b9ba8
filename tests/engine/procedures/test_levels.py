import pytest

from app.engine.procedures.levels import gain_xp
from tests.kit import ALPHA, Game


def fight(game, total, **fields):
    game.order("deploy", contact=game.sight("E3"), squads=[ALPHA], **fields)
    game.load(total=total)
    game.end_week()


@pytest.mark.parametrize(
    ("style", "levels"),
    [
        ("balanced", [(2, 0), (2, 1), (3, 0), (3, 1), (3, 2), (4, 0)]),
        ("wealthy", [(2, 1), (3, 1), (4, 0), (4, 2), (5, 0), (5, 2)]),
    ],
)
def test_a_level_costs_its_own_number_in_xp_and_the_wealthy_earn_double(style, levels):
    game = Game(style)
    squad = game.squad(ALPHA)
    for expected in levels:
        gain_xp(game.desk(), squad, 1)
        assert (squad.level, squad.xp) == expected


def test_squads_stop_at_level_nine(game):
    gain_xp(game.desk(), game.squad(ALPHA), 100)
    assert game.squad(ALPHA).level == 9


@pytest.mark.parametrize(("choice", "force"), [("raw", 11 * 2), ("training", 10 * 3)])
def test_a_level_adds_one_to_raw_power_or_to_training(game, choice, force):
    fight(game, 65, level_up=choice)
    fight(game, 65)
    assert f"Force {force} against 77" in game.reports("engagement")


def test_a_level_nine_squad_that_suffers_a_defeat_drops_to_level_seven(game):
    game.squad(ALPHA).picks = "t" * 8
    fight(game, 25)
    levels = [game.squad(ALPHA).level]
    for _ in range(5):
        game.end_week()
        levels.append(game.squad(ALPHA).level)
    assert levels == [9, 8, 8, 7, 7, 7]


def test_weeks_of_recuperation_add_up_across_fights(game):
    game.squad(ALPHA).picks = "tttr"
    fight(game, 25)
    game.play_to(6)
    fight(game, 25)
    assert game.squad(ALPHA).picks == "tttr"
    game.end_week()
    assert game.squad(ALPHA).picks == "ttt"


def test_levelling_resets_the_count_of_weeks(game):
    game.squad(ALPHA).picks, game.squad(ALPHA).xp = "ttt", 3
    fight(game, 25)
    game.play_to(6)
    fight(game, 65)
    fight(game, 25)
    game.play_to(12)
    assert game.squad(ALPHA).level == 5


def test_a_squad_cannot_fall_below_level_one(game):
    fight(game, 15)
    assert game.squad(ALPHA).level == 1
    assert "fell to level" not in game.reports()
