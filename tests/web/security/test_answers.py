import re

import pytest
from fastapi.testclient import TestClient

from app.settings import bundled
from tests.site import Page

INLINE = re.compile(r"<style|<script(?![^>]*\ssrc=)|\s(style|on[a-z]+)=[\"'{]|javascript:", re.I)


@pytest.fixture
def client(app):
    """A site with a page and an API route that fail."""

    def fail():
        raise KeyError("Brevia is a sympathizer")

    app.get("/fails")(fail)
    app.get("/api/fails")(fail)
    return TestClient(app, raise_server_exceptions=False)


def errors(client, prefix, read_only):
    return {
        404: client.get(f"{prefix}/nowhere"),
        405: client.delete(read_only),
        413: client.post(read_only, content=b"x" * 300_000),
        500: client.get(f"{prefix}/fails"),
    }


def assert_guarded(answer):
    policy = answer.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert answer.headers["x-content-type-options"] == "nosniff"
    assert answer.headers["cache-control"] == "no-store"
    assert "sympathizer" not in answer.text


def test_error_pages_are_in_the_sites_style_and_under_its_policy(client):
    styles = Page(client.get("/sign-in")).find("link", rel="stylesheet")
    for status, answer in errors(client, "", "/healthz").items():
        page = Page(answer)
        assert (page.status, page.find("link", rel="stylesheet")) == (status, styles)
        assert page.find("h1")
        assert_guarded(answer)


def test_the_apis_errors_are_json_under_the_same_policy(client):
    for status, answer in errors(client, "/api", "/api/v1/desk").items():
        assert (answer.status_code, list(answer.json())) == (status, ["detail"])
        assert_guarded(answer)


def test_a_missing_static_file_is_not_kept_by_the_browser(client):
    answer = client.get("/static/nowhere.css")
    assert answer.status_code == 404
    assert_guarded(answer)


@pytest.mark.parametrize("url", ["/campaigns/a%00b/gm/seats", "/join/%00", "/static/%00"])
def test_a_null_in_an_address_leads_nowhere(client, url):
    assert client.get(url).status_code in (404, 410)


def test_no_page_has_an_inline_script_or_style():
    """A simulation's report and the downloaded chronicle are files that stand alone."""
    pages = [p for p in bundled("templates").rglob("*.html") if p.parent.name != "simulation"]
    pages = [page for page in pages if page.name != "chronicle_file.html"]
    assert pages
    assert [page.name for page in pages if INLINE.search(page.read_text(encoding="utf-8"))] == []
