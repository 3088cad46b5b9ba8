"""Disabled units, Recover and the free Moves."""

import pytest

from app.tactical.brief import HUMANS
from app.tactical.system import Step
from tests.tactical.rogue_planet.scene import (
    ALIENS_FIRST,
    FAIL,
    PARTIAL,
    TOTAL,
    Scene,
    group,
    one,
    recover,
    shoot,
)  # fmt: skip

RING = ["G11", "H11", "H12", "G13", "F12", "F11"]  # about G12


def test_a_disabled_unit_may_only_recover():
    scene = Scene(one(1, "G12", down=True), one(101, "G8"))
    assert [option.step for option in scene.options(1)] == [recover(1)]


def test_a_unit_disabled_before_it_acts_loses_its_action():
    scene = Scene(one(1, "G12"), one(101, "G8"))
    assert "action is lost" in scene.play(
        [shoot(1)], *PARTIAL, aliens=[shoot(101)], first=ALIENS_FIRST
    )


@pytest.mark.parametrize(
    ("friends", "enemies", "medic", "of_36"),
    [
        (0, 0, False, 21),
        (1, 0, False, 26),
        (2, 0, False, 30),
        (5, 0, False, 33),
        (0, 1, False, 15),
        (0, 5, False, 6),
        (2, 1, False, 26),
        (4, 2, False, 26),  # friends count for no more than 3
        (0, 0, True, 33),
        (2, 0, True, 33),
        (0, 4, True, 21),  # nor do enemies
    ],
)
def test_friends_enemies_and_the_medic_trait_modify_a_recover(friends, enemies, medic, of_36):
    ids = [*range(2, 2 + friends), *range(101, 101 + enemies)]
    scene = Scene(one(1, "G12", down=True, role="medic" * medic), *map(one, ids, RING))
    assert scene.options(1)[0].chance == pytest.approx(of_36 / 36)


@pytest.mark.parametrize(
    ("hex", "down", "of_36"), [("G11", False, 33), ("G10", False, 21), ("G11", True, 21)]
)
def test_a_medic_helps_another_only_when_able_and_in_base_contact(hex, down, of_36):
    scene = Scene(one(1, "G12", down=True), one(2, hex, down=down, role="medic"))
    assert scene.options(1)[0].chance == pytest.approx(of_36 / 36)


def test_three_able_members_placed_in_base_contact_give_plus_three():
    scene = Scene(*group(1, "G12* G10 H10 F10"))
    (help_up,) = scene.options(2, "aid")
    assert scene.options(1, given=[help_up.step])[0].chance == pytest.approx(33 / 36)
    assert "(friends +3)" in scene.play([help_up.step, recover(1)], 2, 2)
    assert scene[1].condition == "able"


@pytest.mark.parametrize(
    ("faces", "fate", "moves"), [(TOTAL, "able", 0), (PARTIAL, "able", 1), (FAIL, "removed", 2)]
)
def test_a_recover_stands_or_removes_the_model_and_awards_free_moves(faces, fate, moves):
    scene = Scene(one(1, "A17", down=True), one(2, "M17", sight=20), one(101, "M1"))
    scene.play([recover(1)], *faces, aliens=[Step(101, "free", how="close")])
    assert scene[1].condition == fate
    assert scene.told("aliens").count("takes a free Move") == moves
    assert (scene[101].hex == "M1") == (moves == 0)


def test_a_free_move_is_a_standard_one_and_goes_first_to_a_unit_that_declared_for_it():
    scene = Scene(one(1, "A17", down=True), one(101, "A1"), one(102, "G1"))
    scene.play([recover(1)], *PARTIAL, aliens=[Step(102, "free", how="objective")])
    assert (scene[101].hex, scene[102].hex) == ("A1", "G7")


@pytest.mark.parametrize(
    ("hex", "down", "gap"), [("G8", False, 2), ("G7", False, 2), ("G8", True, 1)]
)
def test_a_free_move_stops_short_of_an_unseen_enemy_who_is_able(hex, down, gap):
    scene = Scene(one(1, "A17", down=True), one(2, hex, down=down), one(101, "G1", sight=2))
    scene.play([recover(1)], *PARTIAL, aliens=[Step(101, "free", how="objective")])
    assert scene[101].hex.distance(scene[2].hex) == gap


def test_a_unit_told_to_stay_put_declines_a_free_move():
    scene = Scene(one(1, "A17", down=True), one(101, "G1"))
    scene.play([recover(1)], *FAIL, aliens=[Step(101, "free", how="stay")])
    assert scene[101].hex == "G1"


def test_a_stance_declares_what_to_do_with_a_free_move():
    scene = Scene(one(1, "G17"))
    steps = scene.system.autoplay(scene.view(HUMANS), [], {1: "hold"})
    assert Step(1, "free", how="stay") in steps


def test_a_recovered_unit_acts_as_normal_in_the_same_turn():
    scene = Scene(one(1, "G12", down=True), one(101, "G8"))
    assert scene.options(1, "shoot", given=[recover(1)])
    scene.play([recover(1), shoot(1)], *TOTAL, *TOTAL)
    assert scene.conditions(1, 101) == ["able", "removed"]


def test_autoplay_tries_to_recover_the_fallen_unless_they_keep_down():
    scene = Scene(*group(1, "G9* G7 H7 F7"))
    assert recover(1) in scene.system.autoplay(scene.view(), [], {})
    assert recover(1) not in scene.system.autoplay(scene.view(), [], {1: "hide"})
