"""One person plays alone, on a phone and with a heavy thumb."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.site import same_luck


def press_twice(player, name):
    with player.page.expect_event("load"):
        player.page.get_by_role("button", name=name).dblclick()


def test_a_solo_war_from_its_start_to_its_deletion(person, owner_link):
    ada = person("Ada", viewport=PHONE)
    ada.sign_up(owner_link)
    with same_luck("solo"):
        press_twice(ada, "Defend a country")
    briefing = ada.page.url
    ada.follow("Suggest orders")
    ada.press("Add to my sheet")

    ada.visit(briefing)
    ada.page.evaluate("scrollTo(0, 300)")
    ada.saved.click()
    lines = ada.page.get_by_role("button", name="Remove: ")
    count = lines.count()
    ada.tap("#drawer button", count - 1)
    expect(lines).to_have_count(count - 1)
    assert ada.page.evaluate("scrollY") == 300

    ada.visit(briefing.replace("briefing", "trust"))
    ada.unfold("Give up this war")
    ada.press("Yes, end it for good")
    ada.visit(briefing.replace("briefing", "hosting"))
    ada.unfold("Delete this war")
    press_twice(ada, "Yes, delete it for good")
    expect(ada.main).to_contain_text("The war is deleted.")
    expect(ada.main).to_contain_text("You are in no campaign yet.")
