"""With three countries, an evolution costs three times its listed AP."""

import pytest

from app.engine.formulas.force import estimate
from app.engine.procedures.fight_report import Fought
from app.engine.ruleset.overlays import standard_of
from app.engine.rulings.aliens import GrantEvolution
from app.engine.seats import ALIEN
from app.engine.state.affairs import Leverage
from tests.kit import ALPHA, Game
from tests.kit.enemy import fight, war


def catalogue(game):
    return game.desk(ALIEN).catalogue


def test_a_craft_must_be_evolved_and_is_there_the_week_after():
    game = war(week=5)
    game.hive.evolved, game.hive.grew_week = [], 5
    assert "no such mission" in game.refusal(
        "launch", craft="harvester", species="pale", mission="harvest", target="E3"
    )
    assert game.order("evolve", evolution="harvesters").cost == 3
    assert "only one way in a week" in game.refusal("evolve", evolution="relays")
    game.advance()
    assert "harvester" not in catalogue(game).craft
    game.advance()
    assert "harvest" in catalogue(game).missions


@pytest.mark.parametrize(
    ("evolution", "lacks"),
    [("harvesters", "week 5"), ("silence", "Harvesters"), ("household_guard", "open war")],
)
def test_an_evolution_says_what_it_waits_for(evolution, lacks):
    assert war().refusal("evolve", evolution=evolution) == f"That waits for {lacks}."


@pytest.mark.parametrize(("taken", "closed"), [("silence", "cruelty"), ("cruelty", "silence")])
def test_an_exclusion_works_both_ways(taken, closed):
    assert "cannot grow that way" in war("harvesters", taken).refusal("evolve", evolution=closed)


def test_a_hive_that_never_picks_comes_to_have_every_craft_and_species():
    game = war()
    game.play_to(36)
    rules = game.world.rules
    assert catalogue(game).craft.keys() == rules.craft.keys()
    assert catalogue(game).species.keys() == rules.species.keys()


def test_an_adaptation_is_unknown_to_the_hive_until_it_meets_the_weapon():
    game = war()
    game.know("laser_weaponry")
    game.give("laser_rifles", squad=ALPHA)
    assert "mirror_hide" not in catalogue(game).buds
    fight(game)
    assert catalogue(game).buds["mirror_hide"].waits_for == []


@pytest.mark.parametrize(("armed", "theirs"), [(False, 7 * 9), (True, 7 * 11)])
def test_it_counts_only_against_that_weapon_and_is_learnt_by_meeting_it(armed, theirs):
    game = war("mirror_hide")
    game.know("laser_weaponry")
    game.give("laser_rifles", squad=ALPHA if armed else None)
    fight(game)
    assert game.told(Fought)[0].fight.theirs == theirs
    assert ("set fire to a hedge" in game.reports()) == armed
    game.end_week()  # so that it is day again
    game.sight("E4")
    assert estimate(game.desk(), game.us.contacts[0])[1] == theirs


@pytest.mark.parametrize(("uses", "fm"), [(0, 9), (1, 16)])
def test_an_adaptation_to_a_leverage_counts_only_when_that_is_spent(uses, fm):
    game = war("street_sense")
    game.us.leverages = [Leverage("terrain:city", "In city hexes", 9)]
    fight(game, "E5", leverage={"terrain:city": uses})
    assert game.told(Fought)[0].fight.theirs == 7 * fm


@pytest.mark.parametrize(("evolved", "seen"), [((), 1), (("silence",), 0)])
def test_silence_hides_a_craft_from_a_roll_that_would_just_have_found_it(evolved, seen):
    """25, and 15 for one station's rating."""
    game = war(*evolved, dice={"detect": 40})
    game.place("E4")
    game.advance()
    assert len(game.us.contacts) == seen


def test_cruelty_adds_a_fifth_to_the_harm():
    game = war("cruelty")
    game.place("E3")
    game.end_week()
    assert game.us.population == 100 - 0.5 * 5 * 1.2


def test_deep_vats_feed_the_hive():
    plain, fed = war(), war("deep_vats")
    for game in (plain, fed):
        game.end_week()
    assert fed.hive.ap - plain.hive.ap == 3 * 0.5


def test_the_gm_can_grant_one_before_its_time():
    game = war()
    game.amend(GrantEvolution(evolution="oracles", reason="A twist"))
    assert "oracle" in catalogue(game).species


def test_what_could_not_arrive_before_the_fleet_is_not_listed():
    assert "oracles" not in catalogue(Game(rules=standard_of("season"))).buds
