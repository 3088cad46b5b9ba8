import pytest

from app.tactical.aims import final_score
from app.tactical.battle import begin
from app.tactical.dice import Dice
from app.tactical.system import legal
from app.tactical.systems import SYSTEMS
from app.tactical.trials import even_battle
from tests.tactical.kit import system_named

DOWN = {"rogue-planet": ("condition", "disabled"), "savage-worlds": ("health", "unconscious")}


def scored(aim, trooper_at, alien_at, condition):
    """One trooper and one alien are so many rows north of the objective's middle."""
    battle = begin(system_named("rogue-planet"), even_battle(0, aim), "seed")
    state = battle.truth()
    trooper, alien = state.models[0], state.models[-1]
    trooper.hex = state.objective.step("north", trooper_at)
    alien.hex, alien.condition = state.objective.step("north", alien_at), condition
    return final_score(battle.system, battle.brief, state, 6).objective


@pytest.mark.parametrize(
    ("alien_at", "condition", "taken"),
    [(2, "disabled", True), (3, "disabled", False), (1, "removed", False), (1, "able", False)],
)
def test_a_captive_is_down_alive_and_within_two_hexes(alien_at, condition, taken):
    assert scored("captive", 0, alien_at, condition) == taken


@pytest.mark.parametrize(
    ("trooper_at", "alien_at", "safe"), [(0, 5, True), (0, 4, False), (3, 5, False)]
)
def test_the_people_need_a_trooper_with_them_and_no_alien_near(trooper_at, alien_at, safe):
    assert scored("people", trooper_at, alien_at, "able") == safe  # the shelter's radius is 2


def fell_an_alien(state, key):
    """Leaves one trooper, and one alien that is down a move away from it and from the objective."""
    figures = state.models if key == "rogue-planet" else state.figures
    trooper = figures[0]
    alien, spare = [each for each in figures if each.side == "aliens"][:2]
    figures[:] = [trooper, alien, spare]
    state.rows = tuple("." * len(row) for row in state.rows)
    if key == "cortex":
        trooper.zone, alien.zone, alien.wounded = state.objective, state.objective.step("south"), 14
        spare.zone, spare.tus = state.objective.step("north", 2), 0
    else:
        trooper.hex, alien.hex = state.objective, state.objective.step("south", 5)
        setattr(alien, *DOWN[key])


@pytest.mark.parametrize(
    ("key", "plan"),  # Rogue Planet's expert foresees the alien's Recover: see its test_rehearsal
    [*((key, "autoplay") for key in SYSTEMS), ("cortex", "expert"), ("savage-worlds", "expert")],
)
def test_in_the_last_round_a_trooper_leaves_the_objective_for_a_captive(key, plan):
    battle = begin(system_named(key), even_battle(0, "captive"), "seed")
    system, state = battle.system, battle.truth()
    fell_an_alien(state, key)
    state.round = system.rules.rounds
    view = system.see(state, "humans")
    steps = system.expert(view) if plan == "expert" else system.autoplay(view, [], {})
    moves = [option.step for option in legal(system, view, steps) if option.moves]
    system.resolve(state, {"humans": moves[:1], "aliens": []}, Dice("seed"))
    assert final_score(system, battle.brief, state, 6).objective


@pytest.mark.parametrize(
    ("aim", "wounded", "met"), [("captive", 14, True), ("captive", 0, False), ("people", 0, True)]
)
def test_aliens_that_have_all_panicked_can_stop_nobody(aim, wounded, met):
    battle = begin(system_named("cortex"), even_battle(0, aim), "seed")
    state = battle.truth()
    aliens = [each for each in state.figures if each.side == "aliens"]
    for alien in aliens:
        alien.shaken, alien.zone = 16, state.objective
    aliens[0].wounded = wounded
    assert final_score(battle.system, battle.brief, state, 3).objective == met


def test_a_group_abandons_none_of_its_own_for_a_captive():
    battle = begin(system_named("rogue-planet"), even_battle(0, "captive"), "seed")
    system, state = battle.system, battle.truth()
    first = next(model for model in state.models if model.group)
    group, alien = [m for m in state.models if m.group == first.group], state.models[-1]
    state.models, state.round = [*group, alien], system.rules.rounds
    state.rows = tuple("." * len(row) for row in state.rows)
    alien.hex, alien.condition = first.hex.step("north", 7), "disabled"
    first.condition = "disabled"
    steps = system.autoplay(system.see(state, "humans"), [], dict.fromkeys([first.id], "hide"))
    assert not any(step.how.startswith("leave") for step in steps)
