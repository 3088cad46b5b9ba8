import pytest

from app.bots.play import bot_sheet
from app.bots.prices import prices
from app.engine.at_once import AtOnce
from app.engine.formulas.scores import scores
from app.engine.rules.calls import CallForHelp
from app.engine.rules.deals import OfferDeal
from tests.kit import ALPHA, DROPSHIP, FAR, NEIGHBOUR, US, Game


@pytest.fixture
def game():
    """Aldmark has called on both others against a landing that only Brevia can reach."""
    game = Game()
    call = CallForHelp(contact=game.sight("E4", raw=2), to=[NEIGHBOUR, FAR], reward=6)
    game.amend(AtOnce(country=US, order=call))
    return game


def rewards(game, seat):
    return sum(each.rus for each in game.nation(seat).ledger if each.what == "Rewards")


@pytest.mark.parametrize(("total", "credited"), [(85, [US]), (15, [])])
def test_whoever_fights_is_paid_and_remembered_and_a_win_scores(game, total, credited):
    [call] = game.nation(NEIGHBOUR).calls
    game.order(
        "deploy", NEIGHBOUR, contact=call.contact, squads=[ALPHA], transports={ALPHA: DROPSHIP}
    )
    game.load(total=total)
    game.end_week()
    assert [rewards(game, seat) for seat in (US, NEIGHBOUR, FAR)] == [-6, 6, 0]
    assert (game.us.friends, game.nation(NEIGHBOUR).helped) == ([NEIGHBOUR], credited)
    assert [each.calls for each in game.world.nations] == [[], [], []]
    parts = next(dict(each.parts) for each in scores(game.world) if each.seat == NEIGHBOUR)
    assert parts.get("1 friend fought for, and still alive") == (10 if credited else None)


def test_the_reward_comes_back_if_nobody_does(game):
    game.end_week()
    assert (rewards(game, US), game.us.calls) == (0, [])


def test_bots_come_or_say_why_not(game):
    game.squad(ALPHA, NEIGHBOUR).picks = "rtrt"
    for seat in (NEIGHBOUR, FAR):
        game.sheets[seat] = bot_sheet(game.desk(seat), 1)
    game.load(total=85)
    game.end_week()
    assert "Brevia answered our call" in game.reports("diplomacy")
    assert "Corvane will not answer our call. “It is beyond the reach" in game.reports("diplomacy")


@pytest.mark.parametrize(
    ("friends", "words"), [([], "That is too little"), ([US], "not forgotten")]
)
def test_a_bot_gives_a_friend_better_terms(friends, words):
    game = Game()
    game.nation(NEIGHBOUR).friends, game.nation(NEIGHBOUR).salvage = friends, 15
    worth = prices(game.desk(NEIGHBOUR))
    fair = int(10 * worth["rus"] / worth["salvage"])
    game.amend(AtOnce(country=US, order=OfferDeal(country=NEIGHBOUR, rus=10, for_salvage=fair)))
    game.sheets[NEIGHBOUR] = bot_sheet(game.desk(NEIGHBOUR), 1)
    game.advance()
    assert words in game.reports("deal")
