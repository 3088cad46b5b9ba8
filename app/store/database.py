"""Opening a database, which migrates it first."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Engine, create_engine, event, insert, make_url
from sqlmodel import Session, SQLModel

from app.settings import bundled

BUSY_SECONDS = 30


def open_database(url: str) -> Engine:
    engine = connect(url)
    with engine.begin() as connection:
        if engine.dialect.name == "sqlite":
            # The driver would leave each CREATE outside any transaction, and so outside any lock.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        command.upgrade(alembic_config(connection), "head")
    return engine


def connect(url: str) -> Engine:
    address = make_url(url)
    if address.get_backend_name() != "sqlite":
        return create_engine(address, pool_pre_ping=True, hide_parameters=True)
    if address.database in (None, "", ":memory:"):
        raise ValueError("a campaign needs a file to live in, and this URL names none")
    Path(str(address.database)).parent.mkdir(parents=True, exist_ok=True)
    # No cap on connections: a request that waited for one could starve the thread that holds it.
    engine = create_engine(
        address, connect_args={"timeout": BUSY_SECONDS}, max_overflow=-1, hide_parameters=True
    )
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def _prepare_sqlite(connection: Any, record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")  # readers never wait for an advance
    connection.execute("PRAGMA foreign_keys = ON")


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    return config


def session(engine: Engine) -> Session:
    return Session(engine, expire_on_commit=False)


def insert_rows(db: Session, table: type[SQLModel], rows: Sequence[Mapping[str, Any]]) -> None:
    if rows:
        db.connection().execute(insert(table), rows)
