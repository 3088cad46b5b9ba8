"""Pages that keep up by themselves. Nobody here ever reloads one."""

import re
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from app.web.core import streams
from app.worker import Timekeeper
from tests.browser.person import PHONE
from tests.campaigns.schedule.hosted import say
from tests.site import BUILD, HIRE, real_campaign, same_luck
from tests.web import scenes

PATIENT = {"timeout": 30_000}


@pytest.fixture(autouse=True)
def worker(app, monkeypatch):
    monkeypatch.setattr(streams, "POLL_SECONDS", 0.05)
    stop, timekeeper = Event(), Timekeeper(app.state.engine)

    def keep_time():
        with timekeeper.pool:
            while not stop.wait(0.1):
                timekeeper.tick()

    (thread := Thread(target=keep_time)).start()
    yield
    stop.set()
    thread.join()


def header(player):
    return player.page.get_by_role("banner")


def test_a_host_and_two_friends_go_from_one_link_to_the_end_of_an_evening(person, owner_link):
    ann, bob, cy = table = [person(name, viewport=PHONE) for name in ("Ann", "Bob", "Cy")]
    ann.sign_up(owner_link)
    ann.follow("Start a campaign")
    ann.fill("Name of the campaign", "Tonight")
    ann.tick("An evening")
    ann.fill("Countries for players", 4)
    ann.unfold("More rules")
    ann.choose("Deadlines a week", "true")
    with same_luck():
        ann.press("Create the campaign")
    for friend in (bob, cy):
        friend.sign_up(ann.field("One link for the whole group").input_value())
        expect(ann.page.locator("#countries")).to_contain_text(friend.name, **PATIENT)
    ann.press("Start the war")

    for week in range(1, 12):
        for player in table:
            expect(header(player)).to_contain_text(re.compile(f"Week {week} of|over"), **PATIENT)
            player.page.wait_for_load_state()
        if "over" in header(ann).inner_text():
            break
        living = [each for each in table if each.saved.count()]
        for count, player in enumerate(living):
            expect(header(player)).to_contain_text(f"{count} of {len(living)} ready", **PATIENT)
            expect(player.page).to_have_title(re.compile("^Your move .* Tonight$"))
            player.press("I'm ready")
    for player in table:
        expect(player.main).to_contain_text(re.compile("The war is over. .* won"), **PATIENT)


def test_what_is_half_typed_outlasts_a_message_and_a_new_phase(app, person):
    game = real_campaign(app)
    ann = person("Ann").sit(game, 1)
    with ann.page.expect_response("**/events"):
        ann.open_tab("Talk")
    ann.fill("Your message", "As I was say")
    say(game, 2, "Lights over the bay")
    expect(ann.main).to_contain_text("Lights over the bay", **PATIENT)
    game.advance()
    expect(ann.page.get_by_text("Week 1's reactions phase has begun.")).to_be_visible(**PATIENT)
    expect(ann.field("Your message")).to_have_value("As I was say")


def test_a_half_made_order_is_not_swept_away_by_a_new_phase(app, person):
    game = real_campaign(app)
    ann = person("Ann").sit(game, 1)
    ann.visit(game.url(1, "doctrine"))
    (box := ann.main.locator("input[type=number]").first).fill("7")
    game.advance()
    expect(ann.page.get_by_text("phase has begun.")).to_be_visible(**PATIENT)
    expect(box).to_have_value("7")


def test_a_new_phase_does_not_overtake_a_link_that_is_being_followed(app, person):
    game, held = real_campaign(app), []
    ann = person("Ann")
    with ann.page.expect_response("**/events"):
        ann.sit(game, 1)
    ann.page.route("**/forces", lambda route: held.append(route))  # a slow connection
    with ann.page.expect_request("**/forces"):
        ann.page.get_by_role("link", name="Forces").first.click(no_wait_after=True)
    game.advance()
    ann.page.wait_for_timeout(500)  # ten of the stream's polls
    held[0].continue_()
    ann.page.wait_for_url("**/forces")


def test_a_second_tab_learns_that_one_order_was_swapped_for_another(app, person):
    game = real_campaign(app)
    game.api(1).put(HIRE, ready=False).raise_for_status()
    ann = person("Ann")
    with ann.page.expect_response("**/events"):
        ann.sit(game, 1)
    ann.page.wait_for_timeout(1000)  # for the stream's first marks
    game.api(1).put(BUILD, ready=False).raise_for_status()
    expect(ann.saved).to_contain_text("RADAR", **PATIENT)


def test_a_battles_next_round_appears_by_itself(app, person):
    game, orders = scenes.battle_joined(app), {"week": 1, "country": 1, "round": 1}
    game.api(1).client.put("/battles", json=orders).raise_for_status()
    ann = person("Ann").sit(game, 1)
    ann.visit(game.url(1, "battle"))
    game.api("alien").client.put("/battles", json=orders).raise_for_status()
    expect(ann.page.locator(".battle")).to_have_attribute("data-scene", "2", **PATIENT)
