import sqlite3
from contextlib import closing

import pytest

from app.main import create_app
from app.settings import Settings
from tests.site import real_campaign, sandbox


@pytest.fixture(scope="session")
def shared_app(tmp_path_factory):
    app = create_app(Settings(database_url=f"sqlite:///{tmp_path_factory.mktemp('app')}/site.db"))
    yield app
    app.state.engine.dispose()


@pytest.fixture
def app(shared_app, migrated_file):
    """One site, emptied for each test: a new one spends most of a test compiling its queries."""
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
