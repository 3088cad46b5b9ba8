import pytest
from click.testing import CliRunner

from app.cli import main


@pytest.fixture
def skywatch(database_url):
    """Runs the command on the test's database. What would be a traceback fails the test."""
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
