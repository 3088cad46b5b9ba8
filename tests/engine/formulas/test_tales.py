from itertools import product

import pytest

from app.engine.formulas.scene import Scene
from app.engine.formulas.tales import DAY, ENDINGS, GROUNDS, NIGHT, SIGHTS, tale
from tests.kit import Game

RESULTS = Game().world.rules.ground.results


@pytest.mark.parametrize("site", SIGHTS)
def test_a_tale_agrees_with_the_result_the_place_and_the_night(site):
    endings = {"win": ["win", "rout"], "stalemate": ["stalemate"], "defeat": ["defeat", "mauled"]}
    for result, night, week in product(RESULTS, (True, False), range(4)):
        told = tale(Scene(site, None, night), "swamp", result, "Sergeant Ito", f"week {week}")
        fitting = ["lost"] if result.wiped_out else endings[result.verdict]
        assert told.endswith(tuple(line for key in fitting for line in ENDINGS[key]))
        assert not any(words in told for words in (DAY if night else NIGHT) + GROUNDS["city"])
        assert (told.count("."), told.count("Sergeant Ito")) == (3, 1)
