import pytest

from app.engine.procedures.fight_report import Fought
from tests.kit import ALPHA, BRAVO, FAR


@pytest.fixture
def game(game):
    """Week 2. Aldmark has no population, and contact 1 is an outpost at E8."""
    game.us.population = game.us.morale = 0
    game.place("E8", "outpost")
    game.end_week()
    return game


def gambit(game, total, **fields):
    game.order("gambit", **fields)
    game.load(total=total)
    game.end_week()
    return game.told(Fought)[-1].fight


def test_it_is_only_for_a_country_at_zero_population(game):
    game.us.population = 0.5
    assert "no population left" in game.refusal("gambit", contact=1)


def test_every_squad_goes_with_no_transport_and_four_more_fm(game):
    assert gambit(game, 65, contact=1).ours == 20 * (1 - 1 + 4)


@pytest.mark.parametrize(("total", "population"), [(25, 0), (60, 0), (61, 10), (101, 10)])
def test_the_squads_are_lost_and_a_win_over_an_outpost_brings_back_ten(game, total, population):
    gambit(game, total, contact=1)
    assert (game.us.squads, game.us.population) == ([], population)
    assert "Lost: Alpha squad and Bravo squad" in game.reports("engagement")


def test_it_is_made_once(game):
    gambit(game, 25, contact=1)
    game.give("infantry")
    assert "have made your final gambit" in game.refusal("gambit", contact=1)


def test_it_takes_every_squad_so_none_may_be_sent_elsewhere(game):
    contact = game.sight("E3")
    assert "not an outpost" in game.refusal("gambit", contact=contact)
    game.order("deploy", contact=contact, squads=[ALPHA])
    assert "every squad" in game.refusal("gambit", contact=1)


def test_it_needs_a_squad(game):
    for squad in (ALPHA, BRAVO):
        game.order("dismiss", what="squad", id=squad)
    assert "no squad left" in game.refusal("gambit", contact=1)


def test_it_can_strike_the_mothership_once_any_country_has_found_it(game):
    assert "no such target" in game.refusal("gambit")
    game.nation(FAR).knows_mothership = True
    game.end_week()
    assert gambit(game, 61).theirs == 900
    assert (game.world.board.mothership_wins, game.us.squads, game.us.population) == (1, [], 0)


def test_no_squad_can_be_saved_by_moving_it_first(game):
    game.give_base("E5", "barracks")
    game.order("transfer", what="squad", id=BRAVO, base=2)
    assert "every squad" in game.refusal("gambit", contact=1)


def test_tanks_take_no_part(game):
    squadron = game.give("armoured_squadron")
    game.give("tank", squad=ALPHA)
    assert gambit(game, 65, contact=1).ours == 20 * (1 - 1 + 4)
    assert [squad.id for squad in game.us.squads] == [squadron]


def test_a_squadron_alone_cannot_make_it(game):
    game.us.squads.clear()
    game.give("armoured_squadron")
    assert "Tanks cannot get inside" in game.refusal("gambit", contact=1)
