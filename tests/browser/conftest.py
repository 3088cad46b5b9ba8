"""A live site in this process, so that a test can load its dice, and people to visit it."""

import os
import re

import pytest
from click.testing import CliRunner

from app import cli, serving
from tests.browser.live import CHROMIUM, launched, served
from tests.browser.person import Person


@pytest.fixture(scope="module")
def chromium():
    if CHROMIUM is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need chromium on the PATH (apt-get install chromium).")
    with launched() as browser:
        yield browser


@pytest.fixture
def site(app):
    with served(app) as address:
        yield address


@pytest.fixture
def owner_link(site, monkeypatch):
    """The link that `skywatch serve` prints on its first start."""
    monkeypatch.setenv("SKYWATCH_SITE_URL", site)
    monkeypatch.setattr(serving, "cannot_listen", lambda host, port: None)
    monkeypatch.setattr(serving, "run", lambda host, port, workers: None)
    printed = CliRunner().invoke(cli.main, ["serve"], catch_exceptions=False).output
    return re.search(r"http\S+/join/\S+", printed)[0]


@pytest.fixture
def person(chromium, site):
    """`person("Ada")` has a browser of her own. Any fault that it meets fails the test."""
    people = []

    def arrive(name, kind=Person, **browser_options):
        context = chromium.new_context(base_url=site, **browser_options)
        context.set_default_timeout(15_000)
        people.append(kind(name, context.new_page(), site))
        return people[-1]

    yield arrive
    for each in people:
        each.page.context.close()
    faults = [f"{each.name}: {fault}" for each in people for fault in each.faults]
    assert not faults, "\n".join(faults)
