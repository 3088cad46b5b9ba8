"""Running a query straight on the driver, for the few that nearly every page makes.

On a query this small, SQLAlchemy's work costs more than the database's.
"""

from functools import lru_cache
from typing import Any

from sqlalchemy import Dialect, Select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.sql.compiler import SQLCompiler
from sqlmodel import Session


def fetch(db: Session, query: Select[Any], **values: int | str) -> list[tuple[Any, ...]]:
    """The query must be built once, and kept. Values come unconverted: SQLite gives a boolean as
    0 or 1, and JSON as text."""
    connection = db.connection()
    compiled, constants = _compiled(query, connection.dialect)
    named, order = constants | values, compiled.positiontup
    cursor, driver = connection.connection.cursor(), connection.dialect.loaded_dbapi
    try:
        cursor.execute(compiled.string, [named[name] for name in order] if order else named)
        return list(cursor.fetchall())
    except driver.Error as error:  # as SQLAlchemy would raise it, which is what callers catch
        raise DBAPIError.instance(compiled.string, None, error, driver.Error) from error
    finally:
        cursor.close()


@lru_cache(maxsize=1024)
def _compiled(query: Select[Any], dialect: Dialect) -> tuple[SQLCompiler, dict[str, Any]]:
    compiled = query.compile(dialect=dialect)
    return compiled, {name: value for name, value in compiled.params.items() if value is not None}
