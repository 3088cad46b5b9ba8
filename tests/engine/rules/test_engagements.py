import pytest

from app.engine.procedures.approach import Fled
from app.engine.procedures.fight_report import Fought
from app.engine.state.affairs import Leverage
from app.engine.state.nation import find
from tests.kit import ALPHA, BRAVO, DROPSHIP, JET, NEIGHBOUR, US, Game

BY_AIR = {ALPHA: DROPSHIP}


def attack(game, contact, total=None, squads=(ALPHA,), **fields):
    game.order("deploy", contact=contact, squads=list(squads), **fields)
    game.load(total=total)
    game.end_week()


def last_fight(game, seat=US):
    return game.told(Fought, seat)[-1].fight


def weeks_out(game):
    back = game.squad(ALPHA).fit_week
    return back - game.week if back else 0


def test_a_fight_is_one_d100_plus_the_modifier_for_the_two_forces(game):
    game.load(ground=97)
    attack(game, game.sight("E3"), squads=[ALPHA, BRAVO])
    fight = last_fight(game)
    assert (fight.ours, fight.theirs, fight.total) == (40, 63, 97 + 63 - 100)


@pytest.mark.parametrize(
    ("species", "fms"),
    [
        ("pale", (8, 9, 10)),
        ("drifter", (11, 13, 14)),
        ("coil", (14, 16, 18)),
        ("brute", (18, 20, 22)),
        ("oracle", (21, 23, 26)),
    ],
)
def test_the_alien_fm_depends_on_species_and_difficulty(species, fms):
    for difficulty, fm in zip(("easy", "normal", "hard"), fms, strict=True):
        game = Game(difficulty=difficulty)
        attack(game, game.sight("E3", species=species))
        assert last_fight(game).theirs == 7 * fm


@pytest.mark.parametrize(
    ("week", "flares", "fm"), [(2, [], 11), (3, [], 9), (2, [ALPHA], 11), (2, [ALPHA, BRAVO], 9)]
)
def test_night_adds_two_to_the_alien_fm_unless_every_squad_has_flares(week, flares, fm):
    game = Game(week=week)
    for squad in flares:
        game.give("flares", squad=squad)
    attack(game, game.sight("E3"), squads=[ALPHA, BRAVO])
    assert last_fight(game).theirs == 7 * fm


@pytest.mark.parametrize(
    ("total", "out", "level", "xp", "salvage", "population", "morale", "leverage"),
    [
        (11, 4, 2, 0, 0, 97.5, 50 - 1 - 5 - 2, False),
        (21, 4, 3, 0, 0, 97.5, 50 - 1 - 5 - 2, False),
        (31, 2, 3, 1, 0, 97.5, 50 - 5 - 2, False),
        (41, 2, 3, 1, 1, 100, 51, False),
        (61, 0, 3, 1, 1, 100, 51, False),
        (71, 0, 3, 1, 2, 100, 51, False),
        (81, 0, 3, 1, 4, 100, 51, False),
        (91, 0, 3, 1, 4, 100, 51, True),
        (101, 0, 3, 1, 4, 100, 51 + 7, True),
    ],
)
def test_each_result_that_a_squad_survives_does_what_the_table_says(
    total, out, level, xp, salvage, population, morale, leverage
):
    game = Game("manpower")
    game.us.morale, game.squad(ALPHA).picks = 50, "tt"
    attack(game, game.sight("E3"), total)
    us, squad = game.us, game.squad(ALPHA)
    assert (weeks_out(game), squad.level, squad.xp) == (out, level, xp)
    assert (us.salvage, us.population, us.morale) == (salvage, population, morale)
    assert bool(us.leverage_options) == leverage


@pytest.mark.parametrize(
    ("total", "population", "morale"), [(0, 99, 100 - 1 - 2 - 2), (-1, 98.5, 100 - 1 - 3 - 2)]
)
def test_the_two_worst_results_lose_all_who_went(game, total, population, morale):
    game.give("tank", squad=ALPHA)
    attack(game, game.sight("E4"), total, transports=BY_AIR)
    assert [squad.id for squad in game.us.squads] == [BRAVO]
    assert game.owned("tank") == game.owned("air_transport") == []
    assert (game.us.population, game.us.morale) == (population, morale)


def test_a_defeat_costs_a_point_of_morale_for_each_squad_fielded(game):
    attack(game, game.sight("E3", status="wreck", last_week=3), 30, squads=[ALPHA, BRAVO])
    assert game.us.morale == 98


def test_withdrawing_from_a_stalemate_spares_the_squad_and_lets_the_mission_go_on():
    game = Game("manpower")
    attack(game, game.sight("E3"), 50, stalemate="withdraw")
    assert (weeks_out(game), game.us.population) == (0, 97.5)
    assert (game.squad(ALPHA).level, game.us.salvage) == (2, 1)


def test_a_wreck_that_is_held_can_be_attacked_again_and_its_species_is_known(game):
    contact = game.sight("E3", status="wreck", last_week=3)
    attack(game, contact, 35)
    assert game.us.contacts[0].species == "pale"
    attack(game, contact, 85, squads=[BRAVO])
    assert (game.hive.craft, game.us.contacts) == ([], [])


@pytest.mark.parametrize(("total", "salvage"), [(61, 1), (90, 1)])
def test_an_armoured_squadron_takes_at_most_a_quarter_of_the_loot_and_no_xp(game, total, salvage):
    tanks = game.give("armoured_squadron")
    attack(game, game.sight("E4"), total, squads=[tanks])
    assert (game.us.salvage, game.us.population) == (salvage, 100)
    assert (game.squad(tanks).level, game.squad(tanks).xp) == (1, 0)


def test_supplies_last_for_one_fight_and_other_gear_stays(game):
    game.give("ammunition", squad=ALPHA)
    game.give("firearms", squad=ALPHA)
    game.give("flares", squad=BRAVO)
    attack(game, game.sight("E3"), 85)
    assert [gear.kind for gear in game.us.gear] == ["firearms", "flares"]


@pytest.mark.parametrize(
    ("style", "topics", "gear", "total", "out"),
    [
        ("balanced", [], [], 25, 3),
        ("wealthy", [], ["field_dressings"], 25, 3),
        ("wealthy", ["medikits"], [], 25, 4),
        ("wealthy", ["medikits"], ["ammunition"], 25, 3),
        ("wealthy", ["medikits"], ["field_dressings"], 25, 2),
        ("wealthy", ["alien_alloys"], ["alloy_armour"], 25, 3),
        ("wealthy", ["power_armour"], ["power_armour"], 25, 2),
        ("balanced", ["power_armour"], ["power_armour"], 35, 1),
    ],
)
def test_recuperation_can_be_cut_but_never_below_a_week(style, topics, gear, total, out):
    game = Game(style)
    game.know(*topics)
    for kind in gear:
        game.give(kind, squad=ALPHA)
    attack(game, game.sight("E3"), total)
    assert weeks_out(game) == out


def test_two_weeks_of_recuperation_bar_the_next_two_whole_weeks(game):
    attack(game, game.sight("E3"), 35)
    game.play_to(3)
    assert "recuperating" in game.refusal("deploy", contact=game.sight("E3"), squads=[ALPHA])
    game.end_week()
    attack(game, game.sight("E3"), 85)
    assert len(game.told(Fought)) == 2


@pytest.mark.parametrize(("face", "flees"), [(1, True), (2, False)])
def test_a_landed_craft_spots_an_air_transport_on_a_one(game, face, flees):
    game.load(spot=face)
    attack(game, game.sight("E4"), 85, transports=BY_AIR)
    assert (bool(game.told(Fled)), bool(game.told(Fought))) == (flees, not flees)
    assert (game.us.morale, game.us.population, game.hive.craft) == (100, 100, [])


def test_a_land_transport_is_never_spotted(game):
    game.load(spot=1)
    rides = {ALPHA: game.give("land_transport")}
    attack(game, game.sight("E4"), transports=rides)
    assert game.told(Fought)


@pytest.mark.parametrize("week", [1, 2])
def test_a_pinned_craft_cannot_flee(game, week):
    game.order("patrol", aircraft=JET, hex="E4")
    game.order("intercept", aircraft=JET, contact=game.sight("E4"))
    game.load(spot=1)
    game.play_to(week)
    attack(game, 1, transports=BY_AIR)
    assert game.told(Fought)


@pytest.mark.parametrize(
    ("kind", "face", "back"),
    [
        ("raider", 1, 5),
        ("raider", 2, 4),
        ("raider", 3, None),
        ("raider", 6, None),
        ("harvester", 3, 4),
        ("harvester", 1, "never"),
    ],
)
def test_air_support_adds_four_and_risks_the_cautious_table(game, kind, face, back):
    game.load(support=face)
    attack(game, game.sight("E3", kind=kind), 85, support=JET)
    jet = find(game.us.vehicles, JET)
    assert last_fight(game).ours == 10 * 6
    assert (jet.fit_week if jet else "never") == back


def test_leverage_burns_endurance_only_where_it_applies(game):
    endurance = {"day": 4, "capital": 2, "night": 4}
    game.us.leverages = [Leverage(condition=c, label=c, endurance=n) for c, n in endurance.items()]
    attack(game, game.sight("E3"), 85, leverage={"day": 3, "capital": 2, "night": 4})
    assert last_fight(game).ours == 10 * (2 + 3 + 2)
    assert {each.condition: each.endurance for each in game.us.leverages} == {"day": 1, "night": 4}


def test_a_condition_with_no_endurance_is_not_offered(game):
    attack(game, game.sight("E3"), 95)
    offered = {option.condition: option.endurance for option in game.us.leverage_options}
    assert (offered["capital"], offered["species:pale"]) == (24, 8)
    assert "green" not in offered


def test_countries_that_attack_one_site_add_forces_and_share_loot_by_force(game):
    for gear in ("firearms", "ammunition"):
        game.give(gear, squad=ALPHA)
    contact = game.sight("F3")
    game.order("deploy", NEIGHBOUR, contact=1, squads=[ALPHA], transports=BY_AIR)
    attack(game, contact, 85, transports=BY_AIR)
    assert last_fight(game).ours == last_fight(game, NEIGHBOUR).ours == 50 + 30
    assert (game.us.salvage, game.nation(NEIGHBOUR).salvage) == (2.5, 1.5)
    assert sum(":ground:" in roll.key for roll in game.rolls) == 1


def test_allies_divide_a_rally_by_force_and_the_largest_takes_the_leverage_point(game):
    for gear in ("firearms", "ammunition"):
        game.give(gear, squad=ALPHA)
    game.us.morale = game.nation(NEIGHBOUR).morale = 50
    contact = game.sight("F3")
    game.order("deploy", NEIGHBOUR, contact=1, squads=[ALPHA], transports=BY_AIR)
    attack(game, contact, 101, transports=BY_AIR)
    rally_and_loot, help = game.world.rules.craft["raider"].raw + 1, 3 / 8
    assert game.us.morale == pytest.approx(50 + rally_and_loot * 5 / 8 + help, abs=0.01)
    assert game.nation(NEIGHBOUR).morale == pytest.approx(
        50 + rally_and_loot * 3 / 8 + help, abs=0.01
    )
    assert game.us.leverage_options
    assert not game.nation(NEIGHBOUR).leverage_options


@pytest.mark.parametrize(("status", "force"), [("landed", 14 * 3), ("wreck", 20), ("outpost", 20)])
def test_a_squads_tank_fights_a_landed_crew_but_cannot_get_inside(game, status, force):
    game.give("tank", squad=ALPHA)
    attack(game, game.sight("E3", status=status, last_week=3), 95)
    assert last_fight(game).ours == force
    assert ("tanks" in [o.condition for o in game.us.leverage_options]) == (status == "landed")


@pytest.mark.parametrize(("player", "thanks"), [(True, 0), (False, 2)])
def test_a_win_on_a_neighbours_soil_cheers_both_and_a_non_player_pays(game, player, thanks):
    game.world.board.country(NEIGHBOUR).player = player
    game.us.morale = game.nation(NEIGHBOUR).morale = 50
    attack(game, game.sight("G4"), 85, transports=BY_AIR)
    assert (game.us.morale, game.nation(NEIGHBOUR).morale) == (52, 51)
    assert (game.us.funds, game.nation(NEIGHBOUR).funds) == (42 + thanks, 42 - thanks)


def test_the_hive_learns_the_force_that_it_fought(game):
    attack(game, game.sight("E3"))
    assert [reading.force for reading in game.hive.readings] == [20, None, None]
