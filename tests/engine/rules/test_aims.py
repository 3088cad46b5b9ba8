"""Alpha squad by air has raw power 10 and FM 3. A raider carries 4 salvage."""

import pytest

from app.engine.procedures.fight_report import Fought
from tests.kit import ALPHA, DROPSHIP, JET
from tests.kit.enemy import fight, war


@pytest.mark.parametrize(
    ("aim", "topics", "force"),
    [(None, [], 30), ("people", [], 20), ("captive", [], 10), ("captive", ["stun_rods"], 20)],
)
def test_an_aim_costs_fm(aim, topics, force):
    game = war()
    game.know(*topics)
    fight(game, aim=aim)
    assert game.told(Fought)[0].fight.ours == force


@pytest.mark.parametrize(("total", "captives"), [(61, ["pale"]), (60, [])])
def test_only_a_win_brings_a_captive(total, captives):
    game = war()
    fight(game, total=total, aim="captive")
    assert game.us.captives == captives
    assert bool(game.us.lead("alien_speech")) == bool(captives)


def test_a_whole_craft_gives_more_salvage_and_opens_leads():
    game = war()
    fight(game, aim="craft")
    assert (game.us.salvage, bool(game.us.lead("gravity_drive"))) == (6, True)


def test_saving_the_people_cheers_them_or_at_worst_halves_the_harm():
    won, lost = war(), war()
    won.us.morale = 50
    fight(won, "E5", aim="people")
    fight(lost, "E5", total=35, aim="people")
    assert (won.us.morale, lost.us.population) == (50 + 3 + 1, 100 - 0.5 * 3 / 2)


def test_an_aim_lapses_at_no_price_if_the_craft_comes_down_as_a_wreck():
    game = war(dice={"air": 5})
    game.sight("E4", arrives=3)
    game.advance()
    game.order("intercept", aircraft=JET, contact=1)
    game.order("deploy", contact=1, squads=[ALPHA], transports={ALPHA: DROPSHIP}, aim="craft")
    game.load(total=35)
    game.end_week()
    assert game.told(Fought)[0].fight.ours == 30
    assert "does not suit" in game.refusal("deploy", contact=1, squads=[2], aim="craft")


@pytest.mark.parametrize(("raw", "taken"), [(1, ["pale"]), (3, [])])
def test_doctrine_takes_its_aim_only_with_force_to_spare(raw, taken):
    game = war(one_deadline=True)
    game.give("radar")
    game.give("tank", squad=ALPHA)
    game.order("doctrine", home_risk=100, aim="captive")
    game.place("E4", raw=raw)
    game.load(total=85)
    game.advance()
    assert (len(game.told(Fought)), game.us.captives) == (1, taken)
