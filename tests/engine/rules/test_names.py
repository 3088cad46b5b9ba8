import pytest

from tests.kit import ALPHA, JET, Game


def test_a_squad_an_aircraft_and_a_base_take_new_names():
    game = Game()
    for what, id in ("squad", ALPHA), ("vehicle", JET), ("base", 1):
        game.order("rename", what=what, id=id, name="  The   Wolves ")
    game.advance()
    named = game.squad(ALPHA), game.us.vehicles[JET - 1], game.us.bases[0]
    assert [each.name for each in named] == ["The Wolves"] * 3


@pytest.mark.parametrize(
    ("id", "name", "why"),
    [
        (ALPHA, " ", "Give it a name"),
        (ALPHA, "a\u202eb", "no invisible characters"),
        (ALPHA, "BRAVO SQUAD", "Another squad"),
        (ALPHA, "Alpha squad", "its name already"),
        (99, "Wolves", "no such squad"),
    ],
)
def test_a_bad_name_is_refused(id, name, why):
    assert why in Game().refusal("rename", what="squad", id=id, name=name)
