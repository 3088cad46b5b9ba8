"""A host's powers: each is announced, and some need consent."""

from datetime import timedelta
from io import BytesIO

import pytest

from app.campaigns.archive.export import export_campaign
from app.campaigns.archive.load import import_campaign
from tests.campaigns.schedule.hosted import told, turn
from tests.site import HIRE, stored
from tests.table import afresh, fell, hosted_war, join, link_on, play_phase


def host_does(war, page, form, **typed):
    return war.browser(1).submit(war.url(1, page), form, **typed)


def says(war, seat, about, agrees):
    return war.browser(seat).submit(war.url(seat, "table"), f"answer-{about}", agrees=agrees)


def test_every_use_of_a_power_is_announced(app, clock):
    war = hosted_war(app, others=1)
    uses = [
        ("seats", "invite-4", {}, "a player is invited"),
        ("seats", "caretaker", {}, "nobody plays for the absent"),
        ("schedule", "timetable", {"battles_time": "09:00"}, "the timetable changes"),
        ("schedule", "timetable", {"mode": "live"}, "Play is live"),
        ("schedule", "extend", {}, "The host has given everyone more time"),
        ("schedule", "connect", {"url": "https://discord.com/api/webhooks/1/a"}, "a new channel"),
        ("hosting", "pause", {}, "play pauses"),
        ("seats", "seat-3-vacate", {}, "a proposal to replace"),
        ("hosting", "withdraw-3", {}, "is withdrawn"),
        ("hosting", "end-war", {}, "The host has ended the war"),
    ]
    for page, form, typed, words in uses:
        host_does(war, page, form, **typed)
        assert told(war, 2, words) == 1, words


def test_a_host_cannot_choose_to_end_phases_by_hand(war):
    assert "A host cannot end a phase" in host_does(war, "schedule", "timetable", mode="gm").text
    assert (
        war.api(1).client.post("/advance", json={"week": 1, "phase": "orders"}).status_code == 403
    )


@pytest.mark.parametrize("voter", [2, 3])
def test_a_present_player_goes_only_with_their_own_consent_or_anothers(war, voter):
    bob = war.browser(2)
    host_does(war, "seats", "seat-2-vacate")
    assert "The host asks to replace" in bob.get(war.url(2)).text
    says(war, voter, 2, "yes")
    assert bob.get(war.url(2)).status == 404
    assert afresh(war).seat(2).bot


def test_a_replacement_fails_once_all_have_refused_and_the_host_has_no_vote(war):
    host_does(war, "seats", "seat-2-vacate")
    form = war.browser(2).get(war.url(2, "table")).forms["answer-2"].fields
    own = war.browser(1).act(
        war.url(1, "table"), "answer", about=2, agrees="yes", _version=form["_version"]
    )
    assert own.status == 422
    says(war, 2, 2, "no")
    assert stored(war.app)["proposal"]
    says(war, 3, 2, "no")
    assert not stored(war.app)["proposal"]
    assert not afresh(war).seat(2).bot


def days_pass(war, clock, days):
    clock.now = stored(war.app)["checkpoint"][-1].created_at + timedelta(days=days)


@pytest.mark.parametrize(
    ("weeks", "days", "back", "goes"),
    [(1, 9, False, False), (2, 1, False, False), (2, 2, True, False), (2, 2, False, True)],
)
def test_two_weeks_missed_over_two_days_make_consent_needless(war, clock, weeks, days, back, goes):
    for _ in range(weeks):
        play_phase(war, clock, 1, 3)
    days_pass(war, clock, days)
    if back:
        war.api(2).put(HIRE)
    host_does(war, "seats", "seat-2-vacate")
    assert afresh(war).seat(2).bot == goes


def test_a_player_takes_over_from_a_host_who_has_left_the_war_paused(war, clock):
    host_does(war, "hosting", "pause")
    days_pass(war, clock, 6)
    assert war.browser(2).act(war.url(2, "table"), "take_over").status == 422
    days_pass(war, clock, 7)
    assert "pause" in war.browser(2).submit(war.url(2, "table"), "take-over").forms


def test_a_host_cannot_reopen_a_phase_with_everyone_else_away(war, clock):
    for seat in (2, 3):
        war.browser(seat).submit(war.url(seat, "table"), "go_away", until="2024-02-01")
    play_phase(war, clock, 1)
    assert "No other player is here" in host_does(war, "hosting", "reopen").text


def test_an_import_hands_out_no_gms_seat(app, war):
    file = BytesIO(export_campaign(app.state.engine, war.campaign.id))
    assert "gm" not in [each["role"] for each in import_campaign(app.state.engine, file)[1]]


def test_a_replaced_player_cannot_take_another_desk(app, war):
    bob = war.browser(2)
    for seat in (2, 3):
        war.browser(seat).submit(war.url(seat, "table"), "leave-war")
    link = link_on(host_does(war, "seats", "invite-3"))
    assert "nobody may see two in one war" in bob.submit(link, "accept").text
    assert join(app, link, "Dee")[1].path.endswith("/3/briefing")


def test_with_everyones_consent_the_last_phase_reopens_with_fresh_dice(war, clock):
    war.api(2).put(HIRE)
    play_phase(war, clock, 1, 3)
    host_does(war, "hosting", "reopen", reason="Bob's phone died")
    says(war, 2, -2, "yes")
    assert war.api(1).desk()["week"] == 2
    says(war, 3, -2, "yes")
    assert (war.api(1).desk()["week"], war.api(2).orders()) == (1, [HIRE])
    assert len({each.seal for each in stored(war.app)["checkpoint"]}) == 2


def test_one_refusal_or_the_end_of_the_phase_ends_a_reopening(war, clock):
    play_phase(war, clock, 1, 2, 3)
    host_does(war, "hosting", "reopen")
    says(war, 2, -2, "no")
    assert "answer--2" not in war.browser(3).get(war.url(3, "table")).forms
    host_does(war, "hosting", "reopen")
    play_phase(war, clock, 1, 2, 3)
    assert "answer--2" not in war.browser(3).get(war.url(3, "table")).forms
    assert turn(war) == 3


def test_the_hosting_can_be_passed_on(war):
    host_does(war, "hosting", "pass_on", seat=3)
    statuses = [war.browser(seat).get(war.url(seat, "hosting")).status for seat in (1, 2, 3)]
    assert statuses == [404, 404, 200]


def test_a_war_can_be_deleted_only_once_nobody_has_written_for_thirty_days(war, clock):
    war.api(2).put(HIRE)
    written = stored(war.app)["sheet"][0].saved_at
    clock.now = written + timedelta(days=29)
    assert war.browser(1).act(war.url(1, "hosting"), "delete").status == 422
    clock.now = written + timedelta(days=30)
    host_does(war, "hosting", "delete-war")
    assert not stored(war.app)["campaign"]


def test_a_fallen_solo_player_skips_to_the_end(app, clock):
    war = hosted_war(app, ["Ann"], others=1, length="evening")
    assert "skip" not in war.browser(1).get(war.url(1, "hosting")).forms
    fell(war, 1)
    assert "The war is over" in host_does(war, "hosting", "skip").text
