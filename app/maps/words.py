"""The words that map files use for terrain."""

from app.engine.ruleset.public import PublicRules
from app.maps.reading.fields import folded

SYNONYMS = {
    "ocean": "sea water lake deep-water shallow-water shallows bay",
    "city": "cities town urban capital metropolis large-town",
    "plains": "plain grass grassland prairie steppe savanna savannah meadow",
    "farmland": "farm field cropland",
    "forest": "wood woodland tree fir firs fir-forest taiga",
    "hills": "hill highland downs",
    "mountain": "peak volcano alpine",
    "desert": "sand dune",
    "swamp": "marsh marshes wetland bog fen",
    "jungle": "rainforest rain-forest",
    "tundra": "snow ice glacier arctic",
}


def vocabulary(rules: PublicRules) -> dict[str, str]:
    """Each folded word and its terrain. A ruleset's own labels outrank the synonyms."""
    known = {
        spelling + plural: key
        for key, words in SYNONYMS.items()
        for word in [key, *words.split()]
        for spelling in (word, word.replace("-", " "))
        for plural in ("", "s")
    }
    known |= {folded(terrain.label): key for key, terrain in rules.terrain.items()}
    return known | {folded(key): key for key in rules.terrain}
