"""One link seats a whole group."""

import pytest

from tests.campaigns.schedule.hosted import MINUTE, deadline
from tests.site import Browser, real_campaign, stored
from tests.table import join, link_on


@pytest.fixture
def host(app, clock):
    return real_campaign(app, ["Ann"], start=False).browser("gm")


@pytest.fixture
def lobby(host):
    plan = {"name": "Tonight", "length": "evening", "players": 4, "alien": "person"}
    return host.submit("/campaigns/new", "campaign", **plan)


def seats(app):
    last = stored(app)["campaign"][-1].id
    return {each.number: each for each in stored(app)["seat"] if each.campaign_id == last}


def test_the_form_leads_its_host_to_a_country_and_the_link(lobby):
    assert lobby.path.endswith("/1/lobby")
    assert "start" in lobby.forms
    assert link_on(lobby)


def test_friends_get_the_seat_that_they_pick_or_else_a_free_country(app, lobby):
    picks = {"Bob": 3, "Cy": "", "Dee": 0}
    landed = [join(app, link_on(lobby), name, seat=seat)[1].path for name, seat in picks.items()]
    assert [path.split("/", 3)[3] for path in landed] == ["3/lobby", "2/lobby", "alien/lobby"]


def test_a_seat_that_was_just_taken_is_refused_and_makes_no_account(app, lobby):
    late, link = Browser(app), link_on(lobby)
    page = late.get(link)
    join(app, link, "Bob", seat=2)
    answer = late.submit(page, "sign-up", name="Cy", password="long enough", seat=2)
    assert "Somebody has just taken that seat." in answer.text
    assert [each.name for each in stored(app)["account"]] == ["Ann", "Bob"]


def test_bots_take_what_is_left_and_the_link_then_only_leads_back(app, host, lobby):
    bob, _ = join(app, link := link_on(lobby), "Bob")
    stale = (late := Browser(app)).get(link)
    host.submit(lobby, "start")
    assert [number for number, seat in seats(app).items() if not seat.bot] == [1, 2]
    assert bob.get(link).path.endswith("/2/briefing")
    assert "The war has begun" in late.submit(stale, "sign-up", name="Cy", password="12345678").text
    assert len(stored(app)["account"]) == 2


@pytest.mark.parametrize("form", ["group-withdraw", "group-new"])
def test_a_link_that_is_withdrawn_or_replaced_stops_working(app, host, lobby, form):
    host.submit(lobby, form)
    assert Browser(app).get(link_on(lobby)).status == 410


def test_an_evening_is_live_and_its_first_phase_is_twice_as_long(app, host, lobby, clock):
    join(app, link_on(lobby), "Bob")
    host.submit(lobby, "start")
    assert stored(app)["schedule"][0].deadline == clock.now + 20 * MINUTE


def test_deadlines_stop_when_the_host_is_left_alone_and_return_with_company(app, war):
    for seat in (2, 3):
        war.browser(seat).submit(war.url(seat, "table"), "leave-war")
    ann = war.browser(1)
    assert deadline(war) is None
    assert "go" in ann.get(war.url(1)).forms
    join(app, link_on(ann.submit(war.url(1, "seats"), "invite-2")), "Dee")
    assert deadline(war) is not None
    assert ann.act(war.url(1, "advance"), "advance").status == 404
