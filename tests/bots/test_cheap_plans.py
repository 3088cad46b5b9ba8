from tests.bots.habits import arm, play, sheet
from tests.kit import ALPHA, BRAVO, Game


def test_public_early_declares_in_the_first_week_that_it_may():
    assert not sheet(Game(week=12), "go_public", plan="public-early")
    assert sheet(Game(week=13), "go_public", plan="public-early")


def test_never_fight_leaves_an_easy_landing_alone():
    game = Game()
    arm(game, ALPHA, BRAVO)
    game.sight("E3")
    assert sheet(game, "deploy")
    assert not sheet(game, "deploy", plan="never-fight")


def test_only_hire_takes_on_people_and_gets_them_no_gear():
    game = Game()
    game.know("laser_weaponry")
    play(game, 6, "only-hire")
    assert len(game.us.squads) > 2
    assert (game.us.gear, game.us.jobs) == ([], [])


def test_build_to_sell_sells_what_it_makes():
    game = Game()
    game.know("laser_weaponry")
    game.us.funds = 200
    for squad in (ALPHA, BRAVO):
        game.give("laser_rifles", squad=squad)
    sales = []
    for _ in range(6):
        play(game, 1, "build-to-sell")
        rifles = {gear.id for gear in game.owned("laser_rifles")}
        sales += [o for o in sheet(game, "sell", plan="build-to-sell") if o.id in rifles]
    assert len(game.owned("engineer_team")) >= 10
    assert sales
