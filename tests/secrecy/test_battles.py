"""Non-interference in the Battles phase. Each system's own tests vary what its fog hides.

A side may learn that the other's orders are in, since the round is then played.
"""

from dataclasses import replace

import pytest

from app.engine.seats import ALIEN
from app.engine.state.board import REACTIONS
from app.tactical.battle import give, send, take_stance
from app.tactical.brief import ALIENS, HUMANS
from app.tactical.systems import SYSTEMS
from app.web.battles import campaign
from tests.kit import ALPHA, FAR, NEIGHBOUR, US
from tests.secrecy.stories import Story, do
from tests.secrecy.worlds import Leak, require_same


def attack(tactics):
    def landing(game):
        game.world.board.tactics = tactics
        game.sight("E3")

    story = Story(advances=1).with_change(landing)
    return story.with_orders(1, REACTIONS, US, do("deploy", contact=1, squads=[ALPHA]))


def played_out(tactics):
    story, key = attack(tactics), (1, REACTIONS, US)
    return Story(1, {key: [*story.orders[key], do("play_out", contact=1)]}, changes=story.changes)


def scheming(side):
    def change(battle):
        system, view = battle.system, battle.view(side)
        own = [token.id for token in system.picture(view, []).tokens if token.own]
        give(battle, side, [system.options(view, [], own[0])[0].step.key])
        take_stance(battle, side, own, "rush")
        battle.seed = "other dice"

    return change


@pytest.mark.parametrize("tactics", SYSTEMS)
def test_a_country_cannot_tell_the_aliens_orders_or_the_dice_to_come(stage, tactics):
    plain = stage.play(played_out(tactics), US)
    assert any("Round 1 of 6" in answer for answer in plain.answers.values())
    require_same(plain, stage.play(played_out(tactics).with_battle(scheming(ALIENS)), US))


def test_nor_can_the_alien_tell_the_countrys(stage):
    story = played_out("cortex")
    require_same(stage.play(story, ALIEN), stage.play(story.with_battle(scheming(HUMANS)), ALIEN))


def test_a_rival_cannot_tell_that_there_is_a_battle(stage):
    require_same(*(stage.play(story("cortex"), NEIGHBOUR) for story in (attack, played_out)))


def test_nor_anything_of_how_it_went(stage):
    """Corvane is nobody's neighbour, so Aldmark's week does not touch its morale."""
    story = replace(played_out("cortex"), advances=2)
    fought = story.with_battle(scheming(HUMANS)).with_battle(lambda b: send(b, HUMANS, [ALIENS]))
    require_same(stage.play(story, FAR), stage.play(fought, FAR))


def test_a_leak_of_the_enemys_orders_is_caught(stage, monkeypatch):
    honest = campaign.battle_context

    def telling(battle, side, title, *rest):
        return honest(battle, side, f"{title} {len(battle.orders[ALIENS].steps)}", *rest)

    monkeypatch.setattr(campaign, "battle_context", telling)
    story = played_out("cortex")
    with pytest.raises(Leak, match=r"GET \S+/battle"):
        require_same(stage.play(story, US), stage.play(story.with_battle(scheming(ALIENS)), US))
