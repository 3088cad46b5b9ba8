import gc
import os
import shutil
from unittest.mock import patch

import pytest
from argon2 import PasswordHasher
from click.testing import CliRunner
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings

from app.accounts import people
from app.cli import main
from app.store.database import open_database, session
from app.web.core import csrf
from app.web.core.streams import Listener
from tests.postgres import running_cluster
from tests.site import site_on

collect_ignore = ["processes", "proxies"]  # each has a make target, which names it

# Every run tries the same few examples. `make wars` sets EXAMPLES, and tries many fresh ones.
settings.register_profile(
    "skywatch",
    max_examples=int(os.environ.get("EXAMPLES", "25")),
    derandomize="EXAMPLES" not in os.environ,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("skywatch")


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="Test on a throwaway PostgreSQL.")


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite: about SQLite itself, so left out by --postgres")
    config.addinivalue_line("markers", "postgres: about PostgreSQL itself, so needs --postgres")


def pytest_collection_modifyitems(config, items):
    other = "sqlite" if config.getoption("postgres") else "postgres"
    config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker(other)])
    items[:] = [item for item in items if not item.get_closest_marker(other)]


def pytest_collection_finish():
    """Or every full collection of garbage would walk all the modules and tests again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def cheap_passwords(monkeypatch):
    monkeypatch.setattr(people, "hasher", PasswordHasher(1, 8, 1))


@pytest.fixture(scope="session", autouse=True)
def streams_end_for_a_test_client():
    """It reads a whole answer before it returns, so it gets a stream's first marks and no more."""
    real = Listener.changes

    async def changes(listener):
        async for marks in real(listener):
            yield marks
            if listener.address == "testclient":
                return

    with patch.object(Listener, "changes", changes):
        yield


@pytest.fixture
def same_tokens(monkeypatch):
    """Tokens get one salt, so that two pages can be compared byte for byte."""
    monkeypatch.setattr(csrf, "_salt", lambda: "5a17")


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    open_database(f"sqlite:///{path}").dispose()
    return path


@pytest.fixture(scope="session")
def cluster(pytestconfig):
    """None without --postgres. Under xdist, each process has its own."""
    if pytestconfig.getoption("postgres"):
        with running_cluster() as cluster:
            yield cluster
    else:
        yield None


@pytest.fixture
def new_database(cluster, tmp_path, migrated_file):
    """Makes an empty, migrated database with the given name, and gives its URL."""
    if cluster:
        return cluster.fresh
    return lambda name: f"sqlite:///{shutil.copy(migrated_file, tmp_path / f'{name}.db')}"


@pytest.fixture
def database_url(new_database, monkeypatch):
    url = new_database("site")
    monkeypatch.setenv("SKYWATCH_DATABASE_URL", url)
    return url


@pytest.fixture
def app(database_url):
    yield from site_on(database_url)


@pytest.fixture
def db(app):
    with session(app.state.engine) as db:
        yield db


@pytest.fixture
def skywatch(database_url):
    """Runs the command on the test's database. What would be a traceback fails the test."""
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def client(app):
    return TestClient(app)
