import pytest

from tests.kit import ALPHA, DROPSHIP, JET


@pytest.fixture
def annex(game):
    return game.give_base("E8", "barracks", "hangar")


def test_a_transfer_is_free_and_takes_a_week(game, annex):
    assert game.order("transfer", what="squad", id=ALPHA, base=annex).cost == 0
    contact = game.sight("E8")
    assert "not ready until week 2" in game.refusal("deploy", contact=contact, squads=[ALPHA])
    game.end_week()
    assert (game.squad(ALPHA).base, game.squad(ALPHA).ready) == (annex, True)
    assert "Ready at E8 Base: Alpha squad" in game.reports("logistics")


def test_teams_vehicles_and_stores_can_all_be_moved(game, annex):
    for what, id in (("team", 1), ("vehicle", JET), ("gear", game.give("tank"))):
        game.order("transfer", what=what, id=id, base=annex)
    game.end_week()
    moved = [game.us.teams[0], game.vehicle(JET), *game.owned("tank")]
    assert [(thing.base, thing.ready) for thing in moved] == [(annex, True)] * 3


def test_gear_goes_with_its_squad_and_never_alone(game, annex):
    tank = game.give("tank", squad=ALPHA)
    assert "Stow it first" in game.refusal("transfer", what="gear", id=tank, base=annex)
    game.order("transfer", what="squad", id=ALPHA, base=annex)
    game.end_week()
    assert [(gear.base, gear.squad, gear.ready) for gear in game.us.gear] == [(annex, ALPHA, True)]


def test_a_team_does_no_work_while_it_moves(game, annex):
    game.order("transfer", what="team", id=game.owned("science_team")[0].id, base=annex)
    game.order("research", topic="medikits", base=1)
    game.end_week()
    assert game.world.secrets.progress[0].points == (2 + 2 + 1) + 1


def test_moving_in_the_months_last_week_does_not_dodge_the_bill(game, annex):
    game.play_to(4)
    game.order("transfer", what="vehicle", id=JET, base=annex)
    game.end_week()
    assert f"upkeep took {33 + 4} RUs" in game.reports("upkeep")


def test_squads_and_aircraft_need_room_where_they_go(game):
    bare = game.give_base("E8")
    assert "no barracks room" in game.refusal("transfer", what="squad", id=ALPHA, base=bare)
    assert "no hangar room" in game.refusal("transfer", what="vehicle", id=JET, base=bare)


def test_room_is_kept_for_what_is_on_its_way(game, annex):
    game.order("transfer", what="vehicle", id=JET, base=annex)
    assert "no hangar room" in game.refusal("transfer", what="vehicle", id=DROPSHIP, base=annex)


def test_a_bunker_must_be_dug_by_the_time_anyone_arrives(game):
    game.order("build", facility="bunker", hex="E8")
    game.play_to(2)
    assert "not dug until week 4" in game.refusal("transfer", what="team", id=1, base=2)
    game.play_to(3)
    assert "for week 4" in game.order("transfer", what="team", id=1, base=2).words


def test_a_damaged_or_busy_aircraft_stays_where_it_is(game, annex):
    game.vehicle(DROPSHIP).fit_week = 3
    game.order("patrol", aircraft=JET, hex="E5")
    assert "repaired" in game.refusal("transfer", what="vehicle", id=DROPSHIP, base=annex)
    assert "has a task" in game.refusal("transfer", what="vehicle", id=JET, base=annex)


def test_a_transfer_needs_another_base_of_ones_own(game):
    assert "already" in game.refusal("transfer", what="squad", id=ALPHA, base=1)
    assert "no such base" in game.refusal("transfer", what="squad", id=ALPHA, base=2)


def test_moving_an_interceptor_ends_its_standing_patrol(game):
    jet = game.owned("interceptor")[0].id
    game.give_base("E5", "hangar")
    game.order("patrol", aircraft=jet, hex="E3", repeat=True)
    game.end_week()
    game.order("transfer", what="vehicle", id=jet, base=2)
    game.end_week()
    assert game.us.standing_patrols == []
