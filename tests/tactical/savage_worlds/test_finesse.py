import pytest

from app.tactical.systems.savage_worlds.command import word_to_others
from app.tactical.systems.savage_worlds.finesse import contingency
from app.tactical.systems.savage_worlds.turn import Turn
from tests.tactical.savage_worlds.scene import RULES, SYSTEM, Strip, duel


def orders(strip, figure, stance="auto"):
    strip.auto(figure, stance)  # which checks that they are legal
    steps = SYSTEM.autoplay(strip.view(), [], {figure.id: stance})
    return [f"{each.do} {each.how}".strip() for each in steps if each.figure == figure.id]


def test_a_charge_draws_the_best_blade_and_a_distant_rush_keeps_the_gun():
    strip, trooper, _ = duel("rifle", "knife", "alloy_blade")
    assert orders(strip, trooper, "rush") == ["draw alloy_blade", "strike wild"]
    strip, trooper, _ = duel("rifle", "knife", at="D2")
    assert "draw knife" not in orders(strip, trooper, "rush")


def test_with_no_ammunition_it_draws_a_knife_and_closes():
    strip, trooper, _ = duel("rifle", "knife", loaded={"rifle": 0}, spare={"rifle": 0})
    assert orders(strip, trooper) == ["draw knife", "strike wild"]


@pytest.mark.parametrize(
    ("armour", "sealed", "call"),
    [(0, False, []), (12, False, ["call head"]), (12, True, ["call arm"])],
)
def test_against_armour_it_calls_the_head_or_else_the_arm(armour, sealed, call):
    strip = Strip()
    trooper = strip.trooper("D20", "battle_rifle", dice={"shooting": 10})
    strip.alien("D17", "spark_pistol", armour=armour, sealed=sealed)
    assert orders(strip, trooper, "hold") == [*call, "shoot"]


@pytest.mark.parametrize(
    ("ground", "at", "lies"), [(".", "D12", True), (".", "D13", False), ("H", "D12", False)]
)
def test_it_lies_prone_in_the_open_beyond_the_reach_of_a_charge(ground, at, lies):
    strip = Strip(D20=ground)
    trooper = strip.trooper("D20", "rifle")
    strip.alien(at)
    assert ("posture prone" in orders(strip, trooper, "hold")) == lies


def test_it_stays_prone_on_the_objective_and_gets_up_for_a_melee():
    strip = Strip()
    trooper = strip.trooper("D3", "rifle", posture="prone")
    strip.alien("D20")
    assert orders(strip, trooper) == ["shoot"]
    strip.alien("D4")
    assert orders(strip, trooper) == ["posture standing", "strike wild"]


@pytest.mark.parametrize(
    ("gear", "sight", "armour", "boon"),
    [
        (["rifle"], 18, 0, "damage"),
        (["rifle"], 18, 18, "combine 3"),
        (["taser"], 18, 0, "armour"),
        (["rifle"], 1, 0, "covering"),
    ],
)
def test_a_leader_gives_the_tactics_that_its_teammates_can_use(gear, sight, armour, boon):
    strip = Strip()
    leader = strip.trooper("D20", "rifle", sight=1)
    for hex in ("C20", "E20"):
        strip.trooper(hex, *gear, sight=sight)
    strip.trooper("A10")
    strip.alien("D14", armour=armour)
    assert orders(strip, leader, "hold") == [f"tactics {boon}"]


def test_a_leader_whose_teammates_have_acted_betters_their_next_cards():
    strip = Strip()
    for hex in ("C20", "E20"):
        strip.trooper(hex, "rifle")
    leader, _ = strip.trooper("D20", "rifle", sight=1), strip.alien("D14")
    assert orders(strip, leader, "hold") == ["tactics initiative"]


def test_a_leader_lets_the_only_teammate_with_a_shot_go_first():
    strip = Strip()
    leader = strip.trooper("D20", "rifle", sight=1)
    strip.trooper("C20", "rifle", sight=1)
    strip.trooper("E20", "rifle")
    strip.alien("D14")
    assert orders(strip, leader, "hold") == ["tactics swap 3"]


@pytest.mark.parametrize(
    ("at", "foes", "order"),
    [("D4", {}, "hold"), ("D8", {}, "auto"), ("D8", {"D10": 1}, "rush"),
     ("D8", dict.fromkeys(["A20", "B20", "C20", "D20", "E20"], 0), "hide")],
)  # fmt: skip
def test_allies_are_told_what_suits_where_they_stand(at, foes, order):
    strip = Strip()
    leader = strip.trooper("D6", "rifle", sight=1)
    strip.add("ally", at, "rifle", order="auto" if order == "hold" else "hold")
    for hex, shaken in foes.items():
        strip.alien(hex, shaken=shaken)
    assert word_to_others(strip.view(), leader, []).how == f"command {order}"


@pytest.mark.parametrize(("number", "do"), [(4, "bipod"), (5, "shoot")])
def test_a_gunner_with_a_fair_shot_sets_its_bipod_while_two_rounds_remain(number, do):
    strip = Strip(D20="H")
    gunner = strip.trooper("D20", "machine_gun")
    strip.alien("D14", armour=7, sealed=True)
    gunner.loaded["machine_gun"], strip.state.round = 15, number
    assert orders(strip, gunner, "hold") == [do]


@pytest.mark.parametrize(("gear", "at", "legs"), [("knife", "D12", True), ("knife", "D16", False)])
def test_it_shoots_at_the_leg_of_an_enemy_that_has_yet_to_close(gear, at, legs):
    strip = Strip(D20="H")
    trooper = strip.trooper("D20", "battle_rifle", dice={"shooting": 12})
    strip.alien(at, gear, hand=gear, dice={"vigor": 4}, armour=14, sealed=True)
    assert ("call leg" in orders(strip, trooper, "hold")) == legs


def test_an_empty_gun_is_loaded_and_fired_only_at_an_easy_mark():
    strip, trooper, alien = duel("rifle", loaded={"rifle": 0})
    assert orders(strip, trooper, "hold") == ["reload", "shoot"]
    alien.armour = 18
    assert orders(strip, trooper, "hold") == ["reload"]


@pytest.mark.parametrize(
    ("bennies", "wounds", "number", "policy"),
    [(1, 1, 2, ["bennies soak"]), (2, 1, 2, []), (1, 0, 2, []), (1, 1, 6, ["bennies reroll"])],
)
def test_the_wounded_keep_their_last_benny_to_soak_with(bennies, wounds, number, policy):
    strip, trooper, _ = duel("rifle", bennies=bennies, wounds=wounds)
    strip.state.round = number
    assert orders(strip, trooper, "hold") == ["shoot", *policy]


def test_a_uav_searches_low_and_climbs_when_an_enemy_is_known():
    strip = Strip()
    uav = strip.add("uav", "D20", height="mid")
    assert orders(strip, uav)[0] == "height low"
    strip.alien("D17")
    assert orders(strip, uav)[0] == "height high"


def test_a_taser_is_drawn_while_a_captive_is_wanted():
    strip, trooper, _ = duel("rifle", "taser", at="D18")
    assert "draw taser" not in orders(strip, trooper, "hold")
    strip.state.captive = True
    assert "draw taser" in orders(strip, trooper, "hold")
    strip.alien("A18", health="unconscious")
    assert "draw taser" not in orders(strip, trooper, "hold")


@pytest.mark.parametrize(
    ("at", "number", "shaken", "watch"),
    [
        ("D12", 2, 0, "close"),
        ("D6", 2, 1, "attacks"),
        ("D6", 2, 0, ""),
        ("D6", 5, 0, "objective"),
    ],
)
def test_in_place_of_a_poor_shot_it_holds_fire_for_a_better(at, number, shaken, watch):
    strip = Strip()
    trooper, alien = strip.trooper("D20", "rifle"), strip.alien(at)
    strip.trooper("B20", shaken=shaken)
    strip.state.round = number
    assert contingency(strip.view(), Turn(trooper, 3), RULES.gear["rifle"], alien) == watch


def test_a_bought_taser_is_put_away_when_nobody_is_in_its_range():
    strip, trooper, _ = duel("rifle", "taser", at="D10", hand="taser", bought=["taser"])
    assert "draw rifle" in orders(strip, trooper, "hold")


@pytest.mark.parametrize("order", ["hide", "rush"])
def test_an_order_to_charge_or_fall_back_stands(order):
    strip = Strip()
    leader, _ = strip.trooper("D6", "rifle"), strip.add("ally", "D8", "rifle", order=order)
    assert word_to_others(strip.view(), leader, []) is None
