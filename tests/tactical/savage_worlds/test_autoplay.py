import pytest

from tests.tactical.savage_worlds.scene import SYSTEM, Strip, duel, step


def test_it_takes_cover_on_the_way_to_the_objective_and_fires():
    strip = Strip(D15="H")
    trooper = strip.trooper("D20", "rifle")
    strip.alien("D9", "rifle")
    assert strip.auto(trooper) == ["move", "posture", "shoot"]
    assert strip.options(trooper)[0].step.place == "D15"


@pytest.mark.parametrize(
    ("stance", "steps"),
    [("hold", ["shoot"]), ("hide", ["sneak", "move"]), ("rush", ["strike"])],
)
def test_stances_hold_hide_and_rush(stance, steps):
    strip, trooper, _ = duel("rifle", posture="crouched")
    assert strip.auto(trooper, stance) == steps


def test_it_sneaks_while_no_enemy_is_in_sight():
    strip = Strip()
    assert strip.auto(strip.trooper("D20", "rifle"))[0] == "sneak"


@pytest.mark.parametrize(("kit", "do"), [("medkit", "stabilise"), ("atc_8", "mend")])
def test_it_tends_the_dying(kit, do):
    strip, trooper, _ = duel("rifle", kit)
    strip.trooper("B20", health="dying", wounds=3, rounds_left=2)
    assert strip.auto(trooper) == [do]


@pytest.mark.parametrize(("gear", "do"), [("grenade", "throw"), ("grenade_launcher", "airburst")])
def test_it_blasts_a_crowd_but_never_a_friend(gear, do):
    strip, trooper, _ = duel("rifle", gear, at="D16")
    strip.alien("C16")
    assert strip.auto(trooper, "hold")[-1] == do
    strip.trooper("D15")
    assert strip.auto(trooper, "hold") == ["shoot"]


def test_it_reloads_and_changes_to_a_gun_with_ammunition():
    strip, trooper, _ = duel("rifle", "pistol")
    trooper.loaded["rifle"] = 0
    assert strip.auto(trooper, "hold") == ["reload", "shoot"]
    trooper.spare["rifle"] = 0
    assert strip.auto(trooper, "hold") == ["draw", "shoot"]


@pytest.mark.parametrize(
    ("gear", "armour", "steps"),
    [
        (["rifle", "pistol"], 0, ["draw", "shoot"]),
        (["rifle"], 0, ["strike"]),
        (["rifle"], 12, ["trick"]),
    ],
)
def test_in_melee_it_draws_a_pistol_strikes_or_tricks_what_it_cannot_hurt(gear, armour, steps):
    strip, trooper, alien = duel(*gear, at="D19")
    alien.armour = armour
    assert strip.auto(trooper) == steps


@pytest.mark.parametrize(
    ("gun", "at", "steps"),
    [
        ("machine_gun", "D8", ["posture", "bipod"]),
        ("rifle", "D8", ["posture", "suppress"]),
        ("pistol", "D15", ["jeer"]),
        ("pistol", "D8", ["posture", "aim"]),
    ],
)
def test_with_a_poor_shot_it_finds_something_better(gun, at, steps):
    strip, trooper, alien = duel(gun, at=at)
    alien.armour, alien.sealed = 20, True
    strip.alien("C8", armour=20, sealed=True)
    assert strip.auto(trooper, "hold") == steps


def test_with_no_shot_it_rallies_leads_or_watches_through_its_ugv():
    strip = Strip()
    trooper, mate = strip.trooper("D20", "rifle", sight=1), strip.trooper("D19", shaken=1)
    assert strip.auto(trooper, "hold") == ["rally"]
    mate.shaken = 0
    strip.add("ugv", "C20", "turret_gun", operator=trooper.id)
    assert strip.auto(trooper, "hold") == ["ugv_watch"]
    strip.state.figures.pop()
    strip.trooper("C20")
    strip.alien("D10")
    assert strip.auto(trooper, "hold") == ["posture", "tactics"]


@pytest.mark.parametrize(("kind", "do"), [("civilian", "dismiss"), ("ally", "order")])
def test_it_sends_civilians_away_and_calls_allies_up(kind, do):
    strip = Strip()
    trooper = strip.trooper("D3", "rifle")
    strip.add(kind, "D5")
    assert strip.auto(trooper)[-1] == do


@pytest.mark.parametrize("power", ["panic", "psionics"])
def test_aliens_use_their_powers(power):
    strip = Strip()
    strip.trooper(armour=12, sealed=True)
    alien = strip.alien("D17", "spark_pistol", powers=[power])
    assert strip.auto(alien, "hold") == [power]


@pytest.mark.parametrize(
    ("number", "policy", "burns"), [(5, "shake", 0), (6, "shake", 1), (6, "keep", 0)]
)
def test_it_rerolls_in_the_last_round_unless_the_player_chose_a_policy(number, policy, burns):
    strip, trooper, _ = duel("rifle", bennies=1, policy=policy)
    strip.state.round = number
    assert strip.auto(trooper).count("bennies") == burns


def test_the_expert_runs_for_the_objective_in_the_last_round():
    strip = Strip()
    trooper = strip.trooper("D16", "rifle")
    strip.state.round = 6
    assert step(trooper, "run", place="D4") in SYSTEM.expert(strip.view())


def test_a_disarmed_figure_on_hold_recovers_its_weapon():
    strip, trooper, _ = duel("rifle", hand="", dropped="rifle")
    assert strip.auto(trooper, "hold") == ["pick_up"]


def test_a_bought_gun_stays_in_hand_beside_a_dearer_issued_one():
    strip, trooper, _ = duel("sniper_rifle", "rifle", at="D8", hand="rifle", bought=["rifle"])
    assert "draw" not in strip.auto(trooper)


def test_a_bought_blade_is_used_on_armour_that_the_gun_cannot_pierce():
    bought = {"bought": ["alloy_blade"], "dice": {"fighting": 12, "strength": 12}}
    strip, trooper, alien = duel("pistol", "alloy_blade", at="D18", **bought)
    alien.armour, alien.sealed = 6, True
    assert strip.auto(trooper) == ["draw", "strike"]
