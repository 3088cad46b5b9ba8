import pytest

from app.engine.formulas.money import resale
from tests.kit import ALPHA, Game

RIFLES = {"kind": "manufacture", "blueprint": "laser_rifles", "base": 1}
CANNON = RIFLES | {"blueprint": "interceptor_cannon"}


def workshop(style="wealthy"):
    """Its two teams make 12 points a week: 5 each, and 1 for a high population."""
    game = Game(style)
    game.know("laser_weaponry", "laser_cannon")
    return game


@pytest.fixture
def game():
    return workshop()


def points(game):
    return [job.points for job in game.us.jobs]


def test_nothing_can_be_made_at_the_start_and_no_blueprint_is_given_away():
    game = Game()
    assert game.desk().catalogue.blueprints == {}
    assert game.refusal(RIFLES) == game.refusal(RIFLES | {"blueprint": "moonbeams"})


@pytest.mark.parametrize(
    ("style", "population", "expected"),
    [("wealthy", 90, 10), ("wealthy", 91, 12), ("manpower", 90, 11), ("manpower", 91, 13)],
)
def test_each_team_makes_five_points_and_the_bonuses_add(style, population, expected):
    game = workshop(style)
    game.us.population = population
    game.order(RIFLES)
    game.end_week()
    assert points(game) == [expected]


def test_jobs_run_in_parallel_and_the_manpower_bonus_is_per_running_job():
    game = workshop("manpower")
    for job in (RIFLES | {"teams": 1}, CANNON, RIFLES):
        game.order(job)
    game.end_week()
    assert points(game) == [7, 7, 0]


def test_a_bay_puts_ten_teams_to_work_and_no_more(game):
    for _ in range(9):
        game.give("engineer_team")
    game.order(RIFLES | {"count": 3})
    game.end_week()
    assert (len(game.owned("laser_rifles")), points(game)) == (2, [0])


def test_jobs_run_in_series_and_spare_points_go_to_the_next(game):
    game.order(RIFLES)
    game.order(CANNON)
    game.play_to(3)
    assert points(game) == [24, 0]
    game.end_week()
    assert points(game) == [6]
    assert "Ready at E3 Base: Laser rifles" in game.reports("logistics")


def test_spare_points_are_banked_for_whatever_comes_next(game):
    game.order(RIFLES)
    game.play_to(5)
    game.order(CANNON)
    game.end_week()
    assert (points(game), game.us.build_bank) == ([6 + 12], 0)


def test_what_is_made_can_be_carried_or_sold(game):
    game.us.build_bank = 48
    game.order(RIFLES | {"count": 2})
    game.end_week()
    assert "from the stores" in game.order("equip", id=ALPHA, item="laser_rifles").words
    assert game.order("sell", what="gear", id=2).cost == -3


@pytest.mark.parametrize(
    ("topic", "blueprint", "build", "rus", "salvage", "price"),
    [
        ("laser_weaponry", "laser_rifles", 30, 2, 0, 3),
        ("alien_alloys", "alloy_armour", 30, 2, 1, 4),
        ("laser_cannon", "interceptor_cannon", 40, 3, 0, 4),
        ("plasma_weapons", "plasma_rifles", 60, 4, 2, 8),
        ("power_armour", "power_armour", 80, 5, 3, 10.5),
        ("project_anvil", "anvil_rifles", 60, 4, 2, 8),
        ("project_orchard", "clone_squad", 30, 1, 0, 2),
        ("assault_craft", "assault_craft", 150, 10, 6, 21),
    ],
)
def test_each_blueprint_has_its_costs_and_its_price(topic, blueprint, build, rus, salvage, price):
    for short in (1, 0):
        game = Game()
        game.know(topic)
        game.give("hangar")
        game.us.salvage, game.us.build_bank = 10, build - 12 - short
        assert game.order("manufacture", blueprint=blueprint, base=1).cost == rus
        game.end_week()
        assert (len(game.owned(blueprint)), game.us.salvage) == (1 - short, 10 - salvage)
    assert resale(game.desk(), blueprint) == price


def test_a_job_needs_a_bay_the_money_and_the_salvage(game):
    game.know("alien_alloys")
    assert "no manufacturing bay" in game.refusal(RIFLES | {"base": game.give_base("E8")})
    assert "costs 32 RUs" in game.refusal(RIFLES | {"count": 16})
    assert "takes 1 salvage" in game.refusal(RIFLES | {"blueprint": "alloy_armour"})


def test_a_finished_aircraft_waits_for_a_hangar(game):
    game.know("assault_craft")
    game.us.salvage, game.us.build_bank = 6, 150
    game.order("manufacture", blueprint="assault_craft", base=1)
    game.end_week()
    assert game.owned("assault_craft") == []
    assert "E3 Base has no room for it" in game.reports("logistics")
    game.give("hangar")
    game.end_week()
    assert (len(game.owned("assault_craft")), game.us.jobs) == (1, [])


def test_a_job_can_jump_the_queue_and_the_other_keeps_its_points(game):
    game.order(RIFLES)
    game.order(CANNON)
    game.play_to(3)
    game.order("rush_job", job=2)
    game.end_week()
    assert {job.id: job.points for job in game.us.jobs} == {1: 24, 2: 12}


def test_cancelling_refunds_only_what_is_not_begun(game):
    game.know("alien_alloys")
    game.us.salvage = 3
    game.order("manufacture", blueprint="alloy_armour", base=1, count=3)
    game.end_week()
    assert game.order("cancel_job", job=1).cost == -4
    assert "no such job" in game.refusal("cancel_job", job=1)
    game.advance()
    assert (game.us.jobs, game.us.salvage) == ([], 2)
