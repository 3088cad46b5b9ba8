"""A live site in this process, so that a test can load its dice, and people to visit it."""

import os
import re
import shutil
import socket
from threading import Thread

import pytest
import uvicorn
from click.testing import CliRunner
from playwright.sync_api import sync_playwright

from app import cli, serving
from tests.browser.person import Person


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need chromium on the PATH (apt-get install chromium).")
    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=quiet)
        yield browser
        browser.close()


@pytest.fixture
def site(app):
    """The site's address. Its socket listens from the start, so there is nothing to wait for."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        address = serving.address(*listener.getsockname())
        thread.start()
        yield address
        server.should_exit = True
        thread.join()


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

    def arrive(name, **browser_options):
        context = chromium.new_context(base_url=site, **browser_options)
        context.set_default_timeout(15_000)
        people.append(Person(name, context.new_page()))
        return people[-1]

    yield arrive
    for each in people:
        each.page.context.close()
    faults = [f"{each.name}: {fault}" for each in people for fault in each.faults]
    assert not faults, "\n".join(faults)
