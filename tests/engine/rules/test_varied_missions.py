"""Missions that need different answers: wilderness, the air, a decoy and infiltration."""

import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.rules.missions import Sign
from app.engine.rules.sharing import Forward
from tests.kit import ALPHA, DROPSHIP, JET, NEIGHBOUR, US
from tests.kit.enemy import fight, war

RAIDER = {"craft": "raider", "species": "pale"}


def test_mining_needs_wilderness_and_pays_the_hive():
    game, idle = war(), war()
    assert "multiplier 1 or less" in game.refusal("launch", mission="mining", target="E4", **RAIDER)
    game.order("launch", mission="mining", target="E2", **RAIDER)
    for each in (game, idle):
        each.hive.goals = []
        each.play_to(3)
    assert game.hive.ap - idle.hive.ap == pytest.approx(5 - 4)
    assert (game.us.morale, game.us.population) == (100 - 2 - 2, 100)  # it also got away


def test_a_relay_allows_one_more_landing_in_its_country():
    game = war("relays")
    game.place("E2", "relay")
    game.end_week()
    game.hive.ap = 99
    assert [(each.status, each.raw) for each in game.hive.craft] == [("outpost", 8)]
    for target in ("E3", "E4", "E5", "H3", "H4"):
        game.order("launch", mission="abduction", target=target, **RAIDER)
    assert "only 3 landings" in game.refusal("launch", mission="abduction", target="E8", **RAIDER)
    assert "only 2 landings" in game.refusal("launch", mission="abduction", target="H5", **RAIDER)


@pytest.mark.parametrize(("hits", "lost"), [(0, 3), (1, 1.5)])
def test_blight_never_lands_and_does_half_its_harm_once_hit(hits, lost):
    game = war("sowers")
    contact = game.sight("E8", "blight", hits=hits)
    assert "in the air" in game.refusal("deploy", contact=contact, squads=[ALPHA])
    game.advance()
    assert (game.us.population, game.hive.craft) == (100 - lost, [])


def test_an_interceptor_stops_it():
    game = war("sowers", dice={"air": 4})
    game.order("patrol", aircraft=JET, hex="E3")
    game.order("intercept", aircraft=JET, contact=game.sight("E5", "blight"), posture="cautious")
    game.advance()
    assert game.us.population == 100


def seen(mission, *topics):
    game = war()
    game.know("improved_radar", *topics)
    game.sight("E4", mission, arrives=2)
    return game.us.contacts[0]


def test_a_decoy_passes_for_a_terror_ship_until_their_speech_is_known():
    assert seen("feint") == seen("terror")
    assert (seen("feint", "alien_speech").craft, seen("feint").craft) == ("Decoy", "Terror ship")


def test_squads_find_nobody_in_a_decoy_and_gain_nothing():
    game = war()
    fight(game, craft={"mission": "feint"})
    assert "found a decoy" in game.reports("engagement")
    assert (game.told(Fought), game.us.salvage, game.hive.craft) == ([], 0, [])


def infiltrated():
    game = war("changelings", dice={"detect": 100})
    game.place("E5", "infiltration")
    game.play_to(3)
    assert (len(game.told(Sign)), game.us.contacts) == (2, [])
    game.end_week()
    assert [contact.status for contact in game.us.contacts] == ["outpost"]
    return game


def test_infiltration_leaves_three_signs_then_takes_half_the_funds_and_every_base():
    game = infiltrated()
    assert game.hive.found == []
    funds = game.us.funds
    game.end_week()
    assert [entry.rus for entry in game.us.ledger if entry.what == "Embezzled"] == [-funds / 2]
    assert [base.country for base in game.hive.found] == [US]
    assert (game.hive.craft, game.us.contacts) == ([], [])


def test_storming_the_cell_in_its_last_week_stops_it():
    game = infiltrated()
    game.order("deploy", contact=1, squads=[ALPHA], transports={ALPHA: DROPSHIP})
    game.load(total=85)
    game.end_week()
    assert game.hive.found == []
    assert "Embezzled" not in [entry.what for entry in game.us.ledger]


def test_a_relay_is_no_greater_prize_than_the_craft_that_made_it():
    game = war("relays")
    game.place("E2", "relay")
    game.end_week()
    game.order("deploy", contact=1, squads=[ALPHA], transports={ALPHA: DROPSHIP})
    game.load(total=85)
    game.end_week()
    assert (game.us.salvage, game.us.great_win) == (4, False)


@pytest.mark.parametrize(("topics", "morale"), [([], 98), (["alien_speech"], 100)])
def test_a_decoy_frightens_only_those_whom_it_fools(topics, morale):
    game = war()
    game.know(*topics)
    game.place("E4", "feint")
    game.end_week()
    assert game.us.morale == morale


def test_forwarding_an_unmasked_decoy_warns_an_ally_that_was_fooled():
    game = war()
    game.know("improved_radar", "alien_speech")
    game.know("improved_radar", seat=NEIGHBOUR)
    contact = game.sight("F3", "feint", arrives=2)
    game.amend(Forward(country=US, contact=contact, to=[NEIGHBOUR]))
    [theirs] = game.nation(NEIGHBOUR).contacts
    assert (theirs.craft, theirs.size, theirs.raw_high) == ("Decoy", "small", 1)


def test_a_country_takes_one_blight_a_week():
    game, blight = war("sowers"), {"craft": "sower", "species": "pale", "mission": "blight"}
    game.order("launch", target="E3", **blight)
    assert "only 1 blight" in game.refusal("launch", target="E5", **blight)
