import pytest

from app.tactical.aims import final_score
from app.tactical.battle import begin
from app.tactical.trials import even_battle
from tests.tactical.kit import system_named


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
