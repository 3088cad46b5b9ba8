import pytest

from tests.kit import Game


@pytest.fixture
def game():
    return Game()
