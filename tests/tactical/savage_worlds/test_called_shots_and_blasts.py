import pytest

from tests.tactical.savage_worlds.scene import Strip, duel, step


def called(part, faces, **alien):
    strip = Strip()
    trooper, target = (
        strip.trooper("D20", "hunting_rifle"),
        strip.alien("D17", "spark_pistol", **alien),
    )
    orders = step(trooper, "call", how=part), step(trooper, "shoot", target, how="single")
    return strip, target, strip.turn(*orders, faces=faces)


def test_a_four_at_the_arm_misses_the_arm_and_is_a_normal_hit():
    _, alien, told = called("arm", [4, 3, 2])
    assert "hits Alien 1 in the body" in told
    assert (alien.shaken, alien.hand) == (1, "spark_pistol")


def test_a_missed_head_shot_is_a_miss():
    assert "Damage" not in called("head", [5])[2]


def test_a_called_shot_that_would_have_missed_anyway_misses():
    assert "Damage" not in called("leg", [3])[2]


@pytest.mark.parametrize(("sealed", "toughness"), [(False, 5), (True, 8)])
def test_a_head_shot_adds_four_and_gets_round_all_but_sealed_armour(sealed, toughness):
    told = called("head", [6, 2, 1, 1], armour=3, sealed=sealed)[2]
    assert f"so 2 + 4 = 6 against Toughness {toughness}" in told


@pytest.mark.parametrize(("strength", "hand"), [(3, ""), (4, "spark_pistol")])
def test_a_hit_on_the_arm_disarms_on_a_failed_strength_roll(strength, hand):
    assert called("arm", [6, 1, 1, 1, strength])[1].hand == hand


def test_a_dropped_weapon_takes_an_action_to_recover():
    strip, alien, _ = called("arm", [6, 1, 1, 1, 3])
    assert not strip.offered(alien, "shoot") + strip.offered(alien, "draw")
    assert strip.auto(alien) == ["pick_up"]
    strip.turn(step(alien, "pick_up"))
    assert alien.hand == "spark_pistol"


@pytest.mark.parametrize(("vigor", "pace"), [(3, 4), (4, 6)])
def test_a_hit_on_the_leg_slows_on_a_failed_vigor_roll(vigor, pace):
    assert called("leg", [6, 1, 1, 1, vigor])[1].pace == pace


@pytest.mark.parametrize(
    ("gun", "how", "faces", "strays"),
    [
        ("rifle", "single", [1, 1, 1, 1], True),
        ("rifle", "single", [2], False),
        ("rifle", "auto", [2, 1, 1, 1, 3, 3], True),
        ("shotgun", "single", [2, 1, 1, 1], True),
        ("shotgun", "single", [3], False),
    ],
)
def test_a_low_miss_into_a_melee_hits_somebody_beside_the_target(gun, how, faces, strays):
    strip, trooper, alien = duel(gun, at="D14")
    strip.trooper("D13")
    told = strip.turn(step(trooper, "shoot", alien, how=how), faces=faces)
    assert ("strays, and hits Trooper 2" in told) == strays


@pytest.mark.parametrize(
    ("grenade", "edge", "beyond"), [("grenade", "D13", "D12"), ("satchel_charge", "D11", "D10")]
)
def test_the_small_and_large_templates_reach_two_and_four_hexes(grenade, edge, beyond):
    strip, trooper, inside = duel(grenade, at=edge)
    outside = strip.alien(beyond)
    strip.turn(step(trooper, "throw", place="D15", how=grenade), faces=[6, 1, 2, 2, 2])
    assert (inside.shaken, outside.shaken, trooper.gear) == (1, 0, [])


def test_a_throw_uses_throwing():
    strip, trooper, _ = duel("grenade", dice={"throwing": 8})
    assert strip.chance(step(trooper, "throw", place="D16", how="grenade")) == pytest.approx(5 / 8)


def test_a_missed_throw_deviates_and_may_catch_the_thrower():
    strip, trooper, alien = duel("grenade", at="D15")
    told = strip.turn(step(trooper, "throw", place="D16", how="grenade"), faces=[1, 4, 2, 2, 2, 2])
    assert "it lands 2 hexes south, at D18" in told
    assert (trooper.shaken, alien.shaken) == (1, 0)


def test_an_airburst_at_an_empty_hex_reaches_behind_cover():
    strip = Strip(D15="#")
    trooper, alien = strip.trooper("D20", "grenade_launcher"), strip.alien("D14")
    strip.turn(step(trooper, "airburst", place="E15"), faces=[4, 2, 2, 2])
    assert alien.shaken == 1


def test_a_missed_airburst_deviates_like_a_grenade():
    strip, trooper, _ = duel("grenade_launcher", at="A5")
    assert "3 hexes north, at D12" in strip.turn(
        step(trooper, "airburst", place="D15"), faces=[1, 1, 3]
    )


def test_a_launcher_without_airburst_needs_a_figure_and_a_wall_shelters_from_its_blast():
    strip = Strip(D14="#")
    trooper, target = strip.trooper("D20", "rocket_launcher"), strip.alien("D15")
    beside, sheltered = strip.alien("C15"), strip.alien("D13")
    assert not strip.offered(trooper, "airburst")
    strip.turn(step(trooper, "shoot", target, how="single"), faces=[4] + [2] * 6)
    assert (target.shaken, beside.shaken, sheltered.shaken) == (1, 1, 0)


def test_suppressive_fire_shakes_those_within_three_hexes_who_fail_on_spirit_with_cover():
    strip = Strip(D12="+")
    trooper = strip.trooper("D20", "rifle")
    aliens = [strip.alien(hex) for hex in ("D15", "D12", "D11")]
    told = strip.turn(step(trooper, "suppress", place="D15"), faces=[6, 1, 3, 2])
    assert "7 − 2 auto fire = 5 against 4" in told
    assert ([each.shaken for each in aliens], trooper.loaded["rifle"]) == ([1, 0, 0], 15)


def test_suppressive_fire_that_misses_for_range_does_nothing():
    strip, trooper, alien = duel("rifle", at="D10")
    assert "against 6: failure" in strip.turn(step(trooper, "suppress", place="D10"), faces=[6, 1])
    assert not alien.shaken


def test_an_empty_launcher_fires_an_airburst_by_combat_reload():
    strip, trooper, _ = duel("grenade_launcher", at="A5")
    trooper.loaded["grenade_launcher"] = 0
    airburst = step(trooper, "airburst", place="D15")
    assert strip.chance(airburst) == pytest.approx(2 / 6)
    assert "5 − 1 combat reload = 4" in strip.turn(airburst, faces=[5])
    assert (trooper.loaded["grenade_launcher"], trooper.spare["grenade_launcher"]) == (0, 0)
    assert not strip.offered(trooper, "airburst")
