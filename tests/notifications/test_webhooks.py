import logging

import pytest

from app.campaigns.schedule.channel import set_webhook
from app.common.refusal import Refusal
from app.notifications.webhooks import allowed_url
from app.settings import Settings
from tests.campaigns.schedule.hosted import (
    HOUR,
    act,
    connect,
    give_addresses,
    say,
    send,
    told,
    waiting,
)
from tests.site import stored

LISTED = Settings(webhook_hosts="chat.example")


@pytest.mark.parametrize(
    "address",
    [
        "http://chat.example/hook",
        "https://chat.example:8443/hook",
        "https://chat.example.other.example/hook",
        "https://chat.example@other.example/hook",
        "https://ann@chat.example/hook",
        "https://chat.example/\0",
        pytest.param("https://chat.example/" + "é" * 200, id="too long once encoded"),
        "",
    ],
)
def test_only_the_very_origin_on_the_list_is_allowed(address):
    assert allowed_url(LISTED, " https://CHAT.example/hook ") == "https://chat.example/hook"
    with pytest.raises(Refusal):
        allowed_url(LISTED, address)


def test_the_gm_connects_and_disconnects_a_channel_whose_address_is_not_shown(game, channel):
    channel.start()
    gm = game.browser("gm")
    page = gm.submit(gm.get(game.url("gm", "schedule")), "connect", url=channel.url)
    send(game)
    assert "hook-key" not in page.html
    gm.submit(page, "disconnect")
    say(game, 1, "Hello")
    send(game)
    (post,) = channel.posts
    assert "this channel is connected" in post["content"]


def test_a_host_off_the_list_is_refused_at_saving(app, game, channel, elsewhere):
    gm = game.browser("gm")
    page = gm.submit(gm.get(game.url("gm", "schedule")), "connect", url=elsewhere.url)
    assert (page.faulty, stored(app)["destination"]) == (["url"], [])


def test_a_host_since_taken_off_the_list_is_refused_at_sending(game, elsewhere, caplog):
    act(game, set_webhook, elsewhere.url)
    send(game)
    assert elsewhere.posts == []
    assert "no longer posts there" in caplog.text


def test_a_redirect_is_not_followed_even_to_a_listed_host(app, game, channel, elsewhere):
    app.state.settings.webhook_hosts += f",{elsewhere.origin}"
    channel.status, channel.headers = 307, {"Location": elsewhere.url}
    channel.start()
    act(game, set_webhook, channel.url)
    send(game)
    assert (len(channel.posts), elsewhere.posts, len(waiting(game))) == (1, [], 1)


def test_not_even_a_verbose_log_holds_a_webhooks_address(game, clock, channel, caplog):
    caplog.set_level(logging.INFO)
    act(game, set_webhook, channel.url)
    send(game)
    channel.start()
    for channel.status in (500, 204):
        clock.now += HOUR
        send(game)
    assert (caplog.text.count("was not sent"), len(channel.posts)) == (2, 2)
    assert "HTTP 500" in caplog.text
    assert "hook-key" not in caplog.text


@pytest.mark.parametrize(
    ("host", "path"),
    [
        ("discord.com", "/api/webhooks/12/a-B_c"),
        ("ptb.discord.com", "/api/v10/webhooks/12/a?thread_id=3"),
        ("canary.discord.com", "/api/webhooks/12/a"),
        ("hooks.slack.com", "/services/T0/B0/x"),
    ],
)
def test_discord_and_slack_need_a_webhooks_path(host, path):
    assert allowed_url(Settings(), f"https://{host}{path}").host == host
    for other in ("/channels/1/2", "/api/webhooks/12", "/services/T0"):
        with pytest.raises(Refusal, match="not a webhook"):
            allowed_url(Settings(), f"https://{host}{other}")


def test_none_turns_webhooks_off(game, channel, monkeypatch):
    channel.start()
    act(game, set_webhook, channel.url)
    monkeypatch.setenv("SKYWATCH_WEBHOOK_HOSTS", "none")
    game.app.state.settings = Settings()
    send(game)
    gm, url = game.browser("gm"), game.url("gm", "schedule")
    assert (channel.posts, "connect" in gm.get(url).forms) == ([], False)
    assert "posts to no channels" in gm.get(url).text
    assert gm.act(url, "connect", url="https://none/hook").status == 422


@pytest.mark.parametrize("status", [301, 401, 403, 404, 410])
def test_a_channel_that_is_gone_is_stopped_and_its_gm_told(game, clock, channel, status):
    channel.status = status
    channel.start()
    give_addresses(game, "gm")
    act(game, set_webhook, channel.url)
    say(game, "gm", "Hello")
    send(game)
    say(game, "gm", "Hello again")
    clock.now += HOUR
    send(game)
    assert (len(channel.posts), waiting(game)) == (1, [])
    assert [told(game, seat, f"(HTTP {status})") for seat in ("gm", 1)] == [1, 0]
    gm = game.browser("gm")
    page = gm.get(game.url("gm", "schedule"))
    assert f"HTTP {status}" in page.text and "is connected" not in page.text
    channel.status = 204
    assert "is connected" in gm.submit(page, "connect", url=channel.url).text
    send(game)
    assert len(channel.posts) == 2


@pytest.mark.parametrize("header", ["7200", "Mon, 01 Jan 2024 14:00:00 GMT"])
def test_retry_after_is_honoured_even_by_a_notice_that_replaces_it(game, clock, channel, header):
    channel.status, channel.headers = 429, {"Retry-After": header}
    channel.start()
    connect(game, channel)
    for posts in (1, 1, 2):
        say(game, 1, "Hello")
        send(game)
        assert len(channel.posts) == posts
        clock.now += HOUR
