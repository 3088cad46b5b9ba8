import pytest

from app.common.hexes import Hex
from app.tactical.systems.rogue_planet.rehearsal import _play, best_of
from tests.tactical.rogue_planet.scene import LATER, Scene, group, house, move, one, shoot


def last_round(*models, captive=False, system=LATER):
    scene = Scene(*models, system=system)
    scene.state.round, scene.state.captive = system.rules.rounds, captive
    return scene


@pytest.mark.parametrize("order", [1, -1])
def test_the_plan_that_takes_the_objective_beats_one_that_stays_off_it(order):
    scene = last_round(*group(1, "G14 H14 G15"), one(101, "G5", armour=6))
    taking, staying = [move(1, "G10")], [shoot(1)]
    assert best_of(scene.view(), [taking, staying][::order]) == taking


def test_the_expert_leaves_the_objective_for_an_alien_that_will_stay_down():
    """Autoplay tries no Recover that is less likely than not, and 8 or more on 2d6 is 42%."""
    models = one(1, "G9"), one(101, "G14", down=True), one(102, "G1", armour=6)
    scene = last_round(*models, captive=True, system=house(check={"partial": 8}))
    places = [Hex.named(step.place) for step in scene.system.expert(scene.view()) if step.place]
    assert places[-1].distance(scene[101].hex) <= 2


def test_a_rehearsal_leaves_the_view_as_it_was():
    scene = last_round(*group(1, "G11 H11"), *group(101, "G7 H7"))
    view = scene.view()
    scene.system.expert(view)
    assert view.board.models == scene.view().board.models


@pytest.mark.parametrize("people", [False, True])
def test_outnumbering_an_alien_holds_a_craft_but_does_not_save_the_people(people):
    scene = last_round(*group(1, "G14 H14 G15"), one(101, "G7", armour=6))
    scene.state.people = people
    assert _play(scene.view(), [move(1, "G10")], [], 0) == (3 - 1) / 3 + (0 if people else 0.5)
