import pytest

from app.common.hexes import Hex
from app.engine.procedures.fight_report import Fought
from app.engine.state.affairs import Operation, Threat
from tests.kit import ALPHA, BRAVO, DROPSHIP, NEIGHBOUR, US


def assault(game, total, hex="E3"):
    game.place(hex, "base_assault")
    game.load(total=total)
    game.end_week()
    return game.told(Fought)[-1].fight


def test_every_squad_at_home_fights_with_no_orders_and_no_warning(game):
    game.load(detect=100)
    fight = assault(game, 65)
    assert (fight.ours, fight.theirs) == (20 * 2, 12 * 9)


def test_recuperating_squads_fight_at_half_raw_power(game):
    game.squad(ALPHA).fit_week = 4
    assert assault(game, 65).ours == 15 * 2
    assert game.squad(ALPHA).fit_week == 4


def test_finished_missile_defences_add_raw_power(game):
    game.give("missile_defence")
    game.give("missile_defence")
    game.order("build", facility="missile_defence", base=1)
    game.order("hire", unit="infantry", base=1)
    assert assault(game, 65).ours == 22 * 2


def test_missile_defences_fire_in_no_other_fight(game):
    game.give("missile_defence")
    game.order("deploy", contact=game.sight("E3"), squads=[ALPHA])
    game.end_week()
    assert game.told(Fought)[0].fight.ours == 10 * 2


def test_a_squad_that_is_away_does_not_defend(game):
    game.place("E3", "base_assault")
    game.order("deploy", contact=game.sight("E5"), squads=[ALPHA], transports={ALPHA: DROPSHIP})
    game.load(total=65)
    game.end_week()
    assert {each.hex: each.fight.ours for each in game.told(Fought)} == {"E5": 30, "E3": 20}


@pytest.mark.parametrize("transports", [{}, {ALPHA: DROPSHIP}])
def test_squads_sent_after_a_decoy_that_never_lands_defend_their_base(game, transports):
    decoy = game.sight("E3", "survey", arrives=2)
    game.end_week()
    game.order("deploy", contact=decoy, squads=[ALPHA, BRAVO], transports=transports)
    assert assault(game, 65).ours == 20 * 2


@pytest.mark.parametrize("decoy", ["abduction", "base_assault"])
@pytest.mark.parametrize("contact", [1, 2])
def test_squads_that_fight_in_their_bases_own_hex_defend_it_too(game, decoy, contact):
    game.place("E3", decoy)
    game.sight("E3", "base_assault")
    game.order("deploy", contact=contact, squads=[ALPHA, BRAVO])
    game.load(total=65)
    game.end_week()
    assert all(each.fight.ours >= 20 * 2 for each in game.told(Fought))
    assert game.us.bases


def test_a_squad_whose_quarry_fled_is_home_in_time(game):
    game.place("E3", "base_assault")
    game.order("deploy", contact=game.sight("E1"), squads=[ALPHA], transports={ALPHA: DROPSHIP})
    game.load(spot=1, total=65)
    game.end_week()
    assert [each.fight.ours for each in game.told(Fought)] == [20 * 2]


@pytest.mark.parametrize(
    ("hex", "week", "marching", "raw"),
    [("F3", 2, True, 20), ("E3", 1, True, 20), ("F3", 1, False, 20), ("F3", 1, True, 10)],
)
def test_a_squad_that_is_to_repel_an_invasion_defends_unless_it_has_left(
    game, hex, week, marching, raw
):
    """Its dropship neither adds to its force at home nor frightens the assault away."""
    game.us.threats.append(Threat(hex=Hex.named(hex), invader=NEIGHBOUR, week=week))
    if marching:
        game.nation(NEIGHBOUR).operations.append(Operation(1, "invasion", week, hex=Hex.named(hex)))
        invader = game.squad(ALPHA, NEIGHBOUR)
        invader.operation, invader.transport = 1, DROPSHIP
    game.order("repel", hex=hex, squads=[ALPHA], transports={ALPHA: DROPSHIP})
    game.load(spot=1)
    assault(game, 65)
    assert game.told(Fought)[0].fight.ours == raw * 2


def test_a_garrison_that_has_beaten_off_the_aliens_meets_raiders_too(game):
    game.swear("betrayal", NEIGHBOUR)
    game.reveal(US)
    game.play_to(3)
    game.order("raid", NEIGHBOUR, hex="E3", squads=[ALPHA], transports={ALPHA: DROPSHIP})
    game.order("deploy", contact=game.sight("E3", "base_assault"), squads=[ALPHA])
    game.load(total=65)
    game.end_week()
    aliens, raiders = (each.fight for each in game.told(Fought))
    assert (aliens.ours, raiders.ours) == (20 * 2, 20 * 3)  # the first win earned a level


def test_teams_that_flee_to_a_bunker_still_being_dug_arrive_when_it_is(game):
    game.order("build", facility="bunker", hex="E8")
    game.end_week()
    assault(game, 10)
    assert {team.due for team in game.us.teams} == {4}


@pytest.mark.parametrize(("total", "left"), [(10, 0), (11, 7), (30, 7), (31, 8)])
def test_a_bad_result_costs_a_facility_or_the_base(game, total, left):
    game.load(facility=4)
    assault(game, total)
    assert len(game.us.facilities) == left


@pytest.mark.parametrize("face", range(1, 7))
def test_a_lost_facility_leaves_nobody_without_room(game, face):
    game.load(facility=face)
    assault(game, 25)
    assert len(game.us.vehicles) == len(game.owned("hangar"))
    assert game.owned("bunker")
    assert game.owned("barracks")


def test_teams_escape_a_destroyed_base_and_nothing_else_does(game):
    refuge = game.give_base("E8", "barracks", "hangar")
    game.give("tank")
    assault(game, 10)
    us = game.us
    assert [base.id for base in us.bases] == [refuge]
    assert [team.base for team in us.teams] == [refuge] * 4
    assert us.squads == us.vehicles == us.gear == []


def test_teams_are_lost_with_the_last_base(game):
    assault(game, 10)
    assert game.us.things == game.us.bases == []


def test_a_base_with_no_defenders_falls_without_a_roll(game):
    game.give_base("E8", "radar")
    fight = assault(game, None, "E8")
    assert (fight.die, fight.total) == (None, 0)
    assert [base.hex for base in game.us.bases] == ["E3"]
    assert [squad.id for squad in game.us.squads] == [ALPHA, BRAVO]


def test_evacuees_call_off_the_dismantling_of_the_bunker_that_takes_them_in(game):
    refuge = game.give_base("E8")
    game.order("dismantle", facility=game.owned("bunker")[-1].id)
    assault(game, 10)
    game.play_to(4)
    assert [base.id for base in game.us.bases] == [refuge]
    assert [team.base for team in game.us.teams] == [refuge] * 4
    assert "will not be dismantled" in game.reports("engagement")
