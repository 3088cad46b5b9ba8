import pytest

from tests.tactical.savage_worlds.scene import SYSTEM, Strip, duel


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


@pytest.mark.parametrize(("number", "do"), [(4, "bipod"), (5, "shoot")])
def test_a_gunner_with_a_fair_shot_sets_its_bipod_while_two_rounds_remain(number, do):
    strip = Strip(D20="H")
    gunner = strip.trooper("D20", "machine_gun")
    strip.alien("D14", armour=7, sealed=True)
    gunner.loaded["machine_gun"], strip.state.round = 15, number
    assert orders(strip, gunner, "hold") == [do]
