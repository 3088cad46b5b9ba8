import pytest

from app.bots.country.timetable import READY_WEEK
from app.engine.formulas.money import forecast
from app.engine.rules.upkeep import Shortfall
from app.engine.ruleset.reading import read_ruleset, standard_files
from app.engine.state.affairs import Lead
from app.tactical.systems import SYSTEMS
from tests.bots.habits import play, sheet
from tests.kit import ALPHA, DROPSHIP, Game


@pytest.mark.parametrize("style", ["wealthy", "balanced", "manpower"])
def test_it_grows_without_a_shortfall(style):
    game = Game(style)
    play(game, 16)
    assert len(game.owned("science_team")) > 2
    assert len(game.owned("radar")) > 1
    assert not game.told(Shortfall)


@pytest.mark.parametrize(
    "key",
    ["firearms", "ammunition", "land_transport", "air_transport", "large_squad"],
)
def test_it_does_without_what_house_rules_have_renamed(key):
    campaign = {name: text for name, text in standard_files().items() if name[:-5] not in SYSTEMS}
    files = {name: text.replace(key, "other") for name, text in campaign.items()}
    game = Game(rules=read_ruleset(files), hot_since=1)
    game.us.funds = 1000
    play(game, 2)
    assert len(game.us.squads) == 10


def test_it_lets_engineers_go_ahead_of_a_shortfall():
    game = Game("manpower")
    game.us.funds, game.us.morale = 0, 0
    game.give("science_team")
    game.give("science_team")
    assert forecast(game.desk()).funds == -2
    assert [order.id for order in sheet(game, "dismiss")] == [game.owned("engineer_team")[0].id]


def test_it_replaces_a_lost_transport():
    game = Game()
    game.us.vehicles.remove(game.vehicle(DROPSHIP))
    assert sheet(game, "buy")[0].item == "air_transport"


def test_it_builds_a_listening_post_for_towns_beyond_its_radar():
    game = Game(base="E1")
    game.us.funds = 200
    [post] = [order for order in sheet(game, "build") if order.facility == "bunker"]
    assert "radar" in post.facilities
    assert post.hex.distance(game.us.bases[0].hex) > 2


def test_it_digs_in_again_after_losing_every_base():
    game = Game()
    us = game.us
    us.bases, us.facilities, us.squads, us.teams, us.vehicles = [], [], [], [], []
    assert [order.hex for order in sheet(game, "build")] == ["E3"]


def test_it_researches_lasers_first_and_then_leaves_the_queue_alone():
    game = Game()
    assert sheet(game, "research")[0].topic == "laser_weaponry"
    play(game, 1)
    assert not sheet(game, "research")


def test_it_researches_a_topic_that_it_has_never_heard_of():
    game = Game()
    game.us.leads = [Lead(topic="brute_study")]
    assert [order.topic for order in sheet(game, "research")] == ["brute_study"]


def test_it_makes_and_issues_the_best_rifles_that_it_knows():
    game = Game()
    game.know("laser_weaponry", "plasma_weapons")
    game.us.salvage = 4
    assert {order.blueprint for order in sheet(game, "manufacture")} == {"plasma_rifles"}
    play(game, 7)
    assert "plasma_rifles" in [gear.kind for gear in game.us.kit(game.squad(ALPHA))]


def test_it_sells_the_salvage_that_its_workshop_will_not_need():
    game = Game()
    game.us.salvage = 10
    assert sheet(game, "sell_salvage")[0].count == 8
    game.know("plasma_weapons")
    assert sheet(game, "sell_salvage")[0].count == 4


def project_done(objective, week):
    game = Game(week=week, base="E5")
    game.us.objective, game.us.funds, game.us.salvage = objective, 300, 20
    game.know(game.world.rules.objectives[objective].topic)
    game.squad(ALPHA).picks = "ttt"
    game.load(pressure=100)
    return game


@pytest.mark.parametrize("objective", ["arsenal", "psionic_corps", "clone_army", "umbrella"])
def test_it_meets_its_objective(objective):
    game = project_done(objective, week=26)
    play(game, 13)
    assert game.us.objective_week


@pytest.mark.parametrize("objective", ["arsenal", "psionic_corps", "clone_army"])
def test_it_holds_its_objective_back_until_the_others_can_be_ready(objective):
    game = project_done(objective, week=10)
    play(game, READY_WEEK - 15)
    assert not game.us.objective_week
