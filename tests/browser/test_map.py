from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE
from tests.site import sandbox
from tests.web.scenes import raider_in_reach


@pytest.fixture
def game(app):
    return raider_in_reach(app)


@pytest.fixture
def ada(person, game):
    return person("Ada", viewport=DESKTOP).sit(game, 1)


def view(player):
    """The middle of what the map shows, and its width."""
    box = player.page.locator(".chart").get_attribute("viewBox")
    x, y, width, height = map(float, box.split())
    return x + width / 2, y + height / 2, width


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def base(player):
    return middle(player.page.get_by_role("link", name="E3 Base", exact=True))


def drag(player, start, right, down):
    mouse, (x, y) = player.page.mouse, start
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + right, y + down, steps=5)
    mouse.up()


def touch(player, *moments):
    """Each moment lists where the fingers are."""
    device = player.page.context.new_cdp_session(player.page)
    for number, fingers in enumerate([*moments, []]):
        kind = "touchStart" if number == 0 else "touchMove" if fingers else "touchEnd"
        points = [{"id": id, "x": x, "y": y} for id, (x, y) in enumerate(fingers)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    player.page.evaluate("new Promise(requestAnimationFrame)")


def test_the_mouse_drags_the_map_and_the_wheel_zooms_about_the_pointer(ada):
    (x, y), chart = base(ada), ada.page.locator(".chart")
    drag(ada, (x, y), 60, 40)
    assert base(ada) == pytest.approx((x + 60, y + 40), abs=2)

    width, box = view(ada)[2], chart.get_attribute("viewBox")
    ada.page.mouse.wheel(0, -200)
    expect(chart).not_to_have_attribute("viewBox", box)
    assert view(ada)[2] < width
    assert base(ada) == pytest.approx((x + 60, y + 40), abs=2)


def test_a_finger_drags_the_map_two_pinch_it_and_a_tap_still_chooses(person, game):
    ada = person("Ada", viewport=PHONE, is_mobile=True, has_touch=True).sit(game, 1)
    (x, y), address, width = base(ada), ada.page.url, view(ada)[2]
    touch(ada, *([(x + step, y + step)] for step in (0, 20, 40)))
    x, y = x + 40, y + 40
    assert base(ada) == pytest.approx((x, y), abs=2)

    touch(ada, *([(x - gap, y), (x + gap, y)] for gap in (30, 45, 60)))
    assert view(ada)[2] == pytest.approx(width / 2, rel=0.05)
    assert ada.page.url == address

    with ada.page.expect_event("load"):
        ada.page.touchscreen.tap(*base(ada))
    expect(ada.page.get_by_role("heading", level=1)).to_contain_text("E3")


def test_keys_and_buttons_move_the_map_and_bring_it_home(ada):
    home = view(ada)
    ada.page.locator(".chart").focus()
    x, y, width = start = view(ada)
    for key in ("ArrowRight", "ArrowDown", "+"):
        ada.page.keyboard.press(key)
    moved = view(ada)
    assert (moved[0] > x, moved[1] > y, moved[2] < width) == (True, True, True)
    for key in ("ArrowLeft", "ArrowUp", "-"):
        ada.page.keyboard.press(key)
    assert view(ada) == pytest.approx(start)

    ada.page.get_by_role("button", name="Zoom in").click()
    assert view(ada)[2] < width
    ada.page.get_by_role("button", name="Reset the view").click()
    assert view(ada) == pytest.approx(home)


def test_a_drag_spares_a_half_made_order_and_the_order_spares_the_view_and_layers(ada):
    ada.follow("Intercept")
    ada.tick("Aggressive")
    ada.main.get_by_label("RADAR").uncheck()
    home = view(ada)
    ada.page.get_by_role("button", name="Zoom in").click()
    drag(ada, base(ada), -30, -20)  # it begins and ends on a link
    moved = view(ada)
    assert moved != pytest.approx(home)

    ada.press("Intercept")
    expect(ada.saved).to_contain_text("intercepts Contact 1 (Aggressive)")
    assert view(ada) == pytest.approx(moved)
    expect(ada.page.locator(".layer-cover")).to_be_hidden()
    expect(ada.page.locator(".layer-reach")).to_be_visible()


def test_on_a_phone_the_aliens_map_names_cities_and_no_name_overprints_another(person, app):
    page = person("Zed", viewport=PHONE).sit(sandbox(app, countries=6), "alien").page
    names = page.locator(".chart :is(.place, .realm):visible")
    boxes = names.evaluate_all("all => all.map(each => each.getBoundingClientRect().toJSON())")
    assert page.locator(".place:visible").count() >= 6
    for one, other in combinations(boxes, 2):
        beside = one["right"] <= other["left"] or other["right"] <= one["left"]
        assert beside or abs(one["top"] - other["top"]) > 8
