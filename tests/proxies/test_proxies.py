import pytest

from app.campaigns.setup.lobby import start_campaign
from tests.campaigns.schedule.hosted import act
from tests.cli.server import free_port
from tests.processes.sites import site
from tests.proxies.proxies import caddy, nginx, running, visitor
from tests.site import PASSWORD, Page, real_campaign

pytestmark = pytest.mark.parametrize("proxy", [nginx, caddy])


@pytest.fixture
def game(app):
    return real_campaign(app, start=False)


@pytest.fixture
def port(proxy, game, tmp_path):
    with (
        site(tmp_path / "site.log", workers=1) as direct,
        running(proxy, tmp_path, direct.base_url.port) as port,
    ):
        yield port


def sign_in(client, name, password, claimed=None):
    form = Page(client.get("/sign-in")).forms["sign-in"].fields
    headers = {"X-Forwarded-For": claimed, "X-Forwarded-Proto": "http"} if claimed else {}
    return client.post(
        "/sign-in", data=form | {"name": name, "password": password}, headers=headers
    )


def test_wrong_passwords_lock_out_only_their_sender_whoever_it_claims_to_be(port):
    with visitor(port, "127.0.0.2") as guesser, visitor(port, "127.0.0.3") as bob:
        claims = ["127.0.0.3"] * 10 + ["127.0.0.4"]
        answers = [sign_in(guesser, "Bob", "wrong", claimed).status_code for claimed in claims]
        assert answers == [422] * 10 + [429]
        welcome = sign_in(bob, "Bob", PASSWORD)
        assert welcome.status_code == 303
        assert "; Secure" in welcome.headers["set-cookie"]


def test_the_largest_map_gets_through(port, game):
    with visitor(port, "127.0.0.2") as gm:
        sign_in(gm, "Gwen", PASSWORD)
        form = Page(gm.get(game.url("gm", "world"))).forms["upload"]
        text = b"column,row,terrain\n1,1,forest".ljust(5 * 2**20, b"\n")
        assert gm.post(form.action, data=form.fields, files={"file": ("a.csv", text)}).is_redirect


def test_the_proxy_logs_no_key_or_query_even_when_the_site_is_down(proxy, tmp_path):
    with running(proxy, tmp_path, free_port()) as port, visitor(port, "127.0.0.2") as client:
        came_from = {"Referer": "https://localhost/join/first-key"}
        assert client.get("/reset/second-key?with=alien", headers=came_from).status_code == 502
    log = (tmp_path / "proxy.log").read_text()
    assert [each for each in ("first-key", "second-key", "with=alien") if each in log] == []


def test_events_come_through_as_they_happen(port, game):
    with visitor(port, "127.0.0.2") as ann:
        sign_in(ann, "Ann", PASSWORD)
        with ann.stream("GET", game.url(1, "events")) as stream:
            marks = (line for line in stream.iter_lines() if line.startswith("data:"))
            assert '"phase": "lobby"' in next(marks)
            act(game, start_campaign)
            assert '"phase": "orders"' in next(marks)
