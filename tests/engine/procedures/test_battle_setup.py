"""Who commands which fight, with whom, and what anyone else is told."""

import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.state.affairs import Leverage
from app.engine.state.nation import ORBIT
from app.tactical.ranking import Result
from tests.kit import ALPHA, BRAVO, DROPSHIP, NEIGHBOUR, US, Game
from tests.kit.battles import WON, command, pitched
from tests.kit.enemy import war


@pytest.fixture
def game():
    return Game(tactics="cortex")


def ranked(game, pitch, rank):
    game.advance({(pitch.country, pitch.craft): Result(WON, rank - 1, 0, pitch.brief.troopers)})
    return game.told(Fought)[-1]


def joint(game, *asking):
    """Brevia's squad has twice the force of Aldmark's."""
    contacts = {US: game.sight("F3"), NEIGHBOUR: game.nation(NEIGHBOUR).contacts[0].id}
    game.nation(NEIGHBOUR).squads[0].kind = game.squad(ALPHA).kind
    game.nation(NEIGHBOUR).squads[0].picks = "r" * 10
    for seat, contact in contacts.items():
        game.order("deploy", seat, contact=contact, squads=[ALPHA], transports={ALPHA: DROPSHIP})
    for seat in asking:
        game.order("play_out", seat, contact=contacts[seat])
    game.advance()
    return pitched(game.world)


def test_of_those_who_ask_the_largest_force_commands(game):
    [pitch] = joint(game, US, NEIGHBOUR)
    assert (pitch.country, pitch.terms.share) == (NEIGHBOUR, 67)
    assert "Brevia asked too, with at least as large a force" in game.reports("battle")


def test_a_joint_fights_rank_weighs_as_the_commanders_share(game):
    [pitch] = joint(game, US)
    theirs = game.nation(NEIGHBOUR).clone().troopers
    game.load(ground=80)
    fought = ranked(game, pitch, 1)
    assert "Rank 1 weighed 33% against the allies' roll of 80" in fought.text()
    assert 50 < fought.fight.die < 60  # their weighted mean is 54
    assert [each.battles for each in game.nation(NEIGHBOUR).troopers] == [0] * len(theirs)


@pytest.mark.parametrize(("lead", "troopers"), [((), 24), ((BRAVO,), 5)])
def test_a_large_force_is_led_by_its_best_or_by_those_chosen(game, lead, troopers):
    more = [game.give("infantry") for _ in range(4)]
    game.squad(more[-1]).picks = "t"
    [pitch] = command(game, squads=[ALPHA, BRAVO, *more], lead=lead)
    first = pitch.brief.troopers[0].squad
    assert (len(pitch.brief.troopers), first) == (troopers, lead[0] if lead else more[-1])
    assert ranked(game, pitch, 77).fight.die == 77


def test_a_base_defence_is_played_in_its_own_rooms_even_if_nobody_saw_it_coming(game):
    game.load(detect=100)
    game.place("E3", "base_assault")
    game.order("command_defences")
    game.advance()
    game.advance()
    [pitch] = pitched(game.world)
    built = [each.kind for each in game.us.facilities if each.kind != "bunker"]
    assert (pitch.brief.site, pitch.brief.rooms) == ("defence", built)
    assert ranked(game, pitch, 90).fight.die == 90


@pytest.mark.parametrize("stage", range(3))
def test_each_stage_of_the_mothership_can_be_played(stage):
    game = war(hot_since=1, mothership_wins=stage, tactics="cortex")
    game.know("assault_craft")
    game.us.knows_mothership = True
    game.give("hangar")
    game.order("attack_mothership", squads=[ALPHA], transports={ALPHA: game.give("assault_craft")})
    game.order("play_out")
    game.load(total=85)
    game.advance()
    game.advance()
    assert "A battle is joined" in game.reports("battle")
    game.advance({(US, ORBIT): Result(WON, 59, 0, [])})
    assert game.told(Fought)[-1].fight.die == 60


def test_the_aim_goes_into_the_battle():
    [pitch] = command(war(tactics="cortex"), aim="captive")
    assert pitch.brief.aim == "captive"


def test_the_bands_are_the_tables_at_the_fights_odds(game):
    """20 against 63 is -68, and a total of -1 or less is a catastrophe."""
    [pitch] = command(game)
    worst = pitch.terms.bands[0]
    assert (worst.first, worst.last, worst.label) == (1, 67, "Catastrophic defeat")


def test_a_craft_that_flees_is_given_as_the_reason(game):
    game.load(spot=1)
    assert command(game, "E4", transports={ALPHA: DROPSHIP}) == []
    assert "it saw us coming, and fled" in game.reports("battle")


def test_a_craft_that_stays_in_the_air_is_given_as_the_reason(game):
    contact = game.sight("E4", mission="survey", arrives=2)
    game.end_week()
    game.order("deploy", contact=contact, squads=[ALPHA], transports={ALPHA: DROPSHIP})
    game.order("play_out", contact=contact)
    game.advance()
    game.advance()
    assert "nothing on the ground to fight" in game.reports("battle")


def defending_too(game):
    game.place("E3", "base_assault")
    game.sight("E4")
    contact = next(each.id for each in game.us.contacts if each.hex == "E4")
    game.order("command_defences")
    return {"contact": contact, "squads": [ALPHA], "transports": {ALPHA: DROPSHIP}}


def test_a_second_fight_is_rolled_and_the_player_is_told(game):
    game.order("deploy", **(attack := defending_too(game)))
    game.order("play_out", contact=attack["contact"])
    game.advance()
    assert "the assault on our base: we command another fight" in game.reports("battle")


def test_the_bands_leave_out_leverage_that_an_earlier_fight_will_spend(game):
    game.us.leverages = [Leverage(condition="day", label="By day", endurance=4)]
    game.us.standing_leverage = 4
    game.order("deploy", **defending_too(game), leverage={"day": 4})
    game.advance()
    [pitch] = pitched(game.world)
    [band] = [each for each in pitch.terms.bands if each.first <= 95 <= each.last]
    assert ranked(game, pitch, 95).fight.result.label == band.label
