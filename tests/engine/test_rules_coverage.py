import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
TABLE = (ROOT / "docs/rules-coverage.md").read_text(encoding="utf-8")
PATHS = set(re.findall(r"`([^`]+)`", TABLE))


def test_every_path_in_the_table_exists():
    assert {path for path in PATHS if not (ROOT / path).exists()} == set()


def test_every_rule_file_is_in_the_table():
    files = {path.relative_to(ROOT).as_posix() for path in ROOT.glob("app/engine/rules/*.py")}
    assert files - PATHS == {"app/engine/rules/__init__.py"}


def test_every_row_names_a_module_and_a_test():
    _header, _rule, *rows = [line for line in TABLE.splitlines() if line.startswith("|")]
    whole = re.compile(r"\| [^|]+ \| `app/[^|]+ \| `tests/[^|]+ \|")
    assert [row for row in rows if not whole.fullmatch(row)] == []
