"""Streams, on a real server, since the test client cannot read an answer that never ends."""

from contextlib import ExitStack, contextmanager

import httpx
import pytest

from app.web.core import streams
from tests.browser.live import served
from tests.campaigns.schedule.hosted import say


@pytest.fixture
def listen(app, game, monkeypatch):
    monkeypatch.setattr(streams, "POLL_SECONDS", 0.01)
    with served(app) as site, httpx.Client(base_url=site, trust_env=False, timeout=30) as client:

        @contextmanager
        def listen(seat):
            headers = {"Authorization": game.api(seat).client.headers["Authorization"]}
            with client.stream("GET", "/api/v1/events", headers=headers) as answer:
                yield answer.status_code, (line for line in answer.iter_lines() if line)

        yield listen


def test_it_opens_with_a_comment_and_then_tells_of_own_messages_and_phases(game, listen):
    with listen(1) as (_, lines):
        assert next(lines).startswith(":")
        say(game, 2, "Not for Ann", -1)
        game.advance()
        assert [next(lines), next(lines)] == [
            "event: phase",
            'data: {"week": 1, "phase": "reactions"}',
        ]
        say(game, 2, "For Ann", 1)
        assert next(lines) == "event: message"


def test_it_ends_without_a_word_when_its_seat_is_lost(game, listen):
    with listen(1) as (_, lines):
        next(lines)
        game.browser("gm").submit(game.url("gm", "seats"), "seat-1-vacate", reason="Gone")
        game.advance()
        assert list(lines) == []


@pytest.mark.parametrize(
    ("limit", "last"), [("MOST_FOR_A_SEAT", 200), ("MOST_FROM_AN_ADDRESS", 429)]
)
def test_streams_are_limited(listen, monkeypatch, limit, last):
    monkeypatch.setattr(streams, limit, 2)
    with ExitStack() as stack:
        opened = [stack.enter_context(listen(seat)) for seat in (1, 1, 1, 2)]
        assert [status for status, _ in opened] == [200, 200, 429, last]
