from playwright.sync_api import expect

from tests.browser.inspection import flaws
from tests.browser.person import PHONE
from tests.web.scenes import raider_wrecked


def test_a_new_week_plays_once_and_can_be_skipped(app, person):
    ada = person("Ada", viewport=PHONE, reduced_motion="no-preference").sit(raider_wrecked(app), 1)
    expect(ada.page.locator(".stage .marker")).to_have_count(1)
    ada.page.get_by_role("button", name="Skip").click()
    expect(ada.page.locator(".stage *")).to_have_count(0)
    ada.page.reload()
    expect(ada.page.get_by_role("button", name="Play the week")).to_be_visible()


def test_with_reduced_motion_it_waits_to_be_asked_and_nothing_moves(app, person):
    ada = person("Ada", viewport=PHONE, reduced_motion="reduce").sit(raider_wrecked(app), 1)
    ada.page.get_by_role("button", name="Play the week").click()
    ada.page.get_by_role("button", name="Pause").click()
    ada.page.get_by_role("button", name="Back").click()
    expect(ada.page.locator(".player p")).to_contain_text("Contact 1")
    lengths = (
        "(stage) => stage.getAnimations({subtree: true}).map((a) => a.effect.getTiming().duration)"
    )
    assert not any(ada.page.locator(".stage").evaluate(lengths))
    assert not flaws(ada.page)
