import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.seats import EVERYONE
from app.engine.state.affairs import Leverage
from tests.kit import ALPHA, BRAVO, DROPSHIP, FAR, JET, NEIGHBOUR, US, Game
from tests.kit.rules import changed

CARRIER = 4


def attack(*squads, **fields):
    transports = dict.fromkeys(squads, CARRIER)
    return {"kind": "attack_mothership", "squads": squads, "transports": transports, **fields}


def equipped(**fields):
    game = Game(**{"hot_since": 1} | fields)
    for seat in (US, FAR):
        game.know("assault_craft", seat=seat)
        game.nation(seat).knows_mothership = True
        game.give("hangar", seat)
        game.give("assault_craft", seat)
    return game


@pytest.fixture
def game():
    return equipped()


def strike(game, total, order=None):
    game.order(order or attack(ALPHA))
    game.load(total=total)
    game.end_week()
    return game.told(Fought)[-1].fight


def test_alien_command_finds_the_mothership_for_that_country_alone():
    game = Game(week=37, hot_since=1)
    assert "no such target" in game.refusal(attack(ALPHA))
    game.us.science_bank = 200
    game.order("research", topic="alien_command", base=1)
    game.end_week()
    assert "That is their mothership" in game.reports("discovery")
    assert (game.us.knows_mothership, game.nation(FAR).knows_mothership) == (True, False)


def test_it_is_attacked_only_in_a_hot_war_by_assault_craft_with_no_air_support(game):
    assert "must be public" in equipped(hot_since=None).refusal(attack(ALPHA))
    assert "reach orbit" in game.refusal(attack(ALPHA, transports={ALPHA: DROPSHIP}))
    assert "reach orbit" in game.refusal(attack(ALPHA, transports={}))
    assert "support in orbit" in game.refusal(attack(ALPHA, support=JET))


def test_an_assault_craft_carries_four_squads_whose_tanks_cannot_board(game):
    squads = [ALPHA, BRAVO, *(game.give("infantry") for _ in range(3))]
    for squad in squads:
        game.give("tank", squad=squad)
    assert "no room left" in game.refusal(attack(*squads))
    assert strike(game, 65, attack(*squads[:4])).ours == 4 * 10 * 3


def test_an_assault_craft_has_any_range(game):
    game.give_base("T8", "radar")
    line = game.order(
        "deploy", contact=game.sight("T8"), squads=[ALPHA], transports={ALPHA: CARRIER}
    )
    assert "at T8 in Corvane" in line.words


@pytest.mark.parametrize("week", [1, 2])
def test_its_force_is_300_for_each_country_fallen_or_not_by_day_or_night(week):
    game = equipped(week=week)
    game.world.board.country(NEIGHBOUR).fallen = True
    assert strike(game, 65).theirs == 900


def test_a_ruleset_that_does_not_count_the_fallen_has_only_the_living():
    game = equipped(rules=changed({"mothership.counts_fallen": False}))
    game.world.board.country(NEIGHBOUR).fallen = True
    assert strike(game, 65).theirs == game.desk().catalogue.mothership.force == 600


def test_its_force_can_have_a_part_that_does_not_grow_with_the_world():
    game = equipped(rules=changed({"mothership.force": 500}))
    assert strike(game, 65).theirs == game.desk().catalogue.mothership.force == 500 + 3 * 300


@pytest.mark.parametrize(("theirs", "fights"), [(49, True), (50, False)])
def test_an_attack_turns_back_unharmed_only_if_no_roll_could_win(theirs, fights):
    # Force 30 against 50 is -40, so the best roll makes 60: one short of a win.
    ship = {"force": theirs - 3, "force_per_country": 1, "turns_back": True}
    game = equipped(rules=changed({"mothership": ship}))
    game.order(attack(ALPHA))
    game.load(ground=1)
    game.end_week()
    assert ("turned back" in game.reports("engagement")) != fights
    assert len(game.us.squads) == (1 if fights else 2)
    assert not any(squad.operation for squad in game.us.squads)


def test_leverage_applies_in_orbit(game):
    game.us.leverages = [Leverage(condition="airdrop", label="Dropped by air", endurance=4)]
    assert strike(game, 65, attack(ALPHA, leverage={"airdrop": 4})).ours == 10 * (3 + 4)


def test_a_rallying_victory_counts_its_raw_power_as_twenty(game):
    game.us.morale = 10
    strike(game, 101)
    assert game.us.morale == 10 + 20 * 2


@pytest.mark.parametrize(("total", "wins"), [(60, 0), (61, 1)])
def test_countries_attack_together_for_at_most_one_win_a_week(game, total, wins):
    game.order(attack(ALPHA, BRAVO), FAR)
    assert strike(game, total).ours == 30 + 60
    assert game.world.board.mothership_wins == wins
    assert "We fought beside Corvane" in game.reports("engagement")
    assert ("1 of the 3 blows" in game.reports("war", EVERYONE)) == bool(wins)


def test_the_third_win_ends_the_war_for_humanity(game):
    strike(game, 61)
    strike(game, 61)
    assert game.world.board.winner is None
    strike(game, 61)
    assert (game.world.board.winner, game.world.board.phase) == ("humans", "over")
    assert "Humanity has won" in game.reports("ending", EVERYONE)
