"""An older export is upgraded as a database is: by the migrations, in a scratch SQLite file."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from tempfile import TemporaryDirectory

from pydantic import TypeAdapter
from sqlalchemy import Connection, DateTime, MetaData, Table
from sqlmodel import select

from app.campaigns.archive.contents import Values
from app.campaigns.archive.export import batches_of
from app.campaigns.archive.file_format import Batch
from app.store.connections import connect
from app.store.database import migrate, newest_format
from app.store.tables.campaigns import Campaign

TIME = TypeAdapter[datetime | None](datetime | None)


@contextmanager
def upgraded(version: int, batches: Iterator[Batch]) -> Iterator[Iterator[Batch]]:
    """The same campaign's batches, as this Skywatch would have written them."""
    if version == newest_format():
        yield batches
        return
    with TemporaryDirectory(prefix="skywatch-") as folder:
        engine = connect(f"sqlite:///{folder}/scratch.db")
        try:
            migrate(engine, f"{version:04}")
            with engine.begin() as scratch:
                _fill(scratch, batches)
            migrate(engine)
            with engine.connect() as scratch:
                [campaign_id] = scratch.scalars(select(Campaign.id))
                yield batches_of(scratch, campaign_id)
        finally:
            engine.dispose()


def _fill(scratch: Connection, batches: Iterable[Batch]) -> None:
    schema = MetaData()
    schema.reflect(scratch)
    for batch in batches:
        table = schema.tables[batch.table]
        rows = [_row(table, dict(zip(batch.columns, row, strict=True))) for row in batch.rows]
        scratch.execute(table.insert(), rows)


def _row(table: Table, given: Values) -> Values:
    """Types are checked afterwards, as those of any export are."""
    row = {
        name: TIME.validate_python(value) if isinstance(table.c[name].type, DateTime) else value
        for name, value in given.items()
    }
    # An export leaves out the campaign's key in caches, whatever its format calls that column.
    return dict.fromkeys(table.c.keys(), "0") | row if table.name == "campaign" else row
