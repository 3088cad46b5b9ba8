"""What the frame relies on, held for every system."""

from importlib.util import find_spec
from random import Random

import pytest

from app.tactical.battle import Battle, begin, finished, send, take_stance, unordered
from app.tactical.brief import ALIENS, HUMANS, MOST_FIGURES, SIDES
from app.tactical.dice import Dice
from app.tactical.ranking import fight, margin
from app.tactical.system import STANCES, legal
from app.tactical.systems import SYSTEMS
from tests.tactical.kit import BRIEFS, brief, own, random_orders, system_named

FILES = "state rules setup view options resolve picture autoplay expert"

every_brief = pytest.mark.parametrize("brief", BRIEFS.values(), ids=BRIEFS)


@pytest.fixture(params=SYSTEMS)
def system(request):
    return system_named(request.param)


def test_it_has_the_files_that_every_system_has(system):
    package = type(system).__module__
    assert [name for name in FILES.split() if not find_spec(f"{package}.{name}")] == []


@every_brief
def test_autoplay_and_the_expert_give_only_legal_steps(system, brief):
    battle, whim = begin(system, brief, "seed"), Random(1)
    while not battle.over:
        for side in SIDES:
            view = battle.view(side)
            stances = {figure: whim.choice(list(STANCES)) for figure in own(system, view)}
            plans = [system.autoplay(view, [], {}), system.autoplay(view, [], stances)]
            for steps in plans + [system.expert(view) for _ in range(side == HUMANS)]:
                assert [option.step for option in legal(system, view, steps)] == steps
        send(battle, HUMANS, bots=[ALIENS])


@every_brief
def test_random_legal_orders_play_to_an_end_through_storage(system, brief):
    battle, whim = begin(system, brief, "seed"), Random(2)
    while not battle.over:
        for side in SIDES:
            random_orders(battle, side, whim)
            view, given = battle.view(side), battle.orders[side].steps
            steps = given + unordered(system, view, battle.orders[side])
            assert [option.step for option in legal(system, view, steps)] == steps
            picture = system.picture(view, given)
            assert {token.hex for token in picture.tokens} <= {tile.hex for tile in picture.tiles}
            send(battle, side, bots=[])
        battle = Battle.model_validate_json(battle.model_dump_json())
    score = battle.score()
    assert 1 <= len(battle.account) <= 6
    assert min(score.humans_lost, score.aliens_lost) >= 0
    assert max(score.humans_lost, score.aliens_lost) <= 1
    assert [each.name for each in battle.troopers()] == [each.name for each in brief.troopers]


@every_brief
def test_a_battle_left_to_autoplay_is_one_more_of_the_comparisons(system, brief):
    """This is why fresh troopers on autoplay have exactly the campaign's odds."""
    left_alone = finished(begin(system, brief, "seed"))
    assert margin(left_alone.score()) == fight(system, brief, "seed", "played")


def test_looking_and_planning_change_nothing(system):
    troops = BRIEFS["city"].model_copy(deep=True)
    state, twin = (system.set_up(troops, Dice("seed")) for _ in range(2))
    for number in range(3):
        views = {side: system.see(state, side) for side in SIDES}
        orders = {side: system.autoplay(view, [], {}) for side, view in views.items()}
        system.expert(views[HUMANS])
        for side, view in views.items():
            legal(system, view, orders[side])
            system.picture(view, orders[side])
        assert state == twin
        for each in (state, twin):
            system.resolve(each, orders, Dice("seed", number))
    assert troops == BRIEFS["city"]


def test_a_side_is_offered_nothing_for_the_enemys_figures_or_for_none(system):
    battle = begin(system, brief(), "seed")
    for side, enemy in (SIDES, SIDES[::-1]):
        for figure in [*own(system, battle.view(enemy)), 0, 999]:
            assert system.options(battle.view(side), [], figure) == []


def test_no_line_names_an_alien_that_the_humans_never_saw(system):
    battle = begin(system, brief(terrain="city", night=True, species="Pale"), "seed")
    names = {t.name for t in system.picture(battle.view(ALIENS), []).tokens if t.own}
    for side in SIDES:
        take_stance(battle, side, own(system, battle.view(side)), "hide")
        send(battle, side, bots=[])
    unseen = names - {token.name for token in system.picture(battle.view(HUMANS), []).tokens}
    assert unseen
    assert not [name for name in unseen if name in " ".join(battle.told(HUMANS)[0])]


def test_the_largest_battle_can_be_fought(system):
    largest = brief(MOST_FIGURES, MOST_FIGURES, terrain="city", people=6, tanks=8, air_support=True)
    battle = begin(system, largest, "seed")
    for side in SIDES:
        tokens = system.picture(battle.view(side), []).tokens
        assert sum(token.own and token.shape != "machine" for token in tokens) == MOST_FIGURES
    score = finished(battle).score()
    assert score.aliens_lost + score.humans_lost > 0


def test_each_trooper_who_falls_makes_the_headlines(system):
    battle = finished(begin(system, brief(5, 10, alien_tier=4), "seed"))
    news = " ".join(line.headline for lines in battle.account for line in lines)
    up = [t.name for t in system.picture(battle.view(HUMANS), []).tokens if t.state != "down"]
    lost = [each.name for each in battle.brief.troopers if each.name not in up]
    assert lost
    assert [name for name in lost if name not in news] == []
