from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier

import pytest
from sqlmodel import select

from app.campaigns.setup.sandbox import make_sandbox
from app.engine.seats import GM
from app.store.tables.campaigns import Checkpoint
from tests.cli.server import PATIENCE
from tests.processes.sites import client_of, site, tokens

ADVANCES = 20
COUNTRIES = (1, 2, 3)
MOST_SHEETS = 500
FIRST_PHASE = {"week": 1, "phase": "orders"}
FIREARMS = {"kind": "buy", "item": "firearms", "base": 1}


@pytest.fixture
def sites(database_url, tmp_path):
    with (
        site(tmp_path / "one.log", workers=1) as one,
        site(tmp_path / "two.log", workers=2) as other,
    ):
        yield one, other


def keep_ordering(sites, seat, start):
    """Change the sheet until the phase has ended. Gives the size of the last one acknowledged."""

    def put(number):
        orders = [FIREARMS] * (number % 6 + 1)
        sheet = FIRST_PHASE | {"orders": orders}
        return sites[number % 2].put("/api/v1/orders", json=sheet, headers=seat)

    acknowledged = put(0).raise_for_status()
    start.wait()
    for number in range(1, MOST_SHEETS):
        answer = put(number)
        if answer.status_code == 409:
            return len(acknowledged.json()["orders"])
        acknowledged = answer.raise_for_status()
    raise AssertionError("The phase never ended.")


def race(sites, seats):
    """Gives each advance's status, and what each country was last told that it had ordered."""
    start = Barrier(ADVANCES + len(COUNTRIES), timeout=PATIENCE)

    def advance(number):
        start.wait()
        return sites[number % 2].post("/api/v1/advance", json=FIRST_PHASE, headers=seats[GM])

    with ThreadPoolExecutor(start.parties) as pool:
        ordering = [pool.submit(keep_ordering, sites, seats[n], start) for n in COUNTRIES]
        statuses = [answer.status_code for answer in pool.map(advance, range(ADVANCES))]
        return statuses, [country.result() for country in ordering]


def gear(client, seats):
    desks = [client.get("/api/v1/desk", headers=seats[n]).json() for n in COUNTRIES]
    return [len(desk["gear"]) for desk in desks]


def test_twenty_advances_at_once_end_one_phase_and_miss_no_acknowledged_order(db, sites):
    for seed in range(5):
        campaign = make_sandbox(db, seed=seed)
        seats = tokens(db, campaign)
        before = gear(sites[0], seats)

        statuses, ordered = race(sites, seats)

        assert sorted(statuses) == [200] + [409] * (ADVANCES - 1)
        phases = select(Checkpoint.phase).filter_by(campaign_id=campaign.id).order_by(Checkpoint.id)
        assert db.exec(phases).all() == ["lobby", "orders", "reactions"]
        bought = [now - then for now, then in zip(gear(sites[1], seats), before, strict=True)]
        assert bought == ordered


def test_a_stream_hears_of_an_advance_in_another_process_and_lets_its_server_stop(db, tmp_path):
    seats = tokens(db, make_sandbox(db, seed=1))
    with (
        ExitStack() as still_open,
        site(tmp_path / "two.log", workers=1) as other,
        site(tmp_path / "one.log", workers=1) as one,
    ):
        own = still_open.enter_context(client_of(one.base_url.port))
        stream = still_open.enter_context(own.stream("GET", "/api/v1/events", headers=seats[1]))
        lines = (line for line in stream.iter_lines() if line)
        assert next(lines).startswith(":")
        other.post("/api/v1/advance", json=FIRST_PHASE, headers=seats[GM]).raise_for_status()
        assert next(lines) == "event: phase"
    assert "Traceback" not in (tmp_path / "one.log").read_text()
