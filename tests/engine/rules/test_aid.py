import pytest

from tests.kit import FAR, NEIGHBOUR, US, Game


def test_aid_leaves_when_orders_close_and_is_in_hand_next_week(game):
    game.us.salvage = 5
    game.order("aid", country=FAR, rus=7.5, salvage=3)
    game.advance()
    assert (game.us.funds, game.us.salvage) == (22.5, 2)
    assert (game.nation(FAR).funds, game.nation(FAR).salvage) == (30, 0)
    game.advance()
    assert (game.nation(FAR).funds, game.nation(FAR).salvage) == (30 + 12 + 7.5, 3)


def test_aid_arrives_once_and_only_its_receiver_is_told(game):
    game.order("aid", country=FAR, rus=5)
    game.play_to(3)
    assert game.nation(FAR).funds == 30 + 24 + 5
    assert game.reports("diplomacy", FAR) == "Aldmark has sent us 5 RUs."
    assert game.reports("diplomacy", NEIGHBOUR) == ""


def test_aid_sent_in_the_months_last_week_comes_too_late_for_the_bill():
    game = Game(week=4)
    game.nation(FAR).funds = 0
    game.order("aid", country=FAR, rus=30)
    game.end_week()
    assert "11 RUs short" in game.reports("shortfall", FAR)


def test_the_gm_can_forbid_aid():
    assert "does not allow aid" in Game(aid=False).refusal("aid", country=FAR, rus=1)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"country": US, "rus": 1}, "another country"),
        ({"country": 9, "rus": 1}, "another country"),
        ({"country": FAR}, "Send some"),
        ({"country": FAR, "rus": 30.5}, "you have 30 RUs"),
        ({"country": FAR, "rus": 1, "salvage": 1}, "only 0 salvage"),
    ],
)
def test_impossible_aid_is_refused(game, fields, reason):
    assert reason in game.refusal("aid", **fields)
