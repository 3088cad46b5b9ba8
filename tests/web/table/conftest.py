import pytest

from tests.campaigns.schedule.fixtures import clock  # noqa: F401
from tests.table import hosted_war


@pytest.fixture
def war(app, clock):  # noqa: F811
    return hosted_war(app)
