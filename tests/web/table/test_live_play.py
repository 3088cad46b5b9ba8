from tests.campaigns.schedule.hosted import (
    MINUTE,
    THURSDAY,
    addressees,
    deadline,
    give_addresses,
    restart,
    schedule,
    tick,
    told,
    turn,
)
from tests.table import hosted_war, play_phase


def test_a_war_moves_between_post_and_live(war, clock):
    play_phase(war, clock, 1, 2, 3)
    war.browser(2).submit(war.url(2, "table"), "more_time")
    schedule(war, mode="live", orders_minutes=7)
    assert deadline(war) == clock.now + 7 * MINUTE
    schedule(war, mode="ready")
    assert deadline(war) == THURSDAY


def test_the_ready_are_counted_only_in_live_play_and_never_in_battles(app, clock):
    war = hosted_war(app, tactics="cortex")
    war.api(1).put()
    assert "1 of 3 ready" not in war.browser(2).get(war.url(2)).text
    schedule(war, mode="live")
    assert "20:00 1 of 3 ready" in war.browser(2).get(war.url(2)).text
    play_phase(war, clock, 2, 3)
    war.api(1).put()
    assert war.api(1).desk()["phase"] == "battles"
    assert "of 3 ready" not in war.browser(2).get(war.url(2)).text


def test_a_live_war_that_everyone_has_left_pauses(war, clock):
    schedule(war, mode="live")
    clock.now = deadline(war)
    tick(war)
    assert (turn(war), war.api(1).desk()["paused"], told(war, 2, "play is paused")) == (1, True, 1)


def test_a_short_outage_is_given_back_in_live_play(war, clock, monkeypatch):
    schedule(war, mode="live")
    monkeypatch.setattr("app.campaigns.schedule.outages._opened", lambda *_, at=clock.now: at)
    tick(war)
    first, clock.now = deadline(war), clock.now + 2 * MINUTE
    restart(war)
    assert deadline(war) == first + 2 * MINUTE


def test_live_play_mails_the_change_to_it_and_then_no_phase(war, clock):
    give_addresses(war, 2)
    schedule(war, mode="live")
    play_phase(war, clock, 1, 2, 3)
    assert (addressees(war, "Play is live"), addressees(war, "reports")) == (["2@example.org"], [])


def test_the_draft_of_one_who_is_away_holds_nothing_up(war):
    schedule(war, mode="live")
    war.api(2).put(ready=False)
    war.browser(2).submit(war.url(2, "table"), "go_away", until="2024-01-03")
    for seat in (1, 3):
        war.api(seat).put()
    assert "2 of 2 ready" in war.browser(1).get(war.url(1)).text
    tick(war)
    assert turn(war) == 2
