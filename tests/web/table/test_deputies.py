import pytest

from app.campaigns.turns.rollback import roll_back
from tests.campaigns.schedule.hosted import act, say, told
from tests.site import HIRE
from tests.table import afresh, fell, link_on, play_phase, take_on_deputy


def test_a_deputys_sheet_is_played_and_counts_as_presence(war, clock):
    dee = take_on_deputy(war, 2)
    dee.act(war.url(2, "orders"), "order", **HIRE)
    assert len(war.api(2).orders()) == 1
    play_phase(war, clock, 1, 3)
    assert told(war, 2, "turmoil") == 0
    assert "by the deputy" in war.browser(2).get(war.url(2, "orders")).text
    assert "Missed" not in war.browser(1).get(war.url(1, "seats")).text


@pytest.mark.parametrize("kind", ["defect", "go_public", "gambit"])
def test_a_deputy_cannot_do_what_is_past_undoing(war, kind):
    page = take_on_deputy(war, 2).act(war.url(2, "orders"), "order", kind=kind)
    assert "Only the seat's holder can decide that" in page.text
    assert war.api(2).orders() == []


def test_a_deputy_reads_the_board_and_no_private_thread(war):
    say(war, 3, "For everyone")
    say(war, 3, "For Bob alone", 2)
    dee = take_on_deputy(war, 2)
    page = dee.get(war.url(2, "talk"))
    assert "For everyone" in page.text
    assert "thread=" not in page.html
    assert dee.get(war.url(2, "talk") + "?thread=1").status == 404


def test_a_living_player_cannot_be_a_deputy_and_a_fallen_one_can(war):
    link, cy = link_on(war.browser(2).submit(war.url(2, "table"), "invite-deputy")), war.browser(3)
    assert "nobody may see two in one war" in cy.submit(link, "accept").text
    fell(war, 3)
    assert cy.submit(link, "accept").path == war.url(2)
    assert "Deputy of" in cy.get("/").text


def test_a_dismissed_deputy_loses_the_desk_and_gets_no_other(war):
    dee = take_on_deputy(war, 2)
    war.browser(2).submit(war.url(2, "table"), "dismiss")
    assert dee.get(war.url(2)).status == 404
    link = link_on(war.browser(3).submit(war.url(3, "table"), "invite-deputy"))
    assert dee.submit(link, "accept").status == 422


def test_a_deputy_goes_with_the_holder(war):
    dee = take_on_deputy(war, 2)
    war.browser(2).submit(war.url(2, "table"), "leave-war")
    assert dee.get(war.url(2)).status == 404


def test_a_rollback_that_revives_a_deputys_country_sends_them_home(war, clock):
    play_phase(war, clock, 1, 2, 3)
    fell(war, 3)
    war.browser(2).submit(war.url(2, "table"), "appoint", seat=3)
    assert afresh(war).seat(2).deputy_id
    act(war, roll_back, 2, 1, True, "Again")
    assert war.browser(3).get(war.url(2)).status == 404


def test_a_deputy_cannot_put_back_an_offer_that_the_holder_has_cleared(war):
    war.api(2).put({"kind": "defect"})
    war.browser(2).submit(war.url(2, "orders"), "clear")
    assert take_on_deputy(war, 2).submit(war.url(2, "orders"), "restore").status == 422
    assert war.api(2).orders() == []
