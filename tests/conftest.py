import shutil

import pytest
from argon2 import PasswordHasher
from fastapi.testclient import TestClient

from app.accounts import people
from app.main import create_app
from app.settings import Settings
from app.store.database import open_database, session


@pytest.fixture(autouse=True)
def cheap_passwords(monkeypatch):
    monkeypatch.setattr(people, "hasher", PasswordHasher(1, 8, 1))


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "empty.db"
    open_database(f"sqlite:///{path}").dispose()
    return path


@pytest.fixture
def database_url(tmp_path, migrated_file, monkeypatch):
    url = f"sqlite:///{shutil.copy(migrated_file, tmp_path / 'site.db')}"
    monkeypatch.setenv("SKYWATCH_DATABASE_URL", url)
    return url


@pytest.fixture
def app(database_url):
    app = create_app(Settings(database_url=database_url))
    yield app
    app.state.engine.dispose()


@pytest.fixture
def db(app):
    with session(app.state.engine) as db:
        yield db


@pytest.fixture
def client(app):
    return TestClient(app)
