"""Turmoil, the caretaker, being away, and asking for time."""

from datetime import timedelta

import pytest

from app.campaigns.turns.rollback import roll_back
from tests.campaigns.schedule.hosted import MINUTE, act, deadline, schedule, tick, told, turn
from tests.site import stored
from tests.table import hosted_war, play_phase


def authors(war, seat):
    return [each.author for each in stored(war.app)["sheet"] if each.seat == seat]


def test_two_weeks_are_turmoil_and_then_the_caretaker_plays_and_is_not_waited_for(war, clock):
    for _ in range(2):
        play_phase(war, clock, 1, 3)
    assert "Missed 2 weeks" in war.browser(1).get(war.url(1, "seats")).text
    then = clock.now
    play_phase(war, clock, 1, 3)
    assert (clock.now, turn(war)) == (then, 4)
    assert (told(war, 2, "turmoil"), authors(war, 2)[-1]) == (2, "caretaker")


def test_a_returning_player_reads_what_it_did_and_is_waited_for_again(war, clock):
    for _ in range(3):
        play_phase(war, clock, 1, 3)
    bob = war.browser(2)
    assert "A caretaker has played your seat" in bob.get(war.url(2)).text
    page = bob.get(war.url(2, "caretaker"))
    did = [
        each.words for each in stored(war.app)["sheet_order"] if (each.seat, each.turn) == (2, 3)
    ]
    assert did and all(words in page.text for words in did)
    assert "A caretaker has played" not in bob.submit(page, "take-back").text
    play_phase(war, clock, 1, 3)
    assert told(war, 2, "turmoil") == 3


def test_a_sheet_that_an_absent_player_has_begun_is_waited_for(war, clock):
    for _ in range(2):
        play_phase(war, clock, 1, 3)
    for seat in (1, 2, 3):
        war.api(seat).put(ready=seat != 2)
    tick(war)
    assert turn(war) == 3


def test_a_week_that_is_played_twice_is_missed_once(war, clock):
    play_phase(war, clock, 1, 3)
    act(war, roll_back, 2, 1, False, "Again")
    play_phase(war, clock, 1, 3)
    assert "Missed 1 week" in war.browser(1).get(war.url(1, "seats")).text


def test_with_the_caretaker_off_every_missed_week_is_turmoil(war, clock):
    war.browser(1).submit(war.url(1, "seats"), "caretaker")
    for _ in range(3):
        play_phase(war, clock, 1, 3)
    assert told(war, 2, "turmoil") == 3


def test_one_who_is_away_is_spared_turmoil_until_that_day(war, clock):
    war.browser(2).submit(war.url(2, "table"), "go_away", until="2024-01-03")
    play_phase(war, clock, 1, 3)
    assert authors(war, 2) == ["caretaker"]
    play_phase(war, clock)  # its deadline is the 4th
    assert told(war, 2, "turmoil") == 1


@pytest.mark.parametrize("until", ["2024-01-01", "2024-03-05", "9999-12-31", "0001-01-01", "soon"])
def test_a_day_that_is_past_or_far_off_is_refused(war, until):
    assert war.browser(2).submit(war.url(2, "table"), "go_away", until=until).faulty == ["until"]


@pytest.mark.parametrize(("mode", "more"), [("ready", timedelta(days=1)), ("live", 5 * MINUTE)])
def test_a_player_gets_more_time_twice(war, mode, more):
    schedule(war, mode=mode)
    bob, first = war.browser(2), deadline(war)
    for _ in range(2):
        page = bob.submit(war.url(2, "table"), "more_time")
    assert "more_time" not in page.forms
    version = war.browser(3).get(war.url(3, "table")).forms["more_time"].fields["_version"]
    assert bob.act(page.path, "more_time", _version=version).status == 422
    assert deadline(war) == first + 2 * more


def test_after_orders_nobody_is_told_who_asked(app, clock):
    war = hosted_war(app, one_deadline=False)
    play_phase(war, clock, 1, 2, 3)
    war.browser(2).submit(war.url(2, "table"), "more_time")
    assert told(war, 3, "at the asking of a player") == 1


def test_a_war_by_post_reaches_its_end_with_one_player_absent_throughout(app, clock):
    war = hosted_war(app, length="season")
    present = {seat: war.browser(seat) for seat in (1, 3)}
    while (desk := war.api(1).desk())["phase"] != "over":
        living = [each["id"] for each in desk["countries"] if not each["fallen"]]
        for seat in [each for each in present if each in living]:
            if "take" in (page := present[seat].get(war.url(seat, "suggestions"))).forms:
                present[seat].submit(page, "take")
            present[seat].act(war.url(seat, "orders"), "ready", _turn=turn(war), ready="yes")
        play_phase(war, clock)
    assert desk["winner"]
    assert told(war, 2, "turmoil") == 2
    assert set(authors(war, 2)) <= {"standing", "caretaker"}
