import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.state.affairs import Leverage
from tests.kit import ALPHA, BRAVO, DROPSHIP, JET, WINGMAN


def airlift(contact, **fields):
    rides = {"squads": [ALPHA], "transports": {ALPHA: DROPSHIP}}
    return {"kind": "deploy", "contact": contact, **rides, **fields}


def tracked(game, hex="E4"):
    """On to week 2, with contact 1 due to land."""
    game.sight(hex, arrives=2)
    game.end_week()


def test_a_squad_on_foot_fights_only_in_its_bases_hex(game):
    game.place("E4")
    at_home = game.sight("E3")
    assert "needs a transport" in game.refusal("deploy", contact=2, squads=[ALPHA])
    assert "Alpha squad" in game.order("deploy", contact=at_home, squads=[ALPHA]).words


def test_a_land_transport_is_refused_beyond_its_range(game):
    rides = {ALPHA: game.give("land_transport")}
    assert "range of 3" in game.refusal(airlift(game.sight("E7"), transports=rides))


def test_a_squad_fights_once_a_week(game):
    game.place("E3")
    game.order(airlift(game.sight("E4")))
    assert "already been sent" in game.refusal("deploy", contact=1, squads=[ALPHA])


def test_squads_and_transports_are_free_again_next_week(game):
    game.load(total=65)
    for _ in range(2):
        game.order(airlift(game.sight("E4")))
        game.end_week()
    assert len(game.told(Fought)) == 2


def test_a_transport_carries_one_squad(game):
    contact = game.sight("E4")
    both = {ALPHA: DROPSHIP, BRAVO: DROPSHIP}
    assert "no room" in game.refusal(airlift(contact, squads=[ALPHA, BRAVO], transports=both))
    game.order(airlift(contact))
    assert "no room" in game.refusal(airlift(contact, squads=[BRAVO], transports=both))


def test_a_transport_must_be_at_the_squads_base(game):
    rides = {ALPHA: game.give("land_transport", base=game.give_base("E5"))}
    assert "not at Alpha squad's base" in game.refusal(airlift(game.sight("E4"), transports=rides))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"squads": []}, "at least one squad"),
        ({"squads": [ALPHA, 9]}, "no such squad"),
        ({"transports": {ALPHA: JET}}, "carries no troops"),
        ({"support": DROPSHIP}, "not built for that"),
        ({"leverage": {"night": 1}}, "no such Leverage"),
    ],
)
def test_an_impossible_deployment_is_refused(game, fields, reason):
    assert reason in game.refusal(airlift(game.sight("E4"), **fields))


@pytest.mark.parametrize(("endurance", "most"), [(9, 4), (2, 2)])
def test_one_leverage_is_used_at_most_four_times_and_while_it_lasts(game, endurance, most):
    game.us.leverages = [Leverage(condition="day", label="By day", endurance=endurance)]
    attack = airlift(game.sight("E4"), leverage={"day": most + 1})
    assert f"at most {most}" in game.refusal(attack)


@pytest.mark.parametrize("status", ["wreck", "outpost"])
def test_an_armoured_squadron_cannot_be_sent_inside(game, status):
    tanks = game.give("armoured_squadron")
    contact = game.sight("E4", status=status)
    assert "cannot get inside" in game.refusal("deploy", contact=contact, squads=[tanks])


def test_a_fight_has_one_aircraft_in_support(game):
    contact = game.sight("E4")
    game.order(airlift(contact, support=JET))
    assert "its one aircraft" in game.refusal("deploy", contact=contact, support=WINGMAN)


def test_air_support_comes_from_a_hangar_within_six_hexes(game):
    game.order("patrol", aircraft=JET, hex="E4")
    distant = game.give("interceptor", base=game.give_base("E9", "hangar"))
    contact = game.sight("E1")
    assert "already has a task" in game.refusal(airlift(contact, support=JET))
    assert "8 hexes away" in game.refusal(airlift(contact, support=distant))


def test_an_aircraft_in_support_cannot_intercept(game):
    tracked(game)
    game.order(airlift(1, support=JET))
    assert "already has a task" in game.refusal("intercept", aircraft=JET, contact=1)


def test_in_reactions_squads_cannot_be_sent_at_a_craft_in_the_air(game):
    assert "in the air" in game.refusal(airlift(game.sight("E4", arrives=2)))


def test_squads_sent_in_orders_go_in_wherever_the_craft_lands(game):
    tracked(game)
    game.order(airlift(1))
    game.order("redirect", craft=1, target="E6")
    game.end_week()
    assert [fight.hex for fight in game.told(Fought)] == ["E6"]


def test_squads_sent_in_orders_go_in_where_the_craft_falls(game):
    tracked(game)
    game.order(airlift(1))
    game.order("intercept", aircraft=JET, contact=1)
    game.load(chase=6, air=5)
    game.end_week()
    assert "survivors" in game.told(Fought)[0].against


def test_squads_stay_home_if_the_craft_lands_out_of_their_reach(game):
    tracked(game, "E3")
    game.order("deploy", contact=1, squads=[ALPHA])
    game.order("redirect", craft=1, target="E4")
    game.end_week()
    assert not game.told(Fought)
    assert "needs a transport" in game.reports("engagement")


def test_squads_whose_quarry_is_lost_are_free_for_reactions(game):
    tracked(game)
    game.order(airlift(1))
    game.load(detect=100)
    game.order(airlift(game.sight("E8", "terror")))
    game.end_week()
    assert "stood down" in game.reports("engagement")
    assert [fight.hex for fight in game.told(Fought)] == ["E8"]


def test_adding_air_support_keeps_the_choice_made_for_a_stalemate(game):
    contact = game.sight("E4")
    game.order(airlift(contact, stalemate="withdraw"))
    game.order("deploy", contact=contact, support=JET)
    game.load(total=50)
    game.end_week()
    assert game.squad(ALPHA).fit_week is None
