import pytest

from tests.kit import ALPHA, DROPSHIP, JET, WINGMAN


def test_a_patrol_goes_out_at_most_six_hexes(game):
    assert "7 hexes away" in game.refusal("patrol", aircraft=JET, hex="E10")
    assert "patrols E9" in game.order("patrol", aircraft=JET, hex="E9").words


def test_only_an_idle_interceptor_can_patrol(game):
    game.order("patrol", aircraft=JET, hex="E5")
    assert "already has a task" in game.refusal("patrol", aircraft=JET, hex="E6")
    assert "not built for that" in game.refusal("patrol", aircraft=DROPSHIP, hex="E6")


def test_three_hexes_out_and_back_needs_no_refuelling(game):
    game.order("patrol", aircraft=JET, hex="E6")
    game.end_week()
    assert "refuel" not in game.order("patrol", aircraft=JET, hex="E6").words


def test_a_longer_patrol_bars_the_next_weeks_and_no_other(game):
    game.order("patrol", aircraft=JET, hex="E7")
    game.end_week()
    assert "refuelling" in game.refusal("patrol", aircraft=JET, hex="E4")
    game.end_week()
    assert "patrols" in game.order("patrol", aircraft=JET, hex="E4").words


def test_a_reaction_counts_toward_the_fuel(game):
    game.order("patrol", aircraft=JET, hex="E6")
    game.order("intercept", aircraft=JET, contact=game.sight("E7"))
    game.end_week()
    assert "refuelling" in game.refusal("patrol", aircraft=JET, hex="E4")


def test_refuelling_bars_neither_an_interception_nor_air_support(game):
    game.order("patrol", aircraft=JET, hex="E9")
    game.order("patrol", aircraft=WINGMAN, hex="E9")
    contact = game.sight("E3", arrives=2)
    game.end_week()
    chase = game.order("intercept", aircraft=JET, contact=contact)
    attack = game.order("deploy", contact=contact, squads=[ALPHA], support=WINGMAN)
    assert "Interceptor 1 intercepts" in chase.words
    assert "Interceptor 2 in support" in attack.words


def test_a_patrol_reacts_within_three_hexes_of_its_destination(game):
    game.order("patrol", aircraft=JET, hex="E4")
    game.order("patrol", aircraft=WINGMAN, hex="E5")
    contact = game.sight("E8", arrives=2)
    assert "within 3" in game.refusal("intercept", aircraft=JET, contact=contact)
    assert "intercepts" in game.order("intercept", aircraft=WINGMAN, contact=contact).words


def test_the_whole_flight_is_at_most_twelve_hexes(game):
    game.order("patrol", aircraft=JET, hex="E9")
    game.place("E10", arrives=2)
    near = game.sight("E7", arrives=2)
    assert "14 hexes in all" in game.refusal("intercept", aircraft=JET, contact=1)
    assert "intercepts" in game.order("intercept", aircraft=JET, contact=near).words


def test_a_patrol_reacts_to_one_contact(game):
    game.order("patrol", aircraft=JET, hex="E5")
    game.place("E4", arrives=2)
    game.order("intercept", aircraft=JET, contact=game.sight("E6", arrives=2))
    assert "already has a task" in game.refusal("intercept", aircraft=JET, contact=1)


def test_an_interceptor_in_its_hangar_cannot_react(game):
    contact = game.sight("E3", arrives=2)
    assert "only a patrol can react" in game.refusal("intercept", aircraft=JET, contact=contact)


def test_a_chase_from_the_hangar_reaches_six_hexes(game):
    game.order("patrol", aircraft=WINGMAN, hex="E9")
    game.place("E10", arrives=2)
    near = game.sight("E9", arrives=2)
    game.end_week()
    assert "7 hexes away" in game.refusal("intercept", aircraft=JET, contact=1)
    assert "intercepts" in game.order("intercept", aircraft=JET, contact=near).words


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"contact": 1, "posture": "reckless"}, "cautious, adaptive and aggressive"),
        ({"contact": 2}, "going nowhere"),
        ({"contact": 3}, "no such contact"),
    ],
)
def test_an_impossible_interception_is_refused(game, fields, reason):
    game.order("patrol", aircraft=JET, hex="E5")
    game.place("E4", arrives=2)
    game.sight("E6", status="wreck", last_week=3)
    assert reason in game.refusal("intercept", aircraft=JET, **fields)


def test_two_weeks_of_repair_bar_the_next_two_whole_weeks(game):
    game.order("patrol", aircraft=JET, hex="E5")
    contact = game.sight("E5", arrives=3)
    game.order("intercept", aircraft=JET, contact=contact, posture="cautious")
    game.load(air=2)
    game.play_to(3)
    assert "under repair" in game.refusal("patrol", aircraft=JET, hex="E5")
    assert "under repair" in game.refusal("intercept", aircraft=JET, contact=contact)
    game.play_to(4)
    assert "patrols" in game.order("patrol", aircraft=JET, hex="E5").words
