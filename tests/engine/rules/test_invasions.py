import pytest

from app.common.hexes import Hex
from app.engine.procedures.fight_report import Fought
from app.engine.procedures.stock import lose
from app.engine.seats import EVERYONE
from app.engine.state.board import Conquest
from tests.kit import ALPHA, DROPSHIP, FAR, NEIGHBOUR, US, Game

BY_AIR = {"squads": [ALPHA], "transports": {ALPHA: DROPSHIP}}


@pytest.fixture
def game():
    """Aldmark has taken G4 already, so H4, of multiplier 2, and Brevia's capital are next to it."""
    taken = [Conquest(hex=Hex.named(hex), country=US) for hex in ("G3", "G4")]
    return Game(hot_since=1, conquests=taken)


def invade(game, total=None, hex="H4"):
    """With a total, Brevia sends a squad to meet it."""
    game.order("invade", hex=hex, **BY_AIR)
    game.end_week()
    if total is not None:
        game.order("repel", NEIGHBOUR, hex=hex, **BY_AIR)
    game.load(total=total)
    game.end_week()


def test_nobody_invades_before_the_war_is_public_not_even_a_sympathizer():
    game = Game()
    game.swear()
    assert "while the war is a secret" in game.refusal("invade", hex="G3", **BY_AIR)


@pytest.mark.parametrize(
    ("hex", "reason"),
    [
        ("I5", "next to one of your own"),
        ("H3", "capital cannot be taken"),
        ("E4", "another country"),
        ("C3", "another country"),
    ],
)
def test_an_invasion_takes_a_neighbouring_hex_that_is_no_capital(game, hex, reason):
    assert reason in game.refusal("invade", hex=hex, **BY_AIR)


def test_it_is_announced_to_the_defender_alone_and_fought_the_next_week(game):
    game.order("invade", hex="H4", **BY_AIR)
    game.end_week()
    warning = "Aldmark is marching on H4 in Brevia, and will attack in week 2."
    assert game.reports("war", NEIGHBOUR) == warning
    assert game.reports("war", FAR) == game.reports("war", EVERYONE) == ""
    assert game.told(Fought) == []
    assert "already been sent" in game.refusal("invade", hex="G5", **BY_AIR)


def test_a_hex_that_nobody_defends_is_taken_without_a_roll(game):
    invade(game)
    assert (game.told(Fought)[0].fight.die, game.world.board.owner("H4")) == (None, US)
    assert "Aldmark has taken H4" in game.reports("war", EVERYONE)


@pytest.mark.parametrize(("total", "owner"), [(60, NEIGHBOUR), (61, US)])
def test_sixty_one_or_more_takes_the_hex(game, total, owner):
    invade(game, total)
    assert game.world.board.owner("H4") == owner


@pytest.mark.parametrize(
    ("total", "ours", "theirs", "fit"),
    [
        (25, "Defeat", "Moderate victory", (7, None)),
        (50, "Stalemate", "Stalemate", (5, 5)),
        (61, "Minor victory", "Minor defeat", (None, 5)),
    ],
)
def test_each_side_suffers_the_result_from_its_own_side(game, total, ours, theirs, fit):
    invade(game, total)
    assert game.reports("engagement").startswith(f"{ours} against Brevia")
    assert game.reports("engagement", NEIGHBOUR).startswith(f"{theirs} against Aldmark")
    assert (game.squad(ALPHA).fit_week, game.squad(ALPHA, NEIGHBOUR).fit_week) == fit


def test_a_taken_hex_moves_its_population_and_gives_no_xp_leverage_or_morale(game):
    game.us.population = game.us.morale = 50
    invade(game, 101)
    brevia = game.nation(NEIGHBOUR)
    assert (game.us.population, brevia.population) == (52, 98)
    assert (game.us.morale, brevia.morale) == (50, 100)
    assert (game.squad(ALPHA).level, game.us.leverage_options) == (1, [])


def test_a_taken_hex_keeps_its_multiplier_for_its_new_owner(game):
    invade(game)
    game.place("H4", "bombardment")
    game.end_week()
    assert (game.us.population, game.nation(NEIGHBOUR).population) == (96, 98)


def test_a_taken_hex_can_be_taken_back(game):
    game.order("invade", NEIGHBOUR, hex="G4", **BY_AIR)
    game.play_to(3)
    assert "G4" in game.world.board.territory(NEIGHBOUR)
    assert "G4" not in game.world.board.territory(US)


def test_an_invasion_order_never_reveals_a_base():
    empty, held = Game(hot_since=1), Game(hot_since=1)
    held.give_base("G3", seat=NEIGHBOUR)
    lines = [game.order("invade", hex="G3", **BY_AIR) for game in (empty, held)]
    assert lines[0] == lines[1]
    for game in (empty, held):
        game.end_week()
        game.advance()
    assert (empty.reports(), empty.desk()) == (held.reports(), held.desk())


def test_a_hex_with_a_base_is_not_taken_even_by_a_win(game):
    game.give_base("H4", seat=NEIGHBOUR)
    invade(game, 85)
    assert (game.world.board.owner("H4"), game.nation(NEIGHBOUR).population) == (NEIGHBOUR, 100)
    assert "cannot be taken" in game.reports("engagement")


def test_the_defender_needs_a_threat_and_a_way_to_get_there(game):
    assert "Nobody is invading" in game.refusal("repel", NEIGHBOUR, hex="H4", **BY_AIR)
    game.order("invade", hex="H4", **BY_AIR)
    game.advance()
    assert "needs a transport" in game.refusal("repel", NEIGHBOUR, hex="H4", squads=[ALPHA])


def test_an_invasion_whose_squads_are_gone_comes_to_nothing(game):
    game.order("invade", hex="H4", **BY_AIR)
    game.place("E3", "base_assault")
    game.load(total=5)
    game.play_to(3)
    assert game.world.board.owner("H4") == NEIGHBOUR
    assert "has come to nothing" in game.reports("war", NEIGHBOUR)


def test_no_base_can_be_begun_on_a_hex_under_threat(game):
    game.order("invade", hex="H4", **BY_AIR)
    game.end_week()
    assert "invasion" in game.refusal("build", NEIGHBOUR, facility="bunker", hex="H4")


def test_invaders_whose_transport_is_gone_take_nothing(game):
    game.order("invade", hex="H4", **BY_AIR)
    game.end_week()
    lose(game.us, game.vehicle(DROPSHIP))
    game.end_week()
    assert game.world.board.owner("H4") == NEIGHBOUR


def test_a_country_with_no_people_has_none_to_take(game):
    game.us.population, game.nation(NEIGHBOUR).population = 50, 0
    invade(game)
    assert (game.world.board.owner("H4"), game.us.population) == (US, 50)
