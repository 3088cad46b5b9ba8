"""The browser tests notice what goes wrong behind a page."""

import pytest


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
