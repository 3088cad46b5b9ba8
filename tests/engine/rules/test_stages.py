"""Against three countries the mothership has 900, of which its stages have 0.9, 1 and 0.6."""

import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.seats import ALIEN, EVERYONE
from tests.kit import ALPHA, BRAVO, FAR, NEIGHBOUR, US, Game
from tests.kit.enemy import war
from tests.kit.rules import changed


def ready(*evolved, won=0):
    game = war(*evolved, hot_since=1, mothership_wins=won)
    game.know("assault_craft")
    game.us.knows_mothership = True
    game.give("hangar")
    game.carrier = game.give("assault_craft")
    return game


def aboard(game, *squads):
    return {"squads": squads, "transports": dict.fromkeys(squads, game.carrier)}


def attack(game, total=85):
    game.order("attack_mothership", **aboard(game, ALPHA, BRAVO))
    game.load(total=total)
    game.end_week()
    return game.told(Fought)[-1].fight


def shown(game):
    return game.desk().catalogue.mothership.force


@pytest.mark.parametrize(("won", "ours", "theirs"), [(0, 100, 810), (1, 80, 900), (2, 60, 540)])
def test_each_stage_has_its_own_force_and_rewards_its_own_preparation(won, ours, theirs):
    """Two squads have FM 3. Two interceptors count at the hull, and a captive in the vaults."""
    game = ready(won=won)
    game.us.captives = ["pale"]
    assert shown(game) == theirs
    fight = attack(game)
    assert (fight.ours, fight.theirs) == (ours, theirs)


def test_the_last_stage_takes_three_squads_however_they_are_ordered():
    game = ready(won=2)
    third, fourth = game.give("infantry"), game.give("infantry")
    game.order("attack_mothership", **aboard(game, ALPHA, BRAVO, third))
    assert "only 3 squads" in game.refusal("attack_mothership", **aboard(game, fourth))


def test_what_the_hive_adds_counts_only_from_the_week_in_which_it_is_shown():
    game = ready("harvesters")
    game.hive.ap = 99
    game.order("evolve", evolution="bone_walls")
    assert attack(game, total=50).theirs == 810
    assert shown(game) == 891
    assert game.nation(NEIGHBOUR).ship_extra == 0  # it has not found the ship


def test_with_no_choice_the_hive_makes_each_counter_move_in_turn():
    game = ready()
    attack(game)
    assert shown(game) == 900 * 1.2
    assert "shed its wounded decks" in game.reports("war", EVERYONE)
    assert "has not been made" in game.refusal("prepare", move="seal")
    assert attack(game).theirs == 1080
    assert (game.hive.countered, shown(game)) == (["seal", "mirror"], 540)
    attack(game)
    assert (game.world.board.winner, len(game.hive.countered)) == ("humans", 2)


def test_studying_the_boarders_answers_an_overwhelming_force():
    game = ready()
    game.squad(ALPHA).psionics = game.squad(BRAVO).psionics = 145
    game.order("prepare", move="mirror")
    assert attack(game).ours == 3000
    assert shown(game) == 1500


def test_a_reprisal_falls_on_those_who_attacked():
    game = ready()
    game.order("prepare", move="reprisal")
    attack(game)
    assert (game.us.population, game.nation(NEIGHBOUR).population) == (95, 100)


def test_a_pledge_shows_every_seat_the_force_from_next_week_until_it_is_taken_back():
    game = ready()
    game.order("pledge")
    game.advance()
    assert game.desk(ALIEN).board.country(US).pledge is None
    game.advance()
    assert game.desk(ALIEN).board.country(US).pledge == 100
    assert "Aldmark pledges" in game.reports("war", EVERYONE)
    game.order("pledge", stands=False)
    game.end_week()
    assert game.desk(ALIEN).board.country(US).pledge is None


def test_nobody_can_pledge_against_a_ship_that_they_have_not_found():
    assert "no such target" in ready().refusal("pledge", seat=NEIGHBOUR)


@pytest.mark.parametrize(("week", "won", "winner"), [(59, 1, None), (60, 3, "humans")])
def test_only_in_the_last_week_do_the_winners_go_straight_on(week, won, winner):
    game = ready()
    game.world.board.week = week
    attack(game)
    assert (game.world.board.mothership_wins, game.world.board.winner) == (won, winner)
    assert [each.fight.theirs for each in game.told(Fought)] == [810, 1080, 540][:won]
    assert len({roll.key for roll in game.rolls if "ground" in roll.key}) == won


@pytest.mark.parametrize(("others", "left"), [([NEIGHBOUR], []), ([NEIGHBOUR, FAR], [2, 3])])
def test_a_pledge_lapses_if_at_least_half_go_in_without_it(others, left):
    game = ready()
    for seat in (US, *others):
        game.nation(seat).pledging, game.world.board.country(seat).pledge = True, 100
    attack(game)
    assert [seat for seat in others if game.nation(seat).pledging] == left


@pytest.mark.parametrize(("landings", "force"), [(0, 324), (3, 567), (6, 810), (9, 810)])
def test_the_ship_grows_from_starved_to_whole_as_crews_land(landings, force):
    game = Game(
        rules=changed(
            {"feeding": {"starved": 0.4, "landings": 2}, "mothership.force_per_country": 270}
        )
    )
    game.us.knows_mothership = True
    for _ in range(landings):
        game.place("T1")
    game.end_week()
    assert shown(game) == force
