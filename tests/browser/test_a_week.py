"""One week, played in each of the ways that people play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, Person
from tests.kit.dice import QUIET, loaded
from tests.web.scenes import raider_in_reach, raider_inbound

MOST_CLICKS = 4


def advance(player, game):
    player.page.goto("about:blank")  # or the live page would follow the phase during the visit
    with loaded(QUIET | {"air": 6}):
        game.advance()
    player.visit(game.url(1))


def finish(player, game):
    player.press("I'm ready")
    assert game.api(1).read("/orders")["ready"]
    advance(player, game)


@pytest.mark.parametrize(
    "options",
    [
        {"viewport": DESKTOP},
        {"viewport": PHONE, "is_mobile": True, "has_touch": True},
        {"viewport": PHONE, "java_script_enabled": False},
    ],
    ids=["on a desktop", "on a phone", "without JavaScript"],
)
def test_a_player_orders_reacts_and_reads_what_came_of_it(app, person, options):
    game = raider_inbound(app)
    ada = person("Ada", **options).sit(game, 1)
    ada.follow("E3 Base")
    ada.press("Patrol here with Interceptor 1")
    expect(ada.saved).to_contain_text("Interceptor 1 patrols E3")
    finish(ada, game)

    ada.follow("Contact 1, flying")
    ada.press("Intercept")
    finish(ada, game)

    ada.open_tab("Reports")
    expect(ada.main).to_contain_text("The craft was shot down")


class Typist(Person):
    """Never points at anything."""

    def reach(self, control):
        for _ in range(60):
            self.page.keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        pytest.fail(f"Tab never reaches {control}.")

    def _click(self, control):
        self.reach(control)
        self.page.keyboard.press("Enter")


def test_a_week_is_played_by_keyboard_alone(app, person):
    game = raider_inbound(app)
    ada = person("Ada", Typist).sit(game, 1)
    keyboard, readout = ada.page.keyboard, ada.page.get_by_role("status", name="Hex")
    ada.reach(ada.page.locator(".chart"))
    expect(readout).to_have_text("E4 in Aldmark")
    for key, hex in [("Right", "F4"), ("Up", "F3"), ("Left", "E3"), ("Left", "D3"), ("Down", "D4")]:
        keyboard.press(f"Arrow{key}")
        expect(readout).to_contain_text(hex)
    with ada.page.expect_event("load"):
        keyboard.press("Enter")
    expect(ada.page.get_by_role("heading", level=1)).to_have_text("D4 in Aldmark")
    ada.press("Patrol here with Interceptor 1")
    expect(ada.saved).to_contain_text("patrols D4")
    finish(ada, game)

    ada.follow("Intercept")
    ada.reach(ada.main.get_by_label("Adaptive"))
    keyboard.press("ArrowDown")
    ada.press("Intercept")
    expect(ada.saved).to_contain_text(re.compile(r"intercepts Contact 1 \((?!Adaptive)"))
    finish(ada, game)

    ada.open_tab("Reports")
    expect(ada.main).to_contain_text("Interceptor 1 attacked Contact 1")


def test_intercepting_and_sending_squads_each_take_at_most_four_clicks(app, person):
    game = raider_in_reach(app)
    ada = person("Ada", viewport=PHONE).sit(game, 1)
    ada.follow("Intercept")
    ada.tick("Aggressive")
    ada.press("Intercept")
    expect(ada.saved).to_contain_text("intercepts Contact 1 (Aggressive)")
    assert ada.clicks <= MOST_CLICKS

    advance(ada, game)
    ada.clicks = 0
    ada.follow("Send squads")
    ada.press("Send them")
    expect(ada.saved).to_contain_text("Attack Contact 1")
    assert ada.clicks <= MOST_CLICKS
