"""For testing a system: loaded dice, and briefs of every shape."""

from app.engine.ruleset.reading import standard
from app.tactical.battle import give
from app.tactical.brief import Brief, scratch_squad
from app.tactical.dice import Dice
from app.tactical.systems import system_in


def system_named(key):
    return system_in(standard().tactics, key)


def house(key, **changes):
    """A system under house rules. A change to a table leaves its other rows alone."""
    system = system_named(key)
    figures = system.rules.model_dump(mode="json")
    for name, change in changes.items():
        figures[name] = figures[name] | change if isinstance(change, dict) else change
    return type(system)(system.rules_type.model_validate(figures))


def own(system, view):
    return [token.id for token in system.picture(view, []).tokens if token.own]


def random_orders(battle, side, whim):
    system, view = battle.system, battle.view(side)
    for figure in own(system, view) * 2:
        offered = system.options(view, battle.orders[side].steps, figure)
        assert len({option.step for option in offered}) == len(offered)
        assert all(0 <= (option.chance or 0) <= 1 for option in offered)
        if offered and whim.random() < 0.7:
            kind = whim.choice(sorted({option.step.do for option in offered}))
            give(battle, side, [whim.choice([o.step.key for o in offered if o.step.do == kind])])


class Loaded(Dice):
    """Shows these faces in turn, and fails if asked for one more, or for one that a die lacks."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        assert self.faces, f"a d{sides} was rolled, with no face left"
        assert self.faces[0] <= sides, f"a d{sides} has no {self.faces[0]}"
        return self.faces.pop(0)


def brief(troopers=5, aliens=5, **more):
    return Brief(troopers=scratch_squad(troopers), aliens=aliens, **more)


ALL_KIT = {1: ["ammunition", "lights", "medical"]}
BRIEFS = {
    "even": brief(),
    "tiny": brief(1, 2, site="wreck", terrain="a house rule's", alien_tier=3),
    "city": brief(
        6, 7, site="terror", terrain="city", people=4, night=True, tanks=1, air_support=True,
        kits=ALL_KIT, tier=3, alien_tier=2,
    ),
    "outpost": brief(8, 4, site="outpost", terrain="jungle", night=True, tier=4, alien_tier=4),
    "captive": brief(4, 3, aim="captive"),
}  # fmt: skip
