"""Groups, and both rules of coherency."""

from app.common.hexes import Hex
from app.tactical.brief import ALIENS
from app.tactical.system import Step
from tests.tactical.rogue_planet.scene import (
    ALIENS_FIRST,
    EARLIER,
    FAIL,
    PARTIAL,
    TOTAL,
    Scene,
    group,
    move,
    one,
    recover,
    shoot,
)  # fmt: skip


def test_a_group_moves_as_one_and_no_member_goes_further_than_six():
    for place, option in list(Scene(*group(1, "G14 G15 G16 H16")).places(3).items())[::9]:
        scene = Scene(*group(1, "G14 G15 G16 H16"))
        before = [model.hex for model in scene.state.models]
        scene.play([option.step])
        after = [model.hex for model in scene.state.models]
        assert place in after and len(set(after)) == 4
        assert max(map(Hex.distance, before, after)) <= 6
        assert max(hex.distance(Hex.named(place)) for hex in after) <= 2


def test_a_groups_step_is_offered_from_each_member_and_counts_once():
    scene = Scene(*group(1, "G14 G15 H15"), one(4, "A17"))
    assert scene.places(1).keys() == scene.places(3).keys()
    given = [shoot(1), shoot(2)]
    assert not scene.options(3, "shoot", given)
    assert scene.options(4, "shoot", given)


def test_a_group_still_acts_when_the_member_who_took_the_order_has_fallen():
    scene = Scene(*group(1, "G12 G13"), one(101, "G8"))
    scene.play([shoot(1)], *TOTAL, *TOTAL, aliens=[shoot(101)], first=ALIENS_FIRST)
    assert scene.conditions(1, 2, 101) == ["removed", "able", "removed"]


def test_moving_from_a_disabled_member_removes_it_and_awards_no_free_move():
    scene = Scene(*group(1, "G14* G13 H13"), one(101, "A1"))
    away = scene.places(2)["G8"]
    assert "abandons H1" in away.note
    assert "free Move" not in scene.play([away.step])
    assert (scene[1].condition, scene[101].hex) == ("removed", "A1")


def test_a_group_that_keeps_coherency_keeps_its_disabled_member():
    scene = Scene(*group(1, "G14* G13"))
    assert "abandons" in scene.places(2)["G11"].note
    scene.play([scene.places(2)["G12"].step])
    assert (scene[1].condition, scene[2].hex) == ("disabled", "G12")


def test_a_move_ordered_before_a_member_fell_goes_to_its_side_instead():
    scene = Scene(*group(1, "G11 G13"), one(101, "G6"))
    told = scene.play([move(2, "C15")], *PARTIAL, aliens=[shoot(101)], first=ALIENS_FIRST)
    assert "will not leave H1" in told
    assert (scene[1].condition, scene[2].hex.distance(scene[1].hex)) == ("disabled", 1)


def test_a_move_that_abandons_one_member_does_not_abandon_another_who_fell_since():
    scene = Scene(*group(1, "G14* G11 G13"), one(101, "G6"))
    away = scene.places(3)["A13"]
    assert "abandons H1," in away.note
    told = scene.play([away.step], *PARTIAL, *FAIL, aliens=[shoot(101)], first=ALIENS_FIRST)
    assert "will not leave H2." in told
    assert scene.conditions(1, 2) == ["disabled", "disabled"]


def test_a_move_abandons_all_whom_it_named():
    scene = Scene(*group(1, "G14* H14* G13"))
    scene.play([scene.places(3)["G8"].step])
    assert scene.conditions(1, 2) == ["removed", "removed"]


def test_under_the_earlier_rule_a_group_may_move_away_from_its_disabled():
    scene = Scene(*group(1, "G14* G13 H13"), system=EARLIER)
    scene.play([scene.places(2)["G8"].step])
    assert scene[1].condition == "disabled"
    assert "G8" in (scene[2].hex, scene[3].hex)


def straggler():
    scene = Scene(*group(1, "G16* G8 H8"), one(101, "C14"), system=EARLIER, J17=",")
    scene.play([recover(1)], *TOTAL)
    return scene


def test_a_revived_straggler_may_only_take_cover_or_make_for_its_group():
    scene = straggler()
    assert {option.step.do for option in scene.options(1)} == {"move", "advance", "free"}
    assert {"J17", "G12"} <= scene.places(1).keys()
    assert {"G17", "K17"}.isdisjoint(scene.places(1))
    assert scene.options(2, "shoot")


def test_a_straggler_defends_itself_in_base_contact():
    scene = straggler()
    scene[101].hex = Hex.named("G15")
    scene.play([option.step for option in scene.options(1, "charge")], *TOTAL)
    assert scene[101].condition == "removed"


def test_a_straggler_back_in_coherency_is_a_member_again():
    scene = straggler()
    scene.play([move(1, "G11")])
    assert not scene.options(1, "shoot")
    scene.play([move(1, "G10")])
    assert scene.options(1, "shoot")
    assert not scene.options(1, "shoot", given=[shoot(2), shoot(3)])


def test_the_last_of_a_group_is_restricted_only_under_the_earlier_rule():
    for rule, fate in (({"system": EARLIER}, "able"), ({}, "removed")):
        scene = Scene(*group(1, "G12 G13"), one(101, "G8"), **rule)
        faces = TOTAL * (1 + (fate == "removed"))
        scene.play([shoot(2)], *faces, aliens=[Step(101, "shoot")], first=ALIENS_FIRST)
        assert scene[101].condition == fate


def test_a_unit_that_never_had_a_group_is_never_restricted():
    assert Scene(one(1, "G12"), one(101, "G8"), system=EARLIER).options(1, "charge")


def test_the_enemy_is_not_told_who_is_a_straggler():
    assert not any(model.astray for model in straggler().view(ALIENS).board.models)


def test_a_unit_advances_to_where_its_option_said():
    scene = Scene(*group(1, "G17 F17 H17 E17"))
    [offered] = scene.options(1, "advance")
    scene.play([offered.step])
    places = [token.hex for token in scene.system.picture(scene.view(), []).tokens if token.own]
    assert offered.step.place in places
