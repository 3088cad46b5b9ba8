"""How each country ended, and who stood out."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.common.words import listing, plural, whole
from app.engine.state.nation import Nation
from app.engine.state.world import World

MOST_SHARING = 2  # an honour that more would share is not given
KNIFE = "The knife"  # the only one for which once is enough

# Each honour's name, its measure, and the words for so much of it.
HONOURS: list[tuple[str, Callable[[Nation], int], Callable[[int], str]]] = [
    ("The sword", lambda n: n.tally.get("win", 0), lambda n: f"{plural(n, 'fight')} won"),
    ("The ace", lambda n: n.tally.get("downed", 0), lambda n: f"{n} craft shot down"),
    ("The shepherd", lambda n: whole(n.population), lambda n: f"{n}% of its people alive"),
    ("The good neighbour", lambda n: len(n.helped), lambda n: f"won for {plural(n, 'friend')}"),
    (
        "The scholar",
        lambda n: sum(e.done for e in n.leads),
        lambda n: f"{plural(n, 'topic')} finished",
    ),
    ("The merchant", lambda n: n.tally.get("deal", 0), lambda n: f"{plural(n, 'deal')} struck"),
    ("The anvil", lambda n: n.tally.get("defeat", 0), lambda n: f"{plural(n, 'defeat')} endured"),
    (
        KNIFE,
        lambda n: n.tally.get("raid", 0),
        lambda n: f"{plural(n, 'raid')} on its friends",
    ),
]


class Honour(NamedTuple):
    title: str
    holders: str
    deed: str


def honours(world: World) -> Iterator[Honour]:
    for title, measure, words in HONOURS:
        best = max(map(measure, world.nations))
        names = [
            world.board.country(each.id).name for each in world.nations if measure(each) == best
        ]
        least = 1 if title == KNIFE else 2
        if best >= least and len(names) <= MOST_SHARING:
            yield Honour(title, listing(names), words(best))


def fate_of(world: World, nation: Nation) -> tuple[str, str]:
    """In words, and its tone."""
    if world.board.country(nation.id).fallen:
        return "Fell", "bad"
    if nation.sympathizer:
        return "Served the aliens" if nation.population else "Ruined, and served the aliens", "warn"
    if not nation.population:
        return "Ruined", "bad"
    return ("Conquered", "warn") if world.board.winner == "aliens" else ("Still standing", "good")
