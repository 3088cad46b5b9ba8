import pytest

from app.web.seat import reports
from tests.site import HIRE
from tests.web.scenes import backstage, kit_campaign, play, raider_wrecked

SHOT_DOWN = "The craft was shot down"


@pytest.fixture
def game(app):
    """Week 3. Aldmark downed a raider in week 1, and hired two squads in week 2."""
    game = raider_wrecked(app)
    play(game, {1: [HIRE]})
    play(game)
    return game


def read(game, page="reports", seat=1):
    return game.browser(seat).get(game.url(seat, page))


def kinds(page):
    classes = [has.get("class", "") for has in page.find("li")]
    return [each.partition("kind-")[2] for each in classes if each.startswith("dispatch")]


def labels(page, tag):
    return [has["aria-label"] for has in page.find(tag) if "aria-label" in has]


def test_reports_are_filtered_by_week_by_kind_and_by_both(game):
    second = read(game, "reports?week=2").text
    assert "Week 2 ends" in second
    assert "Week 1 ends" not in second
    assert kinds(read(game, "reports?kind=weekly")) == ["weekly", "weekly"]
    assert kinds(read(game, "reports?week=1&kind=interception")) == ["interception"]
    assert "Nothing like that" in read(game, "reports?week=2&kind=interception").text


def test_a_kind_is_found_however_long_ago_and_all_weeks_shows_all(game):
    with backstage(game) as scene:
        scene.world.board.week = 20
    assert SHOT_DOWN not in read(game).text
    assert SHOT_DOWN in read(game, "reports?kind=interception").text
    everything = read(game, "reports?week=all")
    assert len(kinds(everything)) == len(game.api(1).reports())
    assert "selected" in everything.find("option", value="all")[0]


def test_all_weeks_goes_on_to_another_page_when_one_is_full(game, monkeypatch):
    monkeypatch.setattr(reports, "MOST_REPORTS", 1)
    page = read(game, "reports?week=all&kind=weekly")
    assert ("Week 2 ends" in page.text, "Week 1 ends" in page.text) == (True, False)
    [link] = [has["href"] for has in page.find("a") if "until=" in has["href"]]
    assert "Week 1 ends" in game.browser(1).get(link).text


def test_the_filter_offers_only_the_kinds_that_the_seat_has_had(game):
    assert read(game).find("option", value="interception")
    assert not read(game, seat=3).find("option", value="interception")


def test_a_report_is_counted_and_marked_until_it_is_read(game):
    assert f"Reports {len(game.api(1).reports())} unread" in read(game, "briefing").text
    first = read(game)
    assert first.html.count(">New<") == len(kinds(first)) > 0
    assert ">New<" not in read(game).html
    assert "unread" not in read(game, "briefing").text

    told = len(game.api(1).reports())
    play(game)
    play(game)
    assert read(game).html.count(">New<") == len(game.api(1).reports()) - told > 0


def test_neither_a_filter_nor_the_gms_look_marks_reports_as_read(game):
    read(game, "reports?kind=weekly")
    game.browser("gm").get(game.url(1, "reports"))
    page = read(game)
    assert page.html.count(">New<") == len(kinds(page)) > 0


def test_the_talk_tab_counts_unread_messages_but_not_ones_own(game):
    for seat in (1, 2, 3):
        game.api(seat).client.post("/messages", json={"to": [], "text": "Hello"})
    assert "Talk 2 unread" in read(game).text
    read(game, "talk")
    assert "Talk Rules" in read(game).text


def test_a_report_of_a_contact_has_a_small_map(game):
    page = read(game, "reports?week=1&kind=interception")
    assert "Map around D5" in labels(page, "svg")
    assert page.find("use", href="#world")
    assert page.find("g", id="world")
    assert not read(game, "reports?kind=weekly").find("g", id="world")


def test_a_roll_is_drawn_as_a_die(game):
    page = read(game, "reports?kind=interception")
    assert "rolled 6." in page.text
    assert page.find("b", **{"class": "die"})


def test_the_charts_have_a_point_for_each_week_and_end_at_todays_figure(game):
    page, funds = read(game), game.api(1).desk()["country"]["funds"]
    assert f"Funds, from 30 in week 1 to {funds:g} now" in labels(page, "svg")
    assert {"Morale", "Population"} < {label.partition(",")[0] for label in labels(page, "svg")}
    assert [len(line["points"].split()) for line in page.find("polyline")] == [3, 3, 3]


def test_a_change_in_the_orders_phase_is_a_step_in_the_chart(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.us.morale = 60
    play(game)
    play(game)
    assert any("Morale, from 100 in week 1 to 6" in each for each in labels(read(game), "svg"))


def test_a_past_week_opens_as_the_seat_saw_it(game):
    [link] = read(game).find("a", **{"aria-label": "Open week 1 as you saw it"})
    then = game.browser(1).get(link["href"])
    assert "week 1, Reactions, as it stood" in then.text
    assert "Funds 30 RUs" in then.text
    assert {"Contact 1, flying", "Interceptor 1 on patrol"} < set(labels(then, "a"))
    assert "Contact 1, wreck" in labels(read(game, "briefing"), "a")


@pytest.mark.parametrize(
    "page", ["briefing?", "reports?", "reports?week=2&", "reports?kind=weekly&", "copy?week=1&"]
)
def test_a_past_week_shows_no_later_report(game, page):
    assert "ends with" in read(game, page).text
    then = read(game, f"{page}turn=2")
    assert then.status == 200
    assert "ends with" not in then.html
    assert SHOT_DOWN not in then.html


def test_past_sheets_stay_as_they_were_played_and_only_for_their_seat(game):
    text = read(game, "orders").text
    assert "Week 1, Reactions 1 order Interceptor 1 intercepts Contact 1" in text
    assert "Week 2, Orders 1 order Hire 2" in text
    assert "Hire 2" not in read(game, "orders", seat=2).text
    assert "Hire 2" not in read(game, "orders?turn=2").text
