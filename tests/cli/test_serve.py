import re
import socket
import sys
from pathlib import Path

import pytest

from tests.cli.server import free_port, serving
from tests.site import PASSWORD, Browser, Page, real_campaign, stored


@pytest.fixture
def serve(skywatch, monkeypatch):
    """All that `serve` does before it listens. Gives what it printed."""
    monkeypatch.setattr("app.serving.run", lambda *_: None)
    return lambda *flags: skywatch("serve", "--port", free_port(), *flags).stdout


def path_in(printed):
    return re.search(r"http://127.0.0.1:\d+(/\S+)", printed)[1]


def test_a_new_site_prints_its_owners_link_and_then_logs_no_key(tmp_path):
    with serving(Path(sys.executable).with_name("skywatch"), tmp_path) as (client, link):
        form = Page(client.get(link)).forms["sign-up"]
        home = client.post(form.action, data=form.fields | {"name": "Gwen", "password": PASSWORD})
        assert "Start a campaign" in home.text
        form = Page(client.get("/campaigns/new")).forms["campaign"]
        seats = client.post(form.action, data=form.fields | {"name": "First Contact"})
        keys = re.findall(r"/join/([\w-]+)", seats.text)
        assert [client.get(f"/join/{key}").status_code for key in keys] == [200]
        client.get(f"/join/{keys[0]}/")
        client.get(f"/sandbox/{keys[0]}")
    log = (tmp_path / "server.log").read_text()
    assert "GET /join/" in log
    assert log.count(link.rpartition("/")[2]) == 1
    assert [secret for secret in [PASSWORD, *keys] if secret in log] == []


def test_a_restart_replaces_the_owners_link_until_there_is_an_owner(app, serve):
    links = [path_in(serve()) for _ in range(2)]
    assert [Browser(app).get(link).status for link in links] == [410, 200]
    real_campaign(app)
    assert "/join/" not in serve()
    assert not any(row.sandbox for row in stored(app)["campaign"])


def test_demo_makes_one_sandbox_and_prints_a_link_into_it_at_every_start(app, serve):
    links = [path_in(serve("--demo")) for _ in range(2)]
    [campaign] = stored(app)["campaign"]
    landings = {Browser(app).get(link).path for link in links}
    assert landings == {f"/campaigns/{campaign.slug}/1/briefing"}


def test_the_host_port_and_workers_reach_the_server(skywatch, monkeypatch):
    port, asked = free_port(), {}
    monkeypatch.setattr("uvicorn.run", lambda _, **options: asked.update(options))
    skywatch("serve", "--host", "localhost", "--port", port, "--workers", 3)
    assert (asked["host"], asked["port"], asked["workers"]) == ("localhost", port, 3)


def test_a_port_in_use_is_refused_before_any_link_is_printed(skywatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = skywatch("serve", "--port", taken.getsockname()[1])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Try --port" in result.stderr
