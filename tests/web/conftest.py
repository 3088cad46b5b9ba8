import sqlite3
from contextlib import closing

import pytest

from app.main import create_app
from app.settings import Settings
from tests.site import real_campaign, sandbox


@pytest.fixture(scope="session")
def shared_app(cluster, tmp_path_factory):
    file = tmp_path_factory.mktemp("app") / "site.db"
    url = cluster.fresh("shared") if cluster else f"sqlite:///{file}"
    app = create_app(Settings(database_url=url))
    yield app
    app.state.engine.dispose()


@pytest.fixture
def app(shared_app, cluster, migrated_file):
    """One site, emptied for each test: a new one spends most of a test compiling its queries."""
    if cluster:
        shared_app.state.engine.dispose()
        cluster.fresh("shared")
        return shared_app
    with (
        closing(sqlite3.connect(migrated_file)) as empty,
        closing(shared_app.state.engine.raw_connection()) as site,
    ):
        empty.backup(site.driver_connection)
    return shared_app


@pytest.fixture
def game(app):
    return real_campaign(app)


@pytest.fixture
def demo(app):
    return sandbox(app)
