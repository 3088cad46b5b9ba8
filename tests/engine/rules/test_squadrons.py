import pytest

from app.engine.formulas.money import upkeep
from app.engine.procedures.fight_report import Fought
from tests.kit import ALPHA, DROPSHIP

SQUADRON = 3


@pytest.fixture
def game(game):
    """Three tanks are in the stores."""
    for _ in range(3):
        game.give("tank")
    return game


@pytest.fixture
def formed(game):
    game.order("form_squadron", base=1)
    return game


def test_three_tanks_make_a_squadron_with_no_upkeep(formed):
    formed.advance()
    assert (formed.squad(SQUADRON).kind, formed.owned("tank")) == ("armoured_squadron", [])
    assert (formed.us.funds, upkeep(formed.desk())) == (30, 33)


def test_a_tank_that_is_attached_or_on_order_does_not_count(game):
    game.order("equip", id=ALPHA, item="tank")
    game.order("buy", item="tank", base=1)
    assert "takes 3 tanks" in game.refusal("form_squadron", base=1)


def test_a_squadron_takes_one_place_in_the_barracks(formed):
    assert "room for only 7" in formed.refusal("hire", unit="infantry", base=1, count=8)


def test_a_full_barracks_takes_no_squadron(game):
    game.order("hire", unit="infantry", base=1, count=8)
    assert "no barracks room" in game.refusal("form_squadron", base=1)


def test_a_squadron_drives_itself_to_a_landing_unseen_and_ends_the_mission(formed):
    formed.order("deploy", contact=formed.sight("E6"), squads=[SQUADRON])
    formed.load(spot=1, total=65)
    formed.end_week()
    assert formed.told(Fought)[0].fight.ours == 12 * (2 + 1)
    assert formed.us.population == 100


def test_a_squadron_goes_three_hexes_and_boards_no_transport(formed):
    attack = {"kind": "deploy", "contact": formed.sight("E7"), "squads": [SQUADRON]}
    assert "no land route of 3 hexes" in formed.refusal(attack)
    assert "too heavy" in formed.refusal(attack | {"transports": {SQUADRON: DROPSHIP}})


def test_disbanding_gives_the_three_tanks_back(formed):
    formed.end_week()
    formed.order("disband_squadron", squad=SQUADRON)
    formed.advance()
    assert [tank.spare for tank in formed.owned("tank")] == [True] * 3
    assert formed.owned("armoured_squadron") == []


def test_only_a_fit_squadron_can_be_disbanded(formed):
    formed.end_week()
    formed.squad(SQUADRON).fit_week = 4
    assert "recuperating" in formed.refusal("disband_squadron", squad=SQUADRON)
    assert "not an armoured squadron" in formed.refusal("disband_squadron", squad=ALPHA)
