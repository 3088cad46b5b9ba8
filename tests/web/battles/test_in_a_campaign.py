from io import BytesIO

import pytest

from app import worker
from app.campaigns.archive.export import export_campaign
from app.campaigns.archive.load import import_campaign
from app.campaigns.seats.replace import vacate
from app.campaigns.turns import battles
from app.campaigns.turns.amend import amend_campaign
from app.campaigns.turns.rollback import roll_back
from app.engine.rulings.aliens import RemoveCraft
from app.store.tables.campaigns import Seat
from tests.campaigns.schedule.hosted import act, addressees, give_addresses, told, turn
from tests.kit import NEIGHBOUR, US
from tests.site import Game, solo_war
from tests.web.scenes import battle_joined

MIDDLING = [number / 49 - 1 for number in range(99)]


@pytest.fixture(autouse=True)
def compared(monkeypatch):
    """Each time that comparisons are fought: whether a transaction was open. They cost nothing."""
    sessions, times, real = [], [], battles.battles_of
    monkeypatch.setattr(battles, "battles_of", lambda db, *a: sessions.append(db) or real(db, *a))
    monkeypatch.setattr(
        battles, "comparisons", lambda *_: times.append(sessions[-1].in_transaction()) or MIDDLING
    )
    return times


@pytest.fixture
def war(app):
    return battle_joined(app)


def seen(war, seat=US):
    return war.api(seat).read("/battles")["battles"]


def command(war, seat=US, **fields):
    sent = {"week": 1, "country": US, "round": seen(war, seat)[0]["round"]} | fields
    return war.api(seat).client.put("/battles", json=sent)


def submit(war, form, seat=US, **typed):
    return war.browser(seat).submit(war.url(seat, "battle"), form, **typed)


def engagement(war):
    return next(r["text"] for r in war.api(US).reports() if r["kind"] == "engagement")


def test_a_round_waits_for_both_players_and_then_tells_the_one_who_waited(war):
    give_addresses(war, US, "alien", NEIGHBOUR)
    assert "Waiting for the enemy" in submit(war, "send").text
    assert "Round 2 of 6" in submit(war, "send", "alien").text
    assert addressees(war) == [f"{US}@example.org"]


def test_the_bot_takes_over_with_none_of_a_players_orders_and_keeps_nobody_waiting(war):
    command(war, "alien", stances={"101": "hide"}, then="save")
    command(war)
    seat = war.seat("alien").id
    act(war, lambda db, campaign: vacate(db, campaign, db.get(Seat, seat), True, "Gone"))
    [row] = act(war, battles.battles_of, turn(war))
    assert (seen(war)[0]["round"], row.content["orders"]["aliens"]["stances"]) == (2, {})


def test_a_ruling_that_removes_the_craft_calls_the_battle_off_until_it_is_undone(war):
    act(war, amend_campaign, turn(war), RemoveCraft(craft=1, reason="A slip"))
    assert (seen(war), told(war, US, "called off"), told(war, "alien", "called off")) == ([], 1, 1)
    act(war, roll_back, turn(war), turn(war), False, "So was that")
    assert seen(war)[0]["round"] == 1


def test_a_step_is_added_once_by_a_double_click_and_can_be_removed(war):
    ada = war.browser(US)
    page = ada.get(war.url(US, "battle"))
    for _ in range(2):
        after = ada.submit(page, "step-1")
    assert seen(war)[0]["orders"]["steps"] == page.forms["step-1"].fields["step"]
    ada.submit(after, "retract-1")
    assert seen(war)[0]["orders"]["steps"] == []


def test_a_form_from_an_earlier_round_or_phase_is_refused(war):
    ada = war.browser(US)
    page = ada.get(war.url(US, "battle"))
    command(war), command(war, "alien")
    assert "already been played" in ada.submit(page, "send").text
    assert seen(war)[0]["orders"]["sent"] is False
    war.advance()
    assert "already ended" in ada.submit(page, "send").text


def test_the_api_stores_all_of_a_rounds_orders_or_none(war):
    key = seen(war)[0]["options"][0]["key"]
    assert command(war, steps=[key], then="save").json()["orders"]["steps"] == [key]
    refused = command(war, steps=[key, "1/fly/0//"], stances={"2": "hide"})
    assert (refused.status_code, "Order 2" in refused.text) == (422, True)
    assert command(war, round=2).status_code == 409
    orders = seen(war)[0]["orders"]
    assert (orders["steps"], orders["stances"], orders["sent"]) == ([key], {}, False)


def test_another_country_can_neither_see_it_nor_give_orders_in_it(war):
    sent = {"week": 1, "country": US, "round": 1}
    assert war.api(NEIGHBOUR).client.put("/battles", json=sent).status_code == 409
    page = war.browser(NEIGHBOUR).get(war.url(NEIGHBOUR, "battle?of=1"))
    assert (seen(war, NEIGHBOUR), "You have no battle" in page.text) == ([], True)


def test_the_gm_sees_either_side_and_commands_neither(war):
    gm = war.browser("gm")
    assert "As the aliens" in gm.get(war.url("gm", "battle")).text
    page = gm.get(war.url(US, "battle"))
    assert ("Round 1 of 6" in page.text, "send" in page.forms) == (True, False)


def test_an_advance_finishes_the_battle_and_the_report_gives_its_rank(war):
    war.advance()
    assert "It was played out" in engagement(war)
    assert "ranked" in engagement(war)
    assert "The battle's rank, on" in war.browser(1).get(war.url(1, "reports?week=1")).text
    ada = war.browser(US)
    assert "Week 1" in ada.get(war.url(US, "battle")).text
    past = ada.get(war.url(US, "battle?turn=2&copy=yes"))
    assert ("The battle is over" in past.text, "round 1[/b]" in past.text) == (True, True)


@pytest.mark.parametrize("by_worker", [True, False])
def test_the_comparisons_are_fought_once_and_outside_any_transaction(war, compared, by_worker):
    if by_worker:
        worker.compare_battles(war.app.state.engine)
        assert compared == [False]
    war.browser("gm").get(war.url("gm", "preview"))
    war.advance()
    assert compared == [False]


def test_a_preview_is_outdated_by_a_round_that_changes_the_result(war):
    gm = war.browser("gm")
    preview = gm.get(war.url("gm", "preview"))
    command(war, stances=dict.fromkeys("12345", "hide"))
    assert "Something changed" in gm.submit(preview, "publish").text


@pytest.mark.parametrize(("fresh_dice", "round"), [(False, 2), (True, 1)])
def test_a_rollback_reopens_it_as_it_was_left_unless_the_dice_change(war, fresh_dice, round):
    command(war), command(war, "alien")
    battles_turn = turn(war)
    war.advance()
    act(war, roll_back, turn(war), battles_turn, fresh_dice, "The deadline was wrong")
    assert [(each["round"], each["score"]) for each in seen(war)] == [(round, None)]


def test_the_roster_names_the_squad_and_its_dead(war):
    troopers = war.api(US).desk()["troopers"]
    page = war.browser(US).get(war.url(US, "troopers"))
    assert f"Squaddie {troopers[0]['name']}" in page.text
    assert "The wall is bare" in war.browser(US).get(war.url(US, "memorial")).text


def test_a_solo_war_passes_over_a_battles_phase_with_no_battle(app, game):
    ann = game.browser(1)
    solo, page = solo_war(app, ann, tactics="cortex")
    for _ in range(2):
        page = ann.submit(page, "go")
    assert solo.api(1).desk()["week"] == 2


def test_an_export_carries_a_battle_that_is_under_way(war, db):
    command(war), command(war, "alien"), command(war, stances={"1": "hide"})
    engine = war.app.state.engine
    copy, _ = import_campaign(engine, BytesIO(export_campaign(engine, war.campaign.id)))
    assert seen(Game(war.app, db, copy)) == seen(war)


def test_a_stance_for_everyone_is_confirmed_and_stays_chosen(war):
    page = war.browser(US).submit(war.url(US, "battle"), "stance-all", stance="hide")
    assert ("Saved." in page.text, page.forms["stance-all"].fields["stance"]) == (True, ["hide"])
