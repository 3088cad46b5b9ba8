"""Many open pages on one process: what they cost while idle, and how soon they hear of a phase."""

import asyncio
import os
import time
from collections.abc import Iterator
from pathlib import Path

from app.accounts.tokens import API, make_token
from app.campaigns.seats.seats import seats_of
from app.campaigns.setup.sandbox import make_sandbox
from app.engine.seats import GM
from bench.results import Row
from bench.scenes import Headers, Scenes, databases, opened, seat_people
from bench.servers import SKYWATCH, Client, server

PAGES, COUNTRIES = 500, 50
IDLE_SECONDS = 30  # two of each stream's pings
SLOWEST, BUSIEST = 2, 0.05


def measure(scenes: Scenes) -> Iterator[Row]:
    for name, url in databases(scenes):
        with opened(url) as db:
            campaign = make_sandbox(db, COUNTRIES, seed=1)
            cookies = seat_people(db, campaign)
            token = make_token(db, seats_of(db, campaign)[0], API)
        del cookies[GM]
        with server(url, SKYWATCH) as (port, pid):
            share, seconds = asyncio.run(_watch(port, pid, campaign.slug, cookies, token))
        work = f"{PAGES} open pages, {name}"
        yield Row(f"{work}: idle", "under 5% of a core", f"{share:.1%}", share < BUSIEST)
        heard = f"{seconds:.2f} s"
        yield Row(f"{work}: the last hears of a phase", "within 2 s", heard, seconds <= SLOWEST)


async def _watch(
    port: int, pid: int, slug: str, cookies: dict[int, Headers], token: str
) -> tuple[float, float]:
    """The delay is counted from the asking for the advance, so it includes the advance itself."""
    seats = list(cookies) * (PAGES // COUNTRIES)
    pages = [await _open(port, f"/campaigns/{slug}/{n}/events", n, cookies[n]) for n in seats]
    before = _processor_seconds(pid)
    await asyncio.sleep(IDLE_SECONDS)
    share, asked = (_processor_seconds(pid) - before) / IDLE_SECONDS, time.perf_counter()
    gm, phase = {"Authorization": f"Bearer {token}"}, '{"week": 1, "phase": "orders"}'
    advance = asyncio.to_thread(Client(port).fetch, "/api/v1/advance", gm, phase)
    await asyncio.gather(advance, *(reader.readuntil(b'"turn": 2') for reader, _ in pages))
    seconds = time.perf_counter() - asked
    for _, writer in pages:
        writer.close()
    return share, seconds


async def _open(
    port: int, path: str, seat: int, cookie: Headers
) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    """Each seat comes from an address of its own, as through a proxy."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    headers = cookie | {"Host": "localhost", "X-Forwarded-For": f"192.0.2.{seat}"}
    lines = [f"GET {path} HTTP/1.1", *map(": ".join, headers.items())]
    writer.write("\r\n".join([*lines, "", ""]).encode())
    await asyncio.wait_for(reader.readuntil(b'"turn": 1'), 30)
    return reader, writer


def _processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")
