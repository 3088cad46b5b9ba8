import re

import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.seats import ALIEN
from app.tactical.ranking import Result
from tests.kit import ALPHA, BRAVO, DROPSHIP, FAR, JET, NEIGHBOUR, US, Game
from tests.kit.battles import WON, command, pitched


@pytest.fixture
def game():
    return Game(tactics="cortex")


def settle(game, pitch, beaten, tied=0, dead=0, wounds=0):
    troopers = [trooper.clone() for trooper in pitch.brief.troopers]
    troopers[0].wounds = wounds
    for trooper in troopers[len(troopers) - dead :]:
        trooper.dead = True
    game.advance({(US, pitch.craft): Result(WON, beaten, tied, troopers)})
    return game.told(Fought)[-1]


def serving(game, squad=ALPHA):
    return game.us.serving(game.squad(squad))


@pytest.mark.parametrize(
    ("tactics", "phases"),
    [(None, ["reactions", "orders", "reactions"]), ("cortex", ["reactions", "battles", "orders"])],
)
def test_with_a_system_every_week_has_a_third_phase(tactics, phases):
    game = Game(tactics=tactics)
    assert [game.advance().world.board.phase for _ in phases] == phases
    assert bool(game.us.troopers) == bool(tactics)


def test_a_week_that_plays_nothing_out_goes_as_it_would_with_no_system(game):
    plain = Game()
    for each in (game, plain):
        each.load(ground=None)
        each.order("deploy", contact=each.sight("E3"), squads=[ALPHA, BRAVO])
        each.end_week()
    assert (re.sub("Squaddie|Rookie", "Sergeant", game.reports()), game.rolls) == (
        plain.reports(),
        plain.rolls,
    )


def test_the_air_is_settled_before_the_battles_and_the_ground_after(game):
    game.order("patrol", aircraft=JET, hex="E3")
    landed, flying = game.place("E3"), game.place("E4", arrives=2)
    game.advance()
    game.order("intercept", aircraft=JET, contact=game.world.secrets.track(US, flying).contact)
    game.order("deploy", contact=game.world.secrets.track(US, landed).contact, squads=[ALPHA])
    game.advance()
    assert (bool(game.reports("interception")), bool(game.told(Fought))) == (True, False)
    assert "only on the battlefield" in game.refusal("deploy", contact=1, squads=[BRAVO])
    game.advance()
    assert game.told(Fought)


def test_command_needs_a_system_and_squads_on_their_way(game):
    plain = Game()
    assert "every fight is rolled" in plain.refusal("play_out", contact=plain.sight("E3"))
    game.us.doctrine = None
    assert "Send squads" in game.refusal("play_out", contact=game.sight("E4"))


def test_a_country_commands_one_fight_a_week_and_the_last_choice_stands(game):
    game.place("E4")
    game.sight("E3")
    first, second = (contact.id for contact in sorted(game.us.contacts, key=lambda c: c.hex))
    game.order("deploy", contact=first, squads=[ALPHA])
    game.order("deploy", contact=second, squads=[BRAVO], transports={BRAVO: DROPSHIP})
    game.order("play_out", contact=first)
    assert "instead of" in game.order("play_out", contact=second).words
    game.advance()
    [pitch] = pitched(game.world)
    assert {trooper.squad for trooper in pitch.brief.troopers} == {BRAVO}
    game.advance()
    assert game.us.playing_out is None


def test_a_figure_is_two_raw_power_and_the_hex_week_and_kit_set_the_scene():
    game = Game(tactics="cortex", week=2)
    game.give("tank", squad=ALPHA)
    game.give("flares", squad=ALPHA)
    [pitch] = command(game, support=JET)
    brief = pitch.brief
    assert len(brief.troopers) == (10 + 4) // 2
    assert (brief.terrain, brief.people, brief.night) == ("city", 5, True)
    assert (brief.kits, brief.tanks, brief.air_support) == ({ALPHA: ["lights"]}, 1, True)
    assert brief.tier == 2  # FM 1, +1 Best of the Best, +1 tank, +4 air support


def test_the_price_of_an_aim_takes_no_gear_from_the_troopers():
    game = Game(tactics="cortex", week=2)
    [pitch] = command(game, support=JET, aim="captive")
    assert pitch.brief.tier == 2  # FM 1, +1 Best of the Best, +4 air support; the aim's 2 apart


def test_both_sides_are_told_of_the_battle_and_nobody_else(game):
    command(game)
    told = {seat: game.reports("battle", seat) for seat in (US, ALIEN, NEIGHBOUR, FAR)}
    assert "Aldmark against the Pale crew" in told[US]
    assert told == {US: told[US], ALIEN: told[US], NEIGHBOUR: "", FAR: ""}


@pytest.mark.parametrize(
    ("beaten", "tied", "face", "die"), [(0, 0, 1, 1), (99, 0, 1, 100), (60, 9, 10, 70)]
)
def test_the_rank_among_the_hundred_is_the_die_and_ties_are_rolled(game, beaten, tied, face, die):
    game.load(rank=face)
    fought = settle(game, *command(game), beaten, tied)
    assert fought.fight.die == die
    assert f"ranked {die}" in fought.text()
    assert [roll.sides for roll in game.rolls if ":rank:" in roll.key] == [tied + 1]


def test_the_rank_die_says_what_it_is_added_to_and_why(game):
    settle(game, *command(game), beaten=60, tied=16)
    [note] = [roll.note for roll in game.rolls if ":rank:" in roll.key]
    assert "60 plus this die, since it beat 60 of autoplay's 99 tries and tied with 16" in note


def test_a_battle_replaces_the_d100_and_nothing_else(game):
    rolled = Game(dice={"ground": 95})
    rolled.order("deploy", contact=rolled.sight("E3", raw=7), squads=[ALPHA, BRAVO])
    rolled.end_week()
    settle(game, *command(game, squads=[ALPHA, BRAVO]), beaten=94, dead=3)
    theirs_alone = dict.fromkeys(["troopers", "lockers", "issued"])
    assert game.us.but(**theirs_alone) == rolled.us.but(**theirs_alone)
    assert game.hive == rolled.hive


def test_the_dead_are_remembered_and_replaced_by_rookies(game):
    game.squad(ALPHA).picks = "ttt"
    game.us.troopers, game.us.lockers = [], []
    [pitch] = command(game)
    assert [trooper.rank for trooper in pitch.brief.troopers] == [3, 2, 2, 2, 2]
    last, fought = pitch.brief.troopers[-1], settle(game, pitch, beaten=99, dead=1)
    assert f"Killed: {last.name}." in fought.text()
    [dead] = [trooper for trooper in game.us.troopers if trooper.dead]
    assert (dead.name, dead.epitaph.endswith("in week 1")) == (last.name, True)
    assert [(each.rank, each.battles) for each in serving(game)][-2:] == [(2, 1), (0, 0)]


def test_wounds_come_home_and_heal_week_by_week(game):
    settle(game, *command(game), beaten=99, wounds=3)
    assert serving(game)[0].wounds == 2
    game.end_week()
    assert serving(game)[0].wounds == 1


def test_a_fight_promotes_as_far_as_the_squads_level_allows(game):
    assert [trooper.rank for trooper in serving(game)] == [1, 0, 0, 0, 0]
    settle(game, *command(game, squads=[ALPHA, BRAVO]), beaten=99)
    assert game.squad(ALPHA).level == 2
    assert [trooper.rank for trooper in serving(game)] == [2, 1, 1, 1, 1]


def test_the_result_table_can_wipe_out_those_whom_the_battle_spared(game):
    settle(game, *command(game), beaten=0)
    assert [t.epitaph for t in game.us.troopers if t.dead] == ["Lost with Alpha squad"] * 5


def test_a_dismissed_squads_troopers_are_not_among_the_dead(game):
    game.order("dismiss", what="squad", id=ALPHA)
    game.advance()
    assert {trooper.squad for trooper in game.us.troopers} == {BRAVO}


def test_a_refit_that_the_system_does_not_offer_is_refused(game):
    assert "not open to Alpha squad" in game.refusal("refit", squad=ALPHA, choice="1/buy/0//x")


@pytest.mark.parametrize(("status", "troopers"), [("landed", 7), ("wreck", 5)])
def test_a_tank_adds_no_troopers_where_it_cannot_go(status, troopers):
    game = Game(tactics="cortex")
    game.give("tank", squad=ALPHA)
    game.order("deploy", contact=game.sight("E3", status=status, last_week=3), squads=[ALPHA])
    game.order("play_out", contact=1)
    game.advance()
    assert len(pitched(game.world)[0].brief.troopers) == troopers
