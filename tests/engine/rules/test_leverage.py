import pytest

from app.common.refusal import Refusal
from app.engine.procedures.fight_report import Fought
from app.engine.rules.leverage import GrantLeverage, VetoLeverage
from tests.kit import ALPHA, US

AMBUSH = GrantLeverage(country=US, label="From ambush", endurance=6, reason="Fine play", tell=True)


def fight(game, total, **fields):
    game.order("deploy", contact=game.sight("E3"), squads=[ALPHA], level_up="raw", **fields)
    game.load(total=total)
    game.end_week()
    return game.told(Fought)[-1].fight


def owned(game):
    return {each.condition: each.endurance for each in game.us.leverages}


def test_a_point_is_spent_once_on_a_condition_that_held_in_the_fight(game):
    fight(game, 91)
    assert "choose a Leverage" in game.reports("engagement")
    assert "that held" in game.refusal("choose_leverage", point=1, condition="night")
    game.order("choose_leverage", point=1, condition="day")
    assert "no such Leverage Point" in game.refusal("choose_leverage", point=1, condition="capital")
    game.advance()
    assert owned(game) == {"day": 4}


def test_a_point_left_unspent_goes_to_the_highest_endurance_when_orders_close(game):
    fight(game, 91)
    game.advance()
    assert (owned(game), game.us.leverage_options) == ({"capital": 24}, [])
    assert "“In the capital”, Endurance 24" in game.reports("leverage")


def test_the_same_condition_taken_again_adds_to_its_endurance(game):
    for point in (1, 2):
        fight(game, 91)
        game.order("choose_leverage", point=point, condition="species:pale")
    game.advance()
    assert owned(game) == {"species:pale": 8 + 8}


def test_a_leverage_can_be_used_in_the_week_it_is_chosen(game):
    fight(game, 91)
    game.order("choose_leverage", point=1, condition="capital")
    assert fight(game, 65, leverage={"capital": 4}).ours == 11 * (2 + 4)
    assert "4 used, 20 left" in game.reports("engagement")


def test_the_gm_can_grant_a_leverage_in_free_text(game):
    game.amend(AMBUSH)
    assert "gains the Leverage “From ambush”, Endurance 6" in game.reports("ruling")
    [condition] = owned(game)
    assert fight(game, 65, leverage={condition: 4}).ours == 10 * (2 + 4)
    assert owned(game) == {condition: 2}


def test_the_same_grant_made_again_adds_to_its_endurance(game):
    game.amend(AMBUSH)
    game.amend(AMBUSH)
    assert list(owned(game).values()) == [12]


def test_a_veto_keeps_a_leverage_unspent_for_that_week_alone(game):
    game.amend(AMBUSH)
    [condition] = owned(game)
    game.amend(VetoLeverage(country=US, condition=condition, reason="Open ground", tell=True))
    assert "does not apply this week" in game.reports("ruling")
    assert fight(game, 65, leverage={condition: 4}).ours == 10 * 2
    assert owned(game) == {condition: 6}
    fight(game, 65, leverage={condition: 4})
    assert owned(game) == {condition: 2}


def test_an_act_is_refused_if_its_country_or_leverage_does_not_exist(game):
    with pytest.raises(Refusal, match="still in the war"):
        game.amend(GrantLeverage(country=9, label="Luck", endurance=1, reason="Pity"))
    with pytest.raises(Refusal, match="no such Leverage"):
        game.amend(VetoLeverage(country=US, condition="day", reason="Eclipse"))
