import pytest

from tests.kit import ALPHA, FAR, US, Game
from tests.kit.rules import pinned

FIRST_TOPICS = {
    "laser_weaponry",
    "medikits",
    "motion_scanners",
    "improved_radar",
    "emergency_broadcast",
    "improved_construction",
}


def points(game):
    return {p.topic: p.points for p in game.world.secrets.progress if p.country == US}


def leads(game, seat=US):
    return {lead.topic for lead in game.nation(seat).leads}


def ten_teams():
    """They make 90 points a week: 2d4 at their best, and 1 for a high population."""
    game = Game("balanced", dice={"science": 4})
    for _ in range(8):
        game.give("science_team")
    return game


def test_six_topics_are_open_at_the_start(game):
    assert leads(game) == FIRST_TOPICS


@pytest.mark.parametrize(
    ("style", "population", "expected"),
    [("balanced", 90, 10), ("balanced", 91, 12), ("wealthy", 90, 11), ("wealthy", 100, 13)],
)
def test_each_team_rolls_2d4_and_the_bonuses_add(style, population, expected):
    game = Game(style, dice={"science": [1, 2, 3, 4]})
    game.us.population = population
    game.order("research", topic="medikits", base=1)
    game.end_week()
    assert points(game) == {"medikits": expected}
    assert [roll.sides for roll in game.rolls if ":science:" in roll.key] == [4] * 4


def test_the_wealthy_bonus_is_per_running_topic(game):
    game.order("research", topic="medikits", base=1, teams=1)
    game.order("research", topic="laser_weaponry", base=1)
    game.order("research", topic="improved_radar", base=1)
    game.end_week()
    assert points(game) == {"medikits": 6, "laser_weaponry": 6}


def test_a_laboratory_puts_ten_teams_to_work_and_no_more():
    game = ten_teams()
    game.give("science_team")
    game.load(science=1)
    game.order("research", topic="laser_weaponry", base=1)
    game.end_week()
    assert points(game) == {"laser_weaponry": 30}


def test_a_team_does_no_work_in_the_week_it_is_hired(game):
    game.order("hire", unit="science_team", base=1)
    game.order("research", topic="medikits", base=1)
    game.end_week()
    assert points(game) == {"medikits": 11}


def test_spare_points_go_to_the_next_topic_in_the_queue():
    game = ten_teams()
    game.order("research", topic="medikits", base=1)
    game.order("research", topic="laser_weaponry", base=1)
    game.end_week()
    assert points(game) == {"medikits": 50, "laser_weaponry": 40}
    assert "Medikits is finished" in game.reports("discovery")


def test_spare_points_are_banked_for_whatever_comes_next():
    game = ten_teams()
    game.order("research", topic="medikits", base=1)
    game.end_week()
    assert game.us.science_bank == 40
    game.order("research", topic="laser_weaponry", base=1, teams=1)
    game.end_week()
    assert (points(game)["laser_weaponry"], game.us.science_bank) == (49, 0)


def test_a_topic_can_jump_the_queue(game):
    game.order("research", topic="medikits", base=1)
    game.order("research", topic="laser_weaponry", base=1, first=True)
    game.end_week()
    assert points(game) == {"laser_weaponry": 11}


def test_a_shelved_topic_keeps_its_points(game):
    game.order("research", topic="medikits", base=1)
    game.end_week()
    game.order("shelve", topic="medikits")
    game.end_week()
    game.order("research", topic="medikits", base=1)
    game.end_week()
    assert points(game) == {"medikits": 22}


def test_progress_is_reported_in_words_and_never_in_figures(game):
    game.order("research", topic="medikits", base=1)
    game.play_to(5)
    assert "Medikits: early days" in game.reports("research")
    assert "Medikits: close to a result" in game.reports("research")
    assert not any(map(str.isdigit, game.reports("research")))


@pytest.mark.parametrize(("face", "cost"), [(1, 40), (41, 60)])
def test_costs_vary_by_up_to_a_fifth(face, cost):
    costs = Game(dice={"cost": face}).world.secrets.costs
    assert next(each.points for each in costs if each.topic == "medikits") == cost


def test_a_closed_topic_reads_like_one_that_does_not_exist(game):
    closed = game.refusal("research", topic="plasma_weapons", base=1)
    assert closed == game.refusal("research", topic="alchemy", base=1)


def test_research_needs_a_laboratory_and_an_unfinished_topic(game):
    game.know("medikits")
    bare = game.give_base("E8")
    assert "no laboratory" in game.refusal("research", topic="laser_weaponry", base=bare)
    assert "finished already" in game.refusal("research", topic="medikits", base=1)


@pytest.mark.parametrize(
    ("known", "opened"),
    [
        (["medikits"], set()),
        (["laser_weaponry"], {"laser_cannon"}),
        (["alien_alloys"], set()),
        (["laser_weaponry", "alien_alloys"], {"laser_cannon", "plasma_weapons"}),
        (["plasma_weapons"], {"power_armour"}),
        (["coil_study"], {"alien_origins"}),
        (["alien_origins"], {"project_anvil"}),
        (["alien_command"], set()),
        (["alien_command", "power_armour"], {"assault_craft"}),
    ],
)
def test_finished_topics_open_others(game, known, opened):
    game.know(*known)
    game.end_week()
    assert leads(game) - FIRST_TOPICS - set(known) == opened


@pytest.mark.parametrize("topic", ["alien_alloys", "alien_origins", "alien_command"])
def test_a_fallback_week_keeps_a_luckless_country_moving(topic):
    week = pinned().topics[topic].opens[-1].week
    game = Game(week=week - 1)
    assert topic not in leads(game)
    game.end_week()
    assert topic in leads(game)


@pytest.mark.parametrize(
    ("total", "opened"), [(35, {"pale_study"}), (65, {"pale_study", "alien_alloys"})]
)
def test_a_fight_opens_a_species_study_and_salvage_opens_alloys(game, total, opened):
    game.order("deploy", contact=game.sight("E3"), squads=[ALPHA])
    game.load(total=total)
    game.end_week()
    assert leads(game) - FIRST_TOPICS == opened
    assert leads(game, FAR) == FIRST_TOPICS


@pytest.mark.parametrize(
    ("mission", "status", "total", "opens"),
    [
        ("bombardment", "flying", 61, True),
        ("outpost", "outpost", 61, True),
        ("bombardment", "flying", 60, False),
        ("terror", "flying", 61, False),
    ],
)
def test_alien_command_needs_a_win_over_an_outpost_or_a_battleship(
    game, mission, status, total, opens
):
    game.know("alien_origins")
    game.order("deploy", contact=game.sight("E3", mission, status=status), squads=[ALPHA])
    game.load(total=total)
    game.end_week()
    assert ("alien_command" in leads(game)) == opens
