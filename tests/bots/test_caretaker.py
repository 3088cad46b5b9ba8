import pytest

from app.bots.play import bot_sheet
from app.engine.desk import desk_of
from app.engine.state.affairs import Doctrine
from tests.kit import US, Game


def orders(game, plan):
    return bot_sheet(desk_of(game.world, US), 1, plan)


def ruined(game):
    game.us.population = 0


def late(game):
    game.world.board.week = 50


def broke(game):
    game.us.funds = -50
    game.give("science_team")


def rich_in_salvage(game):
    game.us.salvage = 40


def opinionated(game):
    game.world.board.one_deadline, game.us.doctrine = True, Doctrine(reserve=2)


@pytest.mark.parametrize(
    ("scene", "kind"),
    [
        (ruined, "defect"),
        (late, "go_public"),
        (broke, "dismiss"),
        (rich_in_salvage, "sell_salvage"),
        (opinionated, "doctrine"),
    ],
)
def test_it_holds_back_where_the_ordinary_bot_would_not(scene, kind):
    scene(game := Game())
    assert kind in [each.kind for each in orders(game, "ordinary")]
    assert kind not in [each.kind for each in orders(game, "caretaker")]


def test_it_leaves_the_secret_objective_alone():
    game = Game(week=40)
    game.us.objective, game.us.funds = "psionic_corps", 500
    game.know("project_lantern")
    game.us.squads[0].picks = "ttt"
    assert "train" in [each.kind for each in orders(game, "ordinary")]
    minded = [each.kind for each in orders(game, "caretaker")]
    assert minded
    assert "train" not in minded


def test_it_pays_no_tribute_for_a_sympathizer():
    game = Game()
    game.swear("tribute")
    assert "tribute" in [each.kind for each in orders(game, "ordinary")]
    assert "tribute" not in [each.kind for each in orders(game, "caretaker")]
