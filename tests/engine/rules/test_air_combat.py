import pytest

from app.engine.rules.air_combat import Dogfight
from app.engine.state.nation import find
from tests.kit import JET, WINGMAN

LOST = "lost"
POSTURES = ["cautious", "adaptive", "aggressive"]


def dogfight(game, face, posture="cautious", kind="raider", hex="E5", on_six="wreck"):
    game.order("patrol", aircraft=JET, hex=hex)
    contact = game.sight(hex, kind=kind, arrives=9)
    game.order("intercept", aircraft=JET, contact=contact, posture=posture, on_six=on_six)
    game.load(air=face)
    game.end_week()


def repair_weeks(game):
    jet = find(game.us.vehicles, JET)
    if jet is None:
        return LOST
    return jet.fit_week - game.week if jet.fit_week else 0


def fate(game):
    if not game.hive.craft:
        return "gone"
    [craft] = game.hive.craft
    if craft.status == "wreck":
        return "critical" if craft.critical else "crashed"
    return "damaged" if craft.hits else "untouched"


@pytest.mark.parametrize(
    ("posture", "face", "repair", "craft"),
    [
        ("cautious", 1, 3, "untouched"),
        ("cautious", 2, 2, "untouched"),
        ("cautious", 3, 0, "untouched"),
        ("cautious", 4, 0, "damaged"),
        ("cautious", 5, 0, "crashed"),
        ("cautious", 6, 0, "critical"),
        ("adaptive", 1, 4, "untouched"),
        ("adaptive", 2, 3, "untouched"),
        ("adaptive", 3, 2, "damaged"),
        ("adaptive", 4, 0, "damaged"),
        ("adaptive", 5, 0, "crashed"),
        ("adaptive", 6, 0, "critical"),
        ("aggressive", 1, LOST, "untouched"),
        ("aggressive", 2, LOST, "damaged"),
        ("aggressive", 3, 2, "damaged"),
        ("aggressive", 4, 2, "crashed"),
        ("aggressive", 5, 0, "crashed"),
        ("aggressive", 6, 0, "critical"),
    ],
)
def test_each_posture_has_its_table(game, posture, face, repair, craft):
    dogfight(game, face, posture)
    assert (repair_weeks(game), fate(game)) == (repair, craft)


@pytest.mark.parametrize("posture", POSTURES)
@pytest.mark.parametrize(("kind", "face"), [("harvester", 1), ("battleship", 1), ("battleship", 2)])
def test_zero_or_less_destroys_the_interceptor(game, posture, kind, face):
    dogfight(game, face, posture, kind)
    assert (repair_weeks(game), fate(game)) == (LOST, "untouched")


@pytest.mark.parametrize("hex", ["D6", "B3"])
def test_an_interceptor_shot_down_where_nobody_lives_is_lost(game, hex):
    dogfight(game, 1, "adaptive", hex=hex)
    assert repair_weeks(game) == LOST


@pytest.mark.parametrize(
    ("kind", "face", "craft"),
    [
        ("scout", 3, "untouched"),
        ("scout", 4, "crashed"),
        ("harvester", 5, "damaged"),
        ("harvester", 6, "crashed"),
        ("terror_ship", 5, "untouched"),
        ("terror_ship", 6, "damaged"),
        ("battleship", 6, "untouched"),
    ],
)
def test_hull_and_air_modifier_change_what_a_roll_does(game, kind, face, craft):
    dogfight(game, face, kind=kind)
    assert fate(game) == craft


@pytest.mark.parametrize(
    ("kind", "face", "craft"),
    [("raider", 4, "crashed"), ("raider", 6, "critical"), ("terror_ship", 6, "critical")],
)
def test_a_cannon_adds_one_and_a_six_downs_any_hull(game, kind, face, craft):
    game.know("laser_cannon")
    game.give("interceptor_cannon", vehicle=JET)
    dogfight(game, face, kind=kind)
    assert fate(game) == craft


@pytest.mark.parametrize("posture", POSTURES)
@pytest.mark.parametrize("kind", ["raider", "terror_ship"])
def test_a_second_damaged_result_downs_a_craft_weeks_later(game, posture, kind):
    raider = 3 if posture == "aggressive" else 4
    dogfight(game, raider if kind == "raider" else 6, posture, kind)
    assert fate(game) == "damaged"
    game.end_week()
    game.order("intercept", aircraft=WINGMAN, contact=1, posture=posture)
    game.end_week()
    assert fate(game) == "crashed"


def test_two_interceptors_roll_a_die_each(game):
    for jet in (JET, WINGMAN):
        game.order("patrol", aircraft=jet, hex="E5")
    contact = game.sight("E5", arrives=2)
    for jet in (JET, WINGMAN):
        game.order("intercept", aircraft=jet, contact=contact)
    game.load(air=4)
    game.end_week()
    assert fate(game) == "crashed"
    assert len({roll.key for roll in game.rolls if ":air:" in roll.key}) == 2


@pytest.mark.parametrize(
    ("kind", "face", "raw", "salvage"),
    [("scout", 5, 4, 1), ("raider", 5, 5, 2), ("harvester", 6, 6, 3), ("scout", 6, 2, 0.5)],
)
def test_a_wreck_has_less_crew_and_loot_and_a_critical_one_half_of_that(
    game, kind, face, raw, salvage
):
    dogfight(game, face, kind=kind)
    assert (game.hive.craft[0].raw, game.hive.craft[0].salvage) == (raw, salvage)


def test_on_a_six_the_player_may_choose_to_leave_nothing(game):
    dogfight(game, 6, on_six="destroy")
    assert (fate(game), game.us.contacts) == ("gone", [])


def test_a_craft_that_falls_in_the_ocean_is_lost(game):
    dogfight(game, 5, hex="B3")
    assert (fate(game), game.us.contacts) == ("gone", [])


def test_a_wreck_stays_in_sight_for_two_weeks_after_the_one_it_fell_in(game):
    dogfight(game, 5)
    game.load(detect=100)
    game.play_to(3)
    game.advance()
    assert [contact.status for contact in game.us.contacts] == ["wreck"]
    game.advance()
    assert (fate(game), game.us.contacts) == ("gone", [])


@pytest.mark.parametrize(("face", "hex"), [(5, "E5"), (6, "E5"), (5, "B3")])
def test_shooting_a_craft_down_gains_one_morale(game, face, hex):
    game.us.morale = 50
    dogfight(game, face, hex=hex)
    game.play_to(5)
    assert game.us.morale == 51


def test_the_report_shows_the_roll_and_its_modifier(game):
    dogfight(game, 5, kind="harvester")
    assert "rolled 5 − 1 for the matchup = 4" in game.told(Dogfight)[0].text()
