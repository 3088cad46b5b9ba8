"""The hidden tables, as a player would come to learn them."""

import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.state.affairs import Lead
from tests.kit import ALPHA, Game
from tests.kit.rules import pinned

SPECIES = ["pale", "drifter", "coil", "brute", "oracle"]
POINTS = {key: topic.points for key, topic in pinned().topics.items()}


def fight(game, total, **craft):
    game.order("deploy", contact=game.sight("E3", **craft), squads=[ALPHA], level_up="raw")
    game.load(total=total)
    game.end_week()
    return game.told(Fought)[-1].fight


def opened(game):
    return {lead.topic for lead in game.us.leads if not lead.done}


@pytest.mark.parametrize(("topic", "points"), POINTS.items())
def test_a_topic_is_finished_by_its_last_point(topic, points):
    for short in (1, 0):
        game = Game()
        game.us.leads, game.us.science_bank = [Lead(topic=topic)], points - 11 - short
        game.order("research", topic=topic, base=1)
        game.end_week()
        assert game.us.researched(topic) == (not short)


@pytest.mark.parametrize(
    ("topic", "needs"),
    [
        ("laser_cannon", ["laser_weaponry"]),
        ("plasma_weapons", ["laser_weaponry", "alien_alloys"]),
        ("power_armour", ["plasma_weapons"]),
        ("project_anvil", ["alien_origins"]),
        ("alien_command", ["alien_origins"]),
        ("assault_craft", ["alien_command", "power_armour"]),
    ],
)
def test_a_topic_needs_each_of_its_forerunners_and_nothing_else_will_do(topic, needs):
    all_but_one = [set(POINTS) - {topic, missing} for missing in needs]
    for known in (needs, *all_but_one):
        game = Game()
        game.us.great_win = True
        game.know(*known)
        game.end_week()
        assert (topic in opened(game)) == (known is needs)


@pytest.mark.parametrize("species", SPECIES)
def test_fighting_a_species_opens_its_study_which_adds_one_fm_and_opens_origins(game, species):
    fight(game, 65, species=species)
    assert {topic for topic in opened(game) if "study" in topic} == {f"{species}_study"}
    assert f"{species.title()} Study" in game.reports("research")
    assert "alien_origins" not in opened(game)
    game.know(f"{species}_study")
    assert fight(game, 65, species=species).ours == 11 * (2 + 1)
    assert "alien_origins" in opened(game)


@pytest.mark.parametrize(
    ("topic", "gear", "fm", "cut"),
    [
        ("laser_weaponry", "laser_rifles", 2, 0),
        ("plasma_weapons", "plasma_rifles", 4, 0),
        ("project_anvil", "anvil_rifles", 5, 0),
        ("alien_alloys", "alloy_armour", 1, 1),
        ("power_armour", "power_armour", 3, 2),
        ("medikits", "flares", 0, 1),
    ],
)
def test_each_discovery_adds_its_fm_and_cuts_its_weeks_of_recuperation(game, topic, gear, fm, cut):
    game.know(topic)
    game.give(gear, squad=ALPHA)
    assert fight(game, 25).ours == 10 * (2 + fm)
    assert game.squad(ALPHA).fit_week == 2 + 4 - cut


@pytest.mark.parametrize(
    ("kind", "raw", "salvage", "size"),
    [
        ("scout", 5, 2, "small"),
        ("raider", 7, 4, "small"),
        ("harvester", 9, 6, "medium"),
        ("terror_ship", 12, 8, "large"),
        ("battleship", 16, 12, "large"),
    ],
)
def test_each_craft_has_its_raw_power_salvage_and_size(game, kind, raw, salvage, size):
    assert fight(game, 85, kind=kind).theirs == raw * 9
    assert game.us.salvage == salvage
    game.sight("E8", kind=kind)
    assert f"a {size} craft has landed at E8" in game.reports("detection")
