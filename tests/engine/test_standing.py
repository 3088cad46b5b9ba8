import pytest

from app.engine.procedures.fight_report import Fought
from tests.kit import ALPHA, BRAVO, FAR, JET, US, Game


def patrolled(game, weeks):
    """The weeks in which a patrol flew, with no more sheets."""
    flown = []
    for _ in range(weeks):
        game.advance()
        flown += [game.week for sortie in game.us.sorties if sortie.patrol]
        game.advance()
    return flown


@pytest.mark.parametrize(("hex", "weeks"), [("E6", [1, 2, 3]), ("E7", [1, 3])])
def test_a_standing_patrol_flies_every_week_that_its_fuel_allows(game, hex, weeks):
    game.order("patrol", aircraft=JET, hex=hex, repeat=True)
    assert patrolled(game, 3) == weeks


def test_a_weeks_own_order_comes_before_the_standing_patrol(game):
    game.order("patrol", aircraft=JET, hex="E6", repeat=True)
    game.end_week()
    game.order("patrol", aircraft=JET, hex="E1")
    game.advance()
    assert [sortie.patrol for sortie in game.us.sorties] == ["E1"]
    game.play_to(3)
    game.order("hire", unit="infantry", base=1)
    game.advance()
    assert [sortie.patrol for sortie in game.us.sorties] == ["E6"]


@pytest.mark.parametrize(
    "ending",
    [{"kind": "end_patrol", "aircraft": JET}, {"kind": "sell", "what": "vehicle", "id": JET}],
)
def test_a_standing_patrol_ends_on_an_order_or_with_its_aircraft(game, ending):
    game.order("patrol", aircraft=JET, hex="E6", repeat=True)
    game.end_week()
    game.order(ending)
    assert patrolled(game, 2) == []
    assert "no such standing patrol" in game.refusal("end_patrol", aircraft=JET)


def test_with_no_reactions_sheet_a_patrol_intercepts_in_the_standing_posture(game):
    game.order("standing", posture="aggressive")
    game.order("patrol", aircraft=JET, hex="E5")
    game.sight("E6", arrives=2)
    game.load(air=5)
    game.end_week()
    assert "Aggressive posture: rolled 5" in game.reports("interception")
    assert "the standing orders applied" in game.reports("orders")


def test_in_turmoil_one_interceptor_gives_chase_from_its_hangar(game):
    game.order("standing", posture="cautious")
    game.sight("E6", arrives=3)
    game.play_to(2)
    game.advance()
    assert [(sortie.contact, sortie.posture) for sortie in game.us.sorties] == [(1, "cautious")]


@pytest.mark.parametrize(("least", "forces"), [(40, [20 * 2]), (41, [])])
def test_with_no_sheet_squads_engage_if_their_force_is_enough(game, least, forces):
    game.order("standing", force=least)
    game.sight("E3")
    game.end_week()
    assert [each.fight.ours for each in game.told(Fought)] == forces


def test_a_standing_attack_takes_a_transport_and_the_strongest_squad(game):
    game.give("tank", squad=BRAVO)
    game.order("standing", force=1)
    game.sight("E8")
    game.end_week()
    assert game.told(Fought)[0].fight.ours == 14 * 4
    assert not game.squad(ALPHA).veteran


def test_a_standing_attack_leaves_out_a_squad_that_would_weaken_it(game):
    game.squad(ALPHA).picks = "t"
    for gear in ("tank", "firearms", "ammunition"):
        game.give(gear, squad=ALPHA)
    game.order("standing", force=1)
    game.sight("E3")
    game.end_week()
    assert game.told(Fought)[0].fight.ours == 14 * 7


def test_a_saved_sheet_even_an_empty_one_keeps_the_squads_at_home(game):
    game.order("standing", force=1)
    game.sight("E3")
    game.sheets[US] = []
    game.end_week()
    assert game.told(Fought) == []


def test_a_witch_hunt_suspends_standing_orders_for_its_week():
    game = Game(hot_since=1)
    game.order("standing", force=1, posture="cautious")
    game.order("patrol", aircraft=JET, hex="E6", repeat=True)
    game.order("accuse", FAR, country=US)
    game.end_week()
    game.place("E3")
    assert patrolled(game, 2) == [3]
    assert game.told(Fought) == []
