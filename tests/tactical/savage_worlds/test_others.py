import pytest

from tests.tactical.savage_worlds.scene import Strip, duel, step


def test_a_civilian_blocks_sight():
    strip, _, alien = duel(at="D10")
    strip.add("civilian", "D12")
    assert alien.id not in strip.view().by_id


def test_each_civilian_within_five_hexes_costs_one():
    strip, trooper, alien = duel("pistol")
    for hex in ("A20", "G20", "D14"):
        strip.add("civilian", hex)
    assert "5 − 2 civilians = 3" in strip.turn(
        step(trooper, "shoot", alien, how="single"), faces=[5]
    )


def test_a_civilian_runs_to_troopers_and_follows_them():
    strip = Strip()
    trooper, civilian = strip.trooper(), strip.add("civilian", "D12")
    strip.round()
    assert civilian.hex == "D19"
    strip.round(step(trooper, "move", place="D14"))
    assert civilian.hex == "D15"


def test_a_civilian_stays_put_until_it_sees_or_hears_them():
    strip, trooper, _ = duel("pistol")
    civilian = strip.add("civilian", "A5", sight=1)
    strip.round()
    assert civilian.hex == "A5"
    strip.round(step(trooper, "shoot"), faces=[1])
    assert civilian.hex != "A5"


@pytest.mark.parametrize(("face", "stays"), [(3, True), (4, False)])
def test_a_civilian_sometimes_keeps_away_from_troopers_under_fire(face, stays):
    strip = Strip()
    strip.trooper()
    alien, civilian = strip.alien("D17", "spark_pistol"), strip.add("civilian", "A10")
    strip.round(step(alien, "shoot"), faces=[1, face])
    assert (civilian.hex == "A10") == stays


@pytest.mark.parametrize(("faces", "gone"), [([5], 0), ([6, 1], 1), ([6, 4], 2)])
def test_a_success_sends_one_civilian_away_and_a_raise_all_in_earshot(faces, gone):
    strip = Strip()
    trooper = strip.trooper()
    crowd = [strip.add("civilian", hex) for hex in ("D19", "D18")]
    strip.round(step(trooper, "dismiss", crowd[0], how="persuasion"), faces=faces)
    assert [each.health for each in crowd].count("gone") == gone


def test_a_civilian_may_be_led_to_the_south_edge_or_stunned_but_not_shot():
    strip = Strip()
    trooper, led = strip.trooper("D22", "rifle", "taser"), strip.add("civilian", "B22", capacity=1)
    assert {each.target for each in strip.offered(trooper, "shoot")} == {0}
    draw = step(trooper, "draw", how="taser")
    assert led.id in {each.target for each in strip.offered(trooper, "shoot", draw)}
    led.hex = led.hex.named("A22")
    trooper.hex = trooper.hex.named("B22")
    strip.round()
    assert led.health == "gone"


def militia(*gear, at="D20"):
    strip = Strip()
    trooper = strip.trooper(at, *gear)
    strip.alien("A1", sight=1)
    leader = strip.add("ally", "D17", leader=True, sight=1)
    return strip, trooper, leader, strip.add("ally", "C18", sight=1)


@pytest.mark.parametrize(("faces", "hexes"), [([3], 0), ([4], 9), ([6, 2], 12)])
def test_allies_follow_an_order_in_their_own_way_or_on_a_raise_to_the_letter(faces, hexes):
    strip, trooper, leader, other = militia()
    strip.round(step(trooper, "order", leader, how="persuasion rush"), faces=faces)
    assert 17 - (leader.hex.row + 1) == hexes
    assert (other.hex != "C18") == bool(hexes)


@pytest.mark.parametrize(("skill", "first"), [("command", "Ally 1 runs"), ("persuasion", "K♣")])
def test_command_has_allies_act_at_once_and_persuasion_at_the_end_of_the_round(skill, first):
    strip, trooper, leader, _ = militia()
    strip.trooper("G20", card=52)
    told = strip.round(step(trooper, "order", leader, how=f"{skill} rush"), faces=[4])
    assert min(("Ally 1 runs", "K♣"), key=told.index) == first
    assert told.count("Ally 1 runs") == 1


@pytest.mark.parametrize(
    ("at", "gear", "heard"), [("D20", [], True), ("D21", [], False), ("D21", ["radio"], True)]
)
def test_an_order_carries_three_hexes_or_by_radio(at, gear, heard):
    strip, trooper, _, _ = militia(*gear, at=at)
    assert bool(strip.offered(trooper, "order")) == heard


def test_orders_go_through_the_leader_and_without_one_bind_only_who_is_told():
    strip, trooper, leader, other = militia("radio")
    third = strip.add("ally", "E18")
    assert {each.target for each in strip.offered(trooper, "order")} == {leader.id}
    leader.health = "dead"
    strip.turn(step(trooper, "order", other, how="command hide"), faces=[4])
    assert (other.order, third.order) == ("hide", "hold")


def led():
    strip = Strip()
    sergeant = strip.trooper("A20")
    mates = [strip.trooper(hex, "hunting_rifle") for hex in ("D20", "C20")]
    return strip, sergeant, *mates, strip.alien("D17", "hunting_rifle")


def test_tactics_take_a_full_action_and_training():
    strip, sergeant, *_ = led()
    assert not strip.offered(sergeant, "jeer", step(sergeant, "tactics", how="damage"))
    del sergeant.traits["battle"]
    assert not strip.offered(sergeant, "tactics")


def test_tactics_reach_five_hexes_and_last_the_round():
    strip, sergeant, near, *_ = led()
    far = strip.trooper("G20")
    strip.turn(step(sergeant, "tactics", how="armour"), faces=[4])
    assert (near.boons, far.boons) == (["armour"], [])
    strip.round()
    assert near.boons == []


def test_a_success_gives_armour_damage_or_covering_fire():
    strip, sergeant, mate, _, alien = led()
    shot = step(alien, "shoot", mate, how="single")
    told = strip.round(step(sergeant, "tactics", how="armour"), shot, faces=[4, 4, 1, 1])
    assert "Toughness 6" in told
    strip, sergeant, mate, _, alien = led()
    told = strip.round(
        step(sergeant, "tactics", how="damage"), step(mate, "shoot"), faces=[4, 4, 1, 1]
    )
    assert "so 2 + 1 = 3" in told
    strip, sergeant, mate, _, alien = led()
    orders = step(sergeant, "tactics", how="covering"), step(mate, "overwatch", how="any")
    told = strip.round(*orders, step(alien, "move", place="D16"), faces=[4, 1, 2, 1])
    assert "1 + 1 covering fire = 2" in told


@pytest.mark.parametrize(("faces", "card"), [([4], 9), ([6, 2], 13)])
def test_only_a_raise_lifts_the_next_cards_by_one(faces, card):
    strip, sergeant, mate, *_ = led()
    strip.round(step(sergeant, "tactics", how="initiative"), faces=faces)
    assert mate.card == card  # it is dealt the 2♦, which is 9


@pytest.mark.parametrize(("faces", "swapped"), [([4], False), ([6, 2], True)])
def test_a_raise_swaps_two_teammates_who_are_yet_to_act(faces, swapped):
    strip, sergeant, one, other, _ = led()
    told = strip.round(step(sergeant, "tactics", one, how=f"swap {other.id}"), faces=faces)
    assert (told.index(": Trooper 3.") < told.index(": Trooper 2.")) == swapped


def test_a_raise_combines_two_teammates_damage_into_one_roll():
    strip, sergeant, one, other, alien = led()
    combine = step(sergeant, "tactics", one, how=f"combine {other.id}")
    strip.round(combine, step(one, "shoot"), step(other, "shoot"), faces=[6, 2, 4, 2, 2, 4, 2, 3])
    assert alien.wounds == 1  # neither 4 nor 5 would wound alone


def test_damage_that_finds_nothing_to_combine_with_is_dealt_alone():
    strip, sergeant, one, other, alien = led()
    combine = step(sergeant, "tactics", one, how=f"combine {other.id}")
    strip.round(combine, step(one, "shoot"), step(other, "shoot"), faces=[6, 2, 4, 5, 4, 1])
    assert alien.wounds == 1
