import pytest

from app.tactical.battle import begin, finished
from app.tactical.brief import HUMANS, MOST_FIGURES, scratch_squad
from app.tactical.dice import Dice
from app.tactical.interiors import lay_interior
from app.tactical.systems import SYSTEMS
from app.tactical.trials import FIGHTS, even_battle
from tests.tactical.kit import system_named


@pytest.mark.parametrize("key", SYSTEMS)
@pytest.mark.parametrize("kind", ["defence", "hull", "vaults", "choir"])
def test_the_largest_spearhead_has_room_indoors(key, kind):
    sides = {"troopers": scratch_squad(MOST_FIGURES), "aliens": MOST_FIGURES, "rooms": []}
    battle = begin(system_named(key), even_battle(0, kind).model_copy(update=sides), "seed")
    picture = battle.picture(battle.view(HUMANS), [])
    walls = {tile.hex for tile in picture.tiles if tile.cover == "wall"}
    assert len([t for t in picture.tokens if t.own and t.hex not in walls]) == MOST_FIGURES
    assert any(tile.objective for tile in picture.tiles)


def test_each_facility_opens_more_of_the_rock():
    def rock(rooms):
        brief = even_battle(0, "defence").model_copy(update={"rooms": ["hangar"] * rooms})
        return "".join(lay_interior(brief, 13, 17, Dice("seed"))).count("#")

    assert rock(0) > rock(1) > rock(2) > rock(6)


def test_in_zones_a_bases_rooms_have_their_names():
    battle = begin(system_named("cortex"), even_battle(0, "defence"), "seed")
    names = [tile.name for tile in battle.picture(battle.view(HUMANS), []).tiles]
    assert "Bunker" in names
    assert 1 <= names.count("Hangar") <= FIGHTS["defence"]["rooms"].count("hangar")


@pytest.mark.parametrize("key", SYSTEMS)
def test_a_captive_is_not_taken_by_holding_the_ground(key):
    battle = begin(system_named(key), even_battle(0, "captive"), "seed")
    picture = battle.picture(battle.view(HUMANS), [])
    assert "take one alive" in picture.notes[0]
    assert not (battle.score().objective or any(tile.objective for tile in picture.tiles))
    ended = finished(battle)
    aliens = [t for t in ended.picture(ended.view("aliens"), []).tokens if t.own]
    assert not ended.score().objective or any(each.state == "down" for each in aliens)
