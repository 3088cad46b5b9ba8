"""Connecting to SQLite or PostgreSQL. On both, a transaction begins at its first write."""

import json
import re
import selectors
import sqlite3
import time
from functools import partial
from pathlib import Path
from typing import Any

import pydantic_core
from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import DisconnectionError

from app.store.files import BUSY_SECONDS

OLDEST_SQLITE = (3, 35)  # the first with RETURNING
CONNECTIONS = 15  # to PostgreSQL
LONGEST_LIFE = 300  # seconds; a firewall may drop an idle connection and tell neither end
OPTIONS = {
    "hide_parameters": True,
    "json_serializer": partial(json.dumps, separators=(",", ":")),
    "json_deserializer": pydantic_core.from_json,  # twice as fast as `json.loads`
}

# Whatever the server's default: who has waited for a campaign's row must see it as it now is.
BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
LOCKS_ROWS = re.compile(r" FOR (NO KEY |KEY )?(UPDATE|SHARE)")


def connect(url: str | URL) -> Engine:
    address = make_url(url)
    file = sqlite_file(address)
    return _connect_sqlite(address, file) if file else _connect_postgresql(address)


def connect_file(file: Path) -> Engine:
    return connect(URL.create("sqlite", database=str(file)))


def sqlite_file(url: str | URL) -> Path | None:
    """None for any other kind of database."""
    address = make_url(url)
    if address.get_backend_name() != "sqlite":
        return None
    if address.database in (None, "", ":memory:"):
        raise ValueError("a campaign needs a file to live in, and this URL names none")
    return Path(str(address.database))


def _connect_sqlite(address: URL, file: Path) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise sqlite3.NotSupportedError(
            f"Skywatch needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Install a newer Python or SQLite."
        )
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(0o600)  # it holds every secret; SQLite gives its side files the same mode
    # No cap on connections: a request that waited for one could starve the thread that holds it.
    engine = create_engine(
        address, connect_args={"timeout": BUSY_SECONDS}, max_overflow=-1, **OPTIONS
    )
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: Any, record: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")  # readers never wait for an advance
            return
        except sqlite3.OperationalError as error:
            # When two processes change the mode at once, SQLite fails one without waiting.
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)


def _connect_postgresql(address: URL) -> Engine:
    if address.drivername in ("postgres", "postgresql"):
        address = address.set(drivername="postgresql+psycopg")
    pool = {"pool_size": CONNECTIONS, "max_overflow": 0, "pool_recycle": LONGEST_LIFE}
    engine = create_engine(address, connect_args={"autocommit": True}, **pool, **OPTIONS)
    event.listen(engine, "checkout", _check_still_open)
    event.listen(engine, "before_cursor_execute", _begin_at_first_write)
    return engine


def _check_still_open(connection: Any, *_: object) -> None:
    """Spares a ping: a server sends nothing to an idle connection unless it is closing it."""
    with selectors.DefaultSelector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        if selector.select(timeout=0):
            raise DisconnectionError  # the pool opens another


def _begin_at_first_write(_: object, cursor: Any, statement: str, *rest: object) -> None:
    """Under READ COMMITTED a plain read gains nothing from a transaction.

    It would cost two round trips, and its ROLLBACK would discard psycopg's prepared statements.
    """
    idle = cursor.connection.info.transaction_status.name == "IDLE"
    if idle and (not statement.startswith(("SELECT", "BEGIN")) or LOCKS_ROWS.search(statement)):
        cursor.connection.execute(f"{BEGIN}; SET LOCAL lock_timeout = '{BUSY_SECONDS}s'")
