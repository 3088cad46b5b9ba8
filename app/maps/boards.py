"""A board for a new war, on a generated map."""

from itertools import cycle

from app.engine.ruleset.public import PublicRules
from app.engine.state.board import Board, Country
from app.maps.generate import generate

FEWEST_COUNTRIES, MOST_COUNTRIES = 2, 60


def generated_board(rules: PublicRules, seed: int, players: int, others: int = 0) -> Board:
    """Styles are dealt in turn. Sizes turn too, a step ahead each lap, so every pair occurs."""
    numbers, keys = range(players + others), list(rules.sizes)
    sizes = [keys[(n + n // len(rules.styles) + 1) % len(keys)] for n in numbers]
    atlas, names = generate([rules.sizes[size].hexes for size in sizes], seed, rules)
    countries = [
        Country(id=n + 1, name=names[n], style=style, size=sizes[n], player=n < players)
        for n, style in zip(numbers, cycle(rules.styles))
    ]
    return Board(atlas=atlas, countries=countries)
