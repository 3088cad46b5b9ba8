import pytest
from click.testing import CliRunner
from sqlalchemy import text

from app.cli import main


def refusal(result):
    """The one message of a command that printed nothing else and failed."""
    assert result.exit_code != 0
    assert result.stdout == ""
    [message] = [line for line in result.stderr.splitlines() if line.startswith("Error: ")]
    return message


@pytest.mark.parametrize(
    ("command", "names"),
    [
        ("demo --json --countries 1", "--countries"),
        ("demo --json --countries 61", "--countries"),
        ("demo --weeks -1", "--weeks"),
        ("demo --seed soon", "--seed"),
        ("odds -1 5 --json", "HUMAN"),
        ("odds 5 0", "ALIEN"),
        ("odds nan 5", "HUMAN"),
        ("odds 5 inf", "ALIEN"),
        ("odds five 5", "HUMAN"),
        ("serve --port 70000", "--port"),
        ("serve --workers 0", "--workers"),
    ],
)
def test_a_bad_argument_is_named(skywatch, command, names):
    assert names in refusal(skywatch(*command.split()))


@pytest.mark.parametrize(
    "url",
    ["nonsense", "unknown://", "sqlite://", "sqlite:///{}", "sqlite:///{}/notes.txt"],
)
def test_a_database_that_cannot_be_opened_is_named(skywatch, monkeypatch, tmp_path, url):
    (tmp_path / "notes.txt").write_text("This is not a database. " * 50)
    monkeypatch.setenv("SKYWATCH_DATABASE_URL", url.format(tmp_path))
    assert "SKYWATCH_DATABASE_URL" in refusal(skywatch("demo", "--json"))


def test_a_database_from_a_newer_version_asks_for_an_upgrade(skywatch, db):
    db.exec(text("UPDATE alembic_version SET version_num = '9999'"))
    db.commit()
    assert "newer Skywatch" in refusal(skywatch("demo"))


@pytest.mark.parametrize(
    ("name", "value"),
    [("SITE_URL", "example.org"), ("TRUSTED_PROXIES", "banana"), ("MAIL_FROM", "nope")],
)
def test_a_bad_setting_is_refused_by_name_before_any_link_is_printed(database_url, name, value):
    result = CliRunner().invoke(main, ["serve"], env={f"SKYWATCH_{name}": value})
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"SKYWATCH_{name}" in result.stderr


def test_a_health_check_does_not_create_the_database_that_it_cannot_find(tmp_path):
    env = {"SKYWATCH_DATABASE_URL": f"sqlite:///{tmp_path / 'typo.db'}"}
    assert "no database at" in CliRunner().invoke(main, ["worker", "--check"], env=env).stderr
    assert not list(tmp_path.iterdir())
