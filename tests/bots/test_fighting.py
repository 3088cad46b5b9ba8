from app.engine.state.affairs import Encounter, Leverage, LeverageOption
from tests.bots.habits import arm, sheet
from tests.kit import ALPHA, BRAVO, JET, WINGMAN, Game


def armed_game():
    game = Game()
    arm(game, ALPHA, BRAVO)
    game.give("land_transport")
    game.give("land_transport")
    return game


def test_it_patrols_with_one_interceptor_and_keeps_one_for_support():
    assert [order.aircraft for order in sheet(Game(), "patrol")] == [WINGMAN]


def test_it_chases_a_raider_but_not_a_terror_ship():
    game = Game()
    raider = game.sight("E4", arrives=2)
    game.end_week()
    assert [order.contact for order in sheet(game, "intercept")] == [raider]
    game = Game()
    game.sight("E4", "terror", arrives=2)
    game.end_week()
    assert not sheet(game, "intercept")


def test_it_pins_a_landing_that_no_squad_is_fit_to_meet():
    game = Game()
    game.squad(ALPHA).fit_week = game.squad(BRAVO).fit_week = 2
    game.order("patrol", aircraft=JET, hex="E3")
    contact = game.sight("E4")
    assert [order.contact for order in sheet(game, "intercept")] == [contact]


def test_it_declines_a_hopeless_fight():
    game = Game()
    game.us.encounters = [Encounter(species="oracle", label="Oracle", fm=23)]
    game.sight("E4", "bombardment")
    assert not sheet(game, "deploy")


def test_it_defends_its_base_whatever_the_odds():
    game = Game()
    game.us.encounters = [Encounter(species="oracle", label="Oracle", fm=23)]
    game.sight("E3", "base_assault", "battleship")
    assert sheet(game, "deploy")[0].support


def test_an_easy_fight_gets_no_support_supplies_or_leverage():
    game = armed_game()
    game.give("ammunition")
    game.us.leverages = [Leverage(condition="day", label="By day", endurance=4)]
    game.sight("E4")
    [attack] = sheet(game, "deploy")
    assert (attack.support, attack.leverage, sheet(game, "equip")) == (None, {}, [])


def test_a_hard_fight_gets_support_supplies_and_the_leverage_that_applies():
    game = armed_game()
    game.give("ammunition")
    game.us.leverages = [Leverage(condition=c, label=c, endurance=9) for c in ("day", "night")]
    game.us.encounters = [Encounter(species="coil", label="Coil", fm=16)]
    game.sight("E4", "bombardment")
    [attack] = sheet(game, "deploy")
    assert (attack.support, attack.leverage) == (JET, {"day": 4})
    assert [order.item for order in sheet(game, "equip")] == ["ammunition"]


def test_it_goes_first_where_most_people_live():
    game = armed_game()
    game.place("D3")
    city = game.sight("E5")
    assert sheet(game, "deploy")[0].contact == city


def test_it_storms_an_outpost():
    game = armed_game()
    outpost = game.sight("E4", "outpost", status="outpost", raw=14)
    assert [order.contact for order in sheet(game, "deploy")] == [outpost]


def test_it_prefers_a_common_leverage_to_a_lasting_one():
    game = Game()
    game.us.leverage_options = [
        LeverageOption(point=1, condition="capital", label="In the capital", endurance=24),
        LeverageOption(point=1, condition="species:pale", label="Against the Pale", endurance=8),
    ]
    assert [order.condition for order in sheet(game, "choose_leverage")] == ["species:pale"]
