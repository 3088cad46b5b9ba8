import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.site import Api

FORMATS = Path(__file__).parent / "formats"


def refusal(result):
    """The one message of a command that printed nothing else and failed."""
    assert result.exit_code != 0
    assert result.stdout == ""
    [message] = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
    return message


def imported(skywatch, file):
    result = skywatch("import", file, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def seat_apis(app, answer):
    """The GM's, the aliens', then each country's."""
    seats = sorted(answer["seats"], key=lambda s: ["gm", "alien", "country"].index(s["role"]))
    return [Api(app, seat["token"]) for seat in seats]


def kept_database(folder, file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(lzma.decompress((folder / "site.sql.xz").read_bytes()).decode())
    return file


def sql(file, statement):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(statement).fetchall()
