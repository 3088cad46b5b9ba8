import pytest

from app.engine.formulas.money import upkeep
from app.engine.procedures.fight_report import Fought
from app.engine.rules.going_public import pressure
from app.engine.seats import ALIEN, EVERYONE
from tests.kit import ALPHA, FAR, JET, NEIGHBOUR, US, Game


def gone_public(*ready, **fields):
    """Week 14, the first of the hot war, on Aldmark's word."""
    game = Game(week=13, **fields)
    for seat in ready:
        game.nation(seat).objective_week = 12
    game.order("go_public")
    game.end_week()
    return game


def test_without_its_objective_a_country_waits_for_the_week_that_the_gm_sets():
    assert "before week 13" in Game(week=12).refusal("go_public")
    assert "Go public" in Game(week=13).order("go_public").words
    assert "Go public" in Game(public_from=1).order("go_public").words


def test_with_its_objective_a_country_need_not_wait(game):
    game.us.objective_week = 1
    game.order("go_public")
    game.advance()
    assert not game.world.board.hot
    game.advance()
    assert game.world.board.hot


def test_when_one_goes_public_all_do_and_it_happens_once():
    game = gone_public(US)
    assert "heard it from Aldmark" in game.reports("war", EVERYONE)
    assert "public already" in game.refusal("go_public", FAR)


def test_a_country_that_was_not_ready_loses_all_its_morale():
    game = gone_public(US, NEIGHBOUR)
    assert [nation.morale for nation in game.world.nations] == [100, 100, 0]
    assert "We were ready" in game.reports("war")
    assert "panic lasts to week 17" in game.reports("war", FAR)


@pytest.mark.parametrize(
    ("ready", "week", "times"), [([US], 14, 2), ([], 14, 3), ([], 17, 3), ([], 18, 2)]
)
def test_morale_damage_is_double_or_for_four_weeks_of_panic_triple(ready, week, times):
    game = gone_public(*ready, dice={"detect": 100})
    game.play_to(week)
    game.us.morale = 50
    game.place("E8")
    game.end_week()
    assert (game.us.morale, game.us.population) == (50 - 4 * times, 98)


@pytest.mark.parametrize("ready", [[US], []])
def test_morale_gain_is_double_ready_or_not(ready):
    game = gone_public(*ready)
    game.us.morale = 50
    game.order("deploy", contact=game.sight("E3"), squads=[ALPHA])
    game.load(total=85)
    game.end_week()
    assert game.us.morale == 52


def test_every_country_gets_thirty_more_a_week_from_the_next_week():
    game = gone_public(US)
    game.end_week()
    assert [nation.funds for nation in game.world.nations] == [30 + 12 + 42] * 3


@pytest.mark.parametrize(("first", "military"), [("E3", "E8"), ("E5", "E3")])
def test_a_military_base_opens_in_the_most_peopled_hex_without_one(first, military):
    game = gone_public(US, base=first)
    facilities = [f.kind for f in game.us.facilities if f.base == 2 and f.ready]
    assert (game.us.bases[1].hex, facilities) == (military, ["bunker", "barracks", "hangar"])
    assert f"hands us {military} Base" in game.reports("war")


def test_a_bomber_costs_eight_needs_a_hangar_and_gives_only_support():
    assert "until the war is public" in Game().refusal("buy", item="bomber", base=1)
    game = Game(hot_since=1)
    assert "no hangar room" in game.refusal("buy", item="bomber", base=1)
    game.order("sell", what="vehicle", id=JET)
    assert game.order("buy", item="bomber", base=1).cost == 8
    game.end_week()
    assert upkeep(game.desk()) == 33 - 4 + 8
    bomber, contact = game.owned("bomber")[0].id, game.sight("E3")
    assert "not built for that" in game.refusal("intercept", aircraft=bomber, contact=contact)
    game.order("deploy", contact=contact, squads=[ALPHA], support=bomber)
    game.end_week()
    assert game.told(Fought)[0].fight.ours == 10 * (2 + 6)


@pytest.mark.parametrize(("style", "price"), [("wealthy", 4), ("balanced", 2), ("manpower", 1)])
def test_a_large_squad_has_raw_power_15_at_twice_the_infantry_price(style, price):
    game = Game(style, base="D6", hot_since=1)
    assert game.order("hire", unit="large_squad", base=1).cost == price
    game.end_week()
    game.order("deploy", contact=game.sight("D6"), squads=[3])
    game.end_week()
    assert game.told(Fought)[0].fight.ours == 15 * 2


@pytest.mark.parametrize(("week", "chance"), [(5, 0), (6, 5), (9, 20)])
def test_the_governments_patience_falls_five_percent_a_week(week, chance):
    for face in {max(1, chance), chance + 1}:
        game = Game(week=week, dice={"pressure": face})
        game.us.objective_week = 5
        game.end_week()
        assert game.world.board.hot == (face <= chance)
        assert ("would wait no longer" in game.reports("war")) == (face <= chance)


@pytest.mark.parametrize(
    ("ready", "times"), [([US, NEIGHBOUR, FAR], 1.5), ([US], 1.5 + 2 / 3), ([], 2.5)]
)
def test_the_hives_ap_grow_with_the_share_that_was_not_ready(ready, times):
    game = gone_public(*ready)
    game.hive.ap = 0
    game.end_week()
    assert game.hive.ap == pytest.approx(3 * (3 + 15 / 8) * times, abs=0.001)
    assert "multiplied" in game.reports("war", ALIEN)
    assert "multiplied" not in game.reports() + game.reports(seat=EVERYONE)


@pytest.mark.parametrize(
    ("week", "come"), [(11, set()), (12, {"battleship"}), (13, {"battleship", "brute"})]
)
def test_craft_and_species_come_eight_weeks_sooner(week, come):
    catalogue = Game(week=week, hot_since=1).desk(ALIEN).catalogue
    assert {*catalogue.craft, *catalogue.species} & {"battleship", "brute"} == come


@pytest.mark.parametrize(("face", "exposed"), [(50, True), (51, False)])
def test_a_sympathizer_that_goes_public_too_soon_is_exposed_half_the_time(face, exposed):
    game = Game(week=13, dice={"exposure": face})
    game.swear()
    game.order("go_public")
    game.end_week()
    assert game.world.board.country(US).exposed == exposed
    assert ("Aldmark serves the aliens" in game.reports("war", EVERYONE)) == exposed


@pytest.mark.parametrize(("errand_week", "exposed"), [(None, True), (12, False)])
def test_a_sympathizer_goes_public_with_everyone_else(errand_week, exposed):
    game = Game(week=13, dice={"exposure": 1})
    game.swear()
    game.us.errand_week = errand_week
    game.order("go_public", FAR)
    game.end_week()
    assert (game.world.board.country(US).exposed, game.us.immune) == (exposed, not exposed)


def test_an_errand_does_not_lift_the_earliest_week():
    game = Game(week=12)
    game.swear()
    game.us.errand_week = game.us.objective_week = 3
    assert "before week 13" in game.refusal("go_public")
    game.end_week()
    game.order("go_public")


def test_a_sympathizers_government_waits_for_the_earliest_week_too():
    game = Game(week=11, dice={"pressure": 1})
    game.swear()
    game.us.errand_week = 3
    game.play_to(14)
    assert game.world.board.hot_since == 14


@pytest.mark.parametrize(
    ("kind", "fields", "hot_since"),
    [
        ("go_public", {}, None),
        ("aid", {"country": FAR, "rus": 1}, None),
        ("accuse", {"country": FAR}, 1),
        ("attack_mothership", {"squads": [ALPHA]}, 1),
    ],
)
def test_with_no_population_a_country_can_only_hold_on(kind, fields, hot_since):
    game = Game(week=13, hot_since=hot_since)
    game.us.population, game.us.knows_mothership = 0, True
    assert "no population left" in game.refusal(kind, **fields)


def test_with_no_population_there_is_no_government_to_go_public():
    game = Game(week=14, dice={"pressure": 1})
    game.us.objective_week, game.us.population = 5, 0
    game.end_week()
    assert not game.world.board.hot


def test_a_sympathizer_is_ready_only_by_its_new_objective():
    game = Game(week=13)
    game.swear()
    game.us.objective_week = 12
    game.order("go_public", FAR)
    game.end_week()
    assert game.us.morale == 0


def test_a_sympathizers_government_begins_to_press_only_in_the_earliest_week():
    game = Game(week=13)
    game.swear()
    game.us.errand_week = 4
    assert pressure(game.desk()) == 5
