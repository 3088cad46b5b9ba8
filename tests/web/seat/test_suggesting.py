import pytest

from app.bots.country.timetable import LAST_CALL
from app.bots.play import bot_sheet
from app.campaigns.turns import orders
from app.engine.desk import Desk
from app.engine.sheets import check, parse
from app.store.checkpoints import head
from app.store.desks import load_desk
from tests.site import BUILD, HIRE, sandbox
from tests.web.scenes import kit_campaign


def holdings(desk):
    """All but the ledger, in which merged orders are one entry."""
    return desk.nation.but(ledger=[]) if isinstance(desk, Desk) else desk.hive


@pytest.mark.parametrize("seat", [1, "alien"])
def test_an_empty_sheet_is_filled_with_what_the_bot_would_play(app, db, seat):
    demo = sandbox(app)
    demo.browser(seat).submit(demo.url(seat, "suggestions"), "take")
    desk = load_desk(db, demo.campaign, head(db, demo.campaign), demo.seat(seat).number)
    played = check(desk, bot_sheet(desk, int(demo.campaign.map_seed))).after
    sheet = demo.api(seat).read("/orders")
    suggested = check(desk, [*map(parse, sheet["orders"])]).after
    assert holdings(suggested) == holdings(played) != holdings(desk)
    assert not sheet["ready"]


def test_like_purchases_in_a_row_become_one_line(game, monkeypatch):
    one = HIRE | {"count": 1}
    monkeypatch.setattr(
        orders, "bot_sheet", lambda *_, people: [*map(parse, [one, one, BUILD, one])]
    )
    game.browser(1).submit(game.url(1, "suggestions"), "take")
    assert game.api(1).orders() == [HIRE | {"count": 2}, BUILD, one]


def test_the_players_own_orders_stay_first_and_all_can_be_paid_for(game):
    game.api(1).put(HIRE)
    page = game.browser(1).submit(game.url(1, "suggestions"), "take")
    first, *added = game.api(1).orders()
    assert first.items() >= HIRE.items()
    assert added
    assert "will be skipped" not in page.text


def test_a_double_click_suggests_once(game):
    ann = game.browser(1)
    page = ann.get(game.url(1, "suggestions"))
    ann.submit(page, "take")
    once = game.api(1).orders()
    ann.submit(page, "take")
    assert game.api(1).orders() == once


def test_with_nothing_to_suggest_it_says_so_and_saves_no_sheet(app):
    demo = sandbox(app)
    demo.advance()  # no craft has been launched, so Reactions have nothing to answer
    page = demo.browser(1).get(demo.url(1, "suggestions"))
    assert "would add nothing" in page.text
    assert "No sheet" in page.text


def test_going_public_is_never_suggested(app, db):
    game = kit_campaign(app, week=LAST_CALL)
    desk = load_desk(db, game.campaign, head(db, game.campaign), 1)
    assert "go_public" in [order.kind for order in bot_sheet(desk, 1)]
    game.browser(1).submit(game.url(1, "suggestions"), "take")
    assert "go_public" not in [order["kind"] for order in game.api(1).orders()]


def test_clearing_the_sheet_removes_only_the_orders_that_were_shown(game):
    ann = game.browser(1)
    page = ann.submit(game.url(1, "suggestions"), "take")
    ann.submit(game.url(1, "orders"), "lasting")
    ann.submit(page, "clear")
    assert [order["kind"] for order in game.api(1).orders()] == ["standing"]


def test_each_has_a_reason_and_can_be_left(game, monkeypatch):
    monkeypatch.setattr(orders, "bot_sheet", lambda *_, people: [*map(parse, [HIRE, BUILD])])
    ann = game.browser(1)
    page = ann.get(game.url(1, "suggestions"))
    assert "A larger force has better odds." in page.text
    ann.submit(page, "take", **{"lines[]": ["1"]})
    assert game.api(1).orders() == [BUILD]
