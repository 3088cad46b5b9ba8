import pytest

from app.engine.seats import ALIEN
from tests.kit import ALPHA, DROPSHIP, Game


def unseen(style="wealthy", **fields):
    return Game(style, dice={"detect": 100}, **fields)


def found(game):
    return [base.hex for base in game.hive.found]


@pytest.mark.parametrize(
    ("mission", "hex", "population", "morale"),
    [
        ("abduction", "E6", 0.5, 1),
        ("abduction", "E8", 2, 4),
        ("harvest", "E8", 2, 4),
        ("terror", "E8", 4, 8 + 2),  # always seen, so it also gets away
        ("bombardment", "E8", 8, 8),
    ],
)
def test_damage_is_per_point_of_the_hexes_multiplier(mission, hex, population, morale):
    game = unseen()
    game.place(hex, mission)
    game.end_week()
    assert (100 - game.us.population, 100 - game.us.morale) == (population, morale)


@pytest.mark.parametrize(("hex", "population", "morale"), [("E6", 99, 98), ("E4", 97, 96)])
def test_a_balanced_country_counts_half_a_step_less_for_population_alone(hex, population, morale):
    game = unseen("balanced")
    game.place(hex, "bombardment")
    game.end_week()
    assert (game.us.population, game.us.morale) == (population, morale)


@pytest.mark.parametrize(("face", "population"), [(1, 94), (100, 92)])
def test_the_broadcast_system_saves_a_quarter_if_the_mission_was_seen(game, face, population):
    game.know("emergency_broadcast")
    game.load(detect=face)
    game.place("E8", "bombardment")
    game.end_week()
    assert game.us.population == population


def test_a_harvest_feeds_the_hive():
    game = unseen(week=7)
    game.hive.ap = 0
    game.place("E8", "harvest")
    game.end_week()
    assert game.hive.ap == 3 + 12


def test_an_unseen_mission_is_felt_but_never_named():
    game = unseen()
    game.place("E8")
    game.end_week()
    assert "morale 96 (−4)" in game.reports("weekly")
    assert "E8" not in game.reports()
    assert "Abduction" not in game.reports()
    assert "Abduction" in game.reports("mission", ALIEN)


def test_a_seen_mission_is_named_among_the_causes(game):
    game.place("E8")
    game.end_week()
    assert "Abduction at E8 in Aldmark (morale −4, population −2)" in game.reports("weekly")


@pytest.mark.parametrize(
    ("topics", "face", "bases"),
    [
        ([], 24, ["E3"]),
        ([], 25, []),
        (["improved_construction"], 12, ["E3"]),
        (["improved_construction"], 13, []),
    ],
)
def test_a_survey_finds_a_base_at_three_percent_a_facility(game, topics, face, bases):
    game.know(*topics)
    game.load(survey=face)
    game.place("E5", "survey", route=["E5"])
    game.end_week()
    assert found(game) == bases


@pytest.mark.parametrize(
    ("target", "approach", "bases"),
    [("E5", "south", ["E3"]), ("E6", "south", []), ("E8", "north", ["E3"])],
)
def test_a_survey_looks_two_hexes_from_its_whole_route(target, approach, bases):
    game = unseen()
    game.load(survey=1)
    scout = {"craft": "scout", "species": "pale", "mission": "survey"}
    game.order("launch", target=target, approach=approach, **scout)
    game.play_to(3)
    assert (found(game), game.hive.craft) == (bases, [])
    assert "survey" not in game.reports().lower()


def test_a_survey_never_lands_and_harms_nobody(game):
    game.sight("E8", "survey")
    assert game.us.contacts[0].status == "flying"
    game.end_week()
    assert game.us.population == 100


def test_an_outpost_costs_a_point_of_morale_a_week():
    game = unseen()
    game.place("E8", "outpost")
    game.end_week()
    [outpost], morale = game.hive.craft, game.us.morale
    assert (outpost.status, outpost.raw, outpost.salvage) == ("outpost", 14, 12)
    game.play_to(5)
    assert game.us.morale == morale - 3


def test_a_stormed_outpost_gives_its_salvage_and_troubles_nobody_again(game):
    game.place("E8", "outpost")
    game.end_week()
    game.us.morale = 50
    game.order("deploy", contact=1, squads=[ALPHA], transports={ALPHA: DROPSHIP})
    game.load(total=85, spot=1)
    game.play_to(4)
    assert (game.us.salvage, game.us.morale, game.hive.craft) == (12, 51, [])
