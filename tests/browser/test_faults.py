"""The browser tests notice what goes wrong behind a page."""

import pytest

from tests.browser.inspection import flaws


@pytest.fixture
def ada(person):
    ada = person("Ada")
    ada.visit("/")
    yield ada
    ada.faults.clear()


def test_a_console_error_is_a_fault(ada):
    with ada.page.expect_console_message():
        ada.page.evaluate("console.error('Planted')")
    assert any("Planted" in fault for fault in ada.faults)


def test_a_server_error_is_a_fault_and_a_missing_page_is_not(ada, app):
    app.get("/broken")(lambda: 1 / 0)
    assert ada.visit("/missing") == 404
    assert ada.faults == []
    ada.visit("/broken")
    assert any(fault.startswith("500") for fault in ada.faults)


def test_an_inspection_finds_text_lost_in_the_dark_and_a_page_too_wide_for_a_phone(ada):
    ada.page.locator("h1").evaluate("h1 => (h1.style.cssText = 'color: #111; width: 500px')")
    dark, narrow = flaws(ada.page)
    assert "dark at 1280 px: color-contrast" in dark
    assert "390 px: scrolls sideways" in narrow
