"""Opening a database, which migrates it first."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, insert, inspect, make_url
from sqlmodel import Session, SQLModel

from app.settings import bundled
from app.store.files import BUSY_SECONDS, copy_sqlite, kept_before

MIGRATION_LOCK = int.from_bytes(b"skywatch")


def open_database(url: str | URL) -> Engine:
    """Raises Alembic's CommandError if a newer Skywatch wrote it."""
    engine = connect(url)
    try:
        with engine.connect() as connection:
            behind = _behind(connection)
        if behind:
            _migrate(engine)
    finally:
        engine.dispose()  # no connection that a migration has altered is used again
    return engine


def _behind(connection: Connection) -> bool:
    scripts = ScriptDirectory.from_config(alembic_config(connection))
    current = MigrationContext.configure(connection).get_current_revision()
    return current is None or not scripts.get_revision(current).is_head


def _migrate(engine: Engine) -> None:
    with engine.begin() as connection:
        _lock(connection)
        if not _behind(connection):  # another process had the lock first
            return
        if (file := sqlite_file(engine.url)) and inspect(connection).get_table_names():
            copy_sqlite(file, kept_before("upgrade", file))
        command.upgrade(alembic_config(connection), "head")


def _lock(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        # SQLite alters a table by dropping it and renaming a copy, which its keys would forbid.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        # The driver would leave each CREATE outside any transaction, and so outside any lock.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")


def connect(url: str | URL) -> Engine:
    address = make_url(url)
    if file := sqlite_file(address):
        return _connect_sqlite(address, file)
    if address.drivername in ("postgres", "postgresql"):
        address = address.set(drivername="postgresql+psycopg")
    # Whatever the server's default: who has waited for a campaign's row must see it as it now is.
    return create_engine(
        address, isolation_level="READ COMMITTED", pool_pre_ping=True, hide_parameters=True
    )


def sqlite_file(url: str | URL) -> Path | None:
    """None for any other kind of database."""
    address = make_url(url)
    if address.get_backend_name() != "sqlite":
        return None
    if address.database in (None, "", ":memory:"):
        raise ValueError("a campaign needs a file to live in, and this URL names none")
    return Path(str(address.database))


def _connect_sqlite(address: URL, file: Path) -> Engine:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(0o600)  # it holds every secret; SQLite gives its side files the same mode
    # No cap on connections: a request that waited for one could starve the thread that holds it.
    engine = create_engine(
        address, connect_args={"timeout": BUSY_SECONDS}, max_overflow=-1, hide_parameters=True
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


def alembic_config(connection: Connection | None) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    return config


def newest_format() -> int:
    """Databases and exports share one version: the number of the last migration."""
    return int(str(ScriptDirectory.from_config(alembic_config(None)).get_current_head()))


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """Every read sees the same moment, and no writer waits."""
    with engine.connect() as connection:
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        yield connection


def session(engine: Engine) -> Session:
    return Session(engine, expire_on_commit=False)


def insert_rows(db: Session, table: type[SQLModel], rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        db.connection().execute(insert(table), rows)
