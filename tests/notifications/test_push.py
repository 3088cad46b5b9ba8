import json
import re

import pytest
from py_vapid import Vapid
from py_vapid.utils import b64urldecode

from app.accounts.resets import make_reset
from app.common.refusal import Refusal
from app.notifications import push
from app.notifications.devices import MOST_DEVICES
from tests.campaigns.schedule.hosted import SITE, say, send, waiting
from tests.site import PASSWORD, Browser, real_campaign, stored


@pytest.fixture
def game(app, clock):
    """Bob holds seat 2."""
    return real_campaign(app)


def device(game, service, name, seat=2):
    browser = game.browser(seat)
    assert (
        "will get notices" in browser.submit("/settings", "push", **service.subscription(name)).text
    )
    return browser


def reached(game, service):
    service.posts.clear()
    game.advance()
    send(game)
    return sorted(post["to"] for post in service.posts)


def test_a_push_is_encrypted_for_the_browser_and_signed_by_the_site(game, service):
    key = json.loads(device(game, service, "phone").act("/settings", "push_key").html)["key"]
    say(game, 1, "Strike at dawn")
    send(game)
    (shown,), ((headers, body),) = service.posts, service.requests
    assert shown["title"] == "First Contact: A new message"
    assert shown["path"] == f"/campaigns/{game.campaign.slug}"
    assert b"First Contact" not in body and "dawn" not in str(shown)
    assert (headers["Content-Encoding"], int(headers["TTL"]) > 0) == ("aes128gcm", True)
    assert Vapid.verify(headers["Authorization"]) and headers["Authorization"].endswith(f"k={key}")
    claims = json.loads(b64urldecode(headers["Authorization"].split(".")[1].encode()))
    assert (claims["aud"], claims["sub"]) == (service.origin, SITE)


@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "wns2-par02p.notify.windows.com",
    ],
)
def test_only_a_known_service_over_https_is_allowed(host):
    assert push.allowed_endpoint(f"https://{host}/a").host == host
    others = ["http://{}/", "https://{}:8443/", "https://{}.example/", "https://{}@a.example/"]
    for other in [*others, "https://a@{}/", "https://a.example/{}", "https://{}/\0", ""]:
        with pytest.raises(Refusal):
            push.allowed_endpoint(other.format(host))


def test_an_unknown_service_and_bad_keys_are_refused_at_saving(app, game, service, elsewhere):
    for fault in [{"endpoint": elsewhere.url}, {"p256dh": "AAAA"}, {"auth": "é"}, {"auth": ""}]:
        page = game.browser(2).submit("/settings", "push", **service.subscription("a") | fault)
        assert (page.status, stored(app)["destination"]) == (422, [])


def test_the_service_is_checked_again_at_sending(game, service, monkeypatch):
    device(game, service, "phone")
    monkeypatch.setattr(push, "SERVICES", re.compile("nothing"))
    assert (reached(game, service), waiting(game)) == ([], [])


def test_a_redirect_is_not_followed(game, service):
    device(game, service, "phone")
    service.status, service.headers = 307, {"Location": service.subscription("other")["endpoint"]}
    assert (reached(game, service), len(waiting(game))) == (["phone"], 1)


@pytest.mark.parametrize("status", [403, 404, 410])
def test_a_device_that_is_gone_is_stopped_and_its_owner_told(game, service, status, caplog):
    bob, service.status = device(game, service, "phone"), status
    assert [reached(game, service) for _ in range(2)] == [["phone"], []]
    assert f"HTTP {status}" in caplog.text and "push-key-" not in caplog.text
    assert f"Stopped (HTTP {status})" in bob.get("/settings").text
    assert "one of your devices was refused" in bob.get("/").text
    device(game, service, "tablet")
    assert "was refused" not in bob.get("/").text


def test_a_person_has_only_so_many_devices_and_can_remove_only_their_own(app, game, service):
    for n in range(MOST_DEVICES):
        bob = device(game, service, n)
    more = service.subscription("more")
    assert "Remove one first" in game.browser(2).submit("/settings", "push", **more).text
    first = stored(app)["destination"][0].id
    game.browser(1).act("/settings", "remove_device", device=first)
    assert len(stored(app)["destination"]) == MOST_DEVICES
    bob.submit("/settings", "device-1")
    assert len(reached(game, service)) == MOST_DEVICES - 1


def test_signing_out_ends_one_browsers_push_and_a_reset_ends_all(app, db, game, service):
    device(game, service, "phone")
    device(game, service, "anns", seat=1)
    device(game, service, "library").act("/sign-out", "sign_out")
    assert reached(game, service) == ["anns", "phone"]
    Browser(app).submit(f"/reset/{make_reset(db, 'Bob')}", "reset", password=PASSWORD)
    assert set(reached(game, service)) == {"anns"}  # who is told of the reset too


def test_a_new_password_ends_the_push_of_other_browsers(game, service):
    device(game, service, "lost")
    bob = device(game, service, "phone")
    bob.submit("/settings", "password", current_password=PASSWORD, password="a new password")
    assert reached(game, service) == ["phone"]
    bob.act("/sign-out", "sign_out")
    assert reached(game, service) == []


@pytest.mark.parametrize(("name", "kept"), [("Bob", ["phone"]), ("Ann", [])])
def test_push_passes_from_an_expired_sign_in_to_the_same_persons_next(
    app, game, service, name, kept
):
    device(game, service, "phone")
    again, endpoint = Browser(app), service.subscription("phone")["endpoint"]
    again.submit("/sign-in", "sign-in", name=name, password=PASSWORD, endpoint=endpoint)
    assert reached(game, service) == kept
    again.act("/sign-out", "sign_out")
    assert reached(game, service) == []


def test_signing_in_again_keeps_the_browsers_push(game, service):
    bob, endpoint = device(game, service, "phone"), service.subscription("phone")["endpoint"]
    bob.submit("/sign-in", "sign-in", name="Bob", password=PASSWORD, endpoint=endpoint)
    assert reached(game, service) == ["phone"]


@pytest.mark.parametrize("status", [400, 413])
def test_a_notice_that_is_rejected_does_not_hold_up_the_next(game, service, status):
    device(game, service, "phone")
    service.status = status
    say(game, 1, "Hello")
    assert (reached(game, service), waiting(game)) == (["phone", "phone"], [])


def test_the_manifest_has_icons_of_the_sizes_that_it_says(app, client):
    manifest = client.get(Browser(app).get("/").find("link", rel="manifest")[0]["href"]).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    for icon in manifest["icons"]:
        png = client.get(icon["src"]).content
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"
