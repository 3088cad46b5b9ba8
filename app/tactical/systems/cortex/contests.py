"""The two pools of each opposed roll. The chances shown and the dice rolled both come from here."""

from app.tactical.field import field_of
from app.tactical.systems.cortex.pools import SMALLEST, Pool, pool_of
from app.tactical.systems.cortex.rules import Rules
from app.tactical.systems.cortex.state import DEFENCE, MANOEUVRE, OFFENCE, Figure, State

Contest = tuple[Pool, Pool]

# The d4s of a figure's own ratings. A 1 on either costs a TU.
HURT, RATTLED = "Hurt", "Rattled"


def cover_die(rules: Rules, state: State, figure: Figure) -> int:
    if not figure.in_cover:
        return rules.cover.exposed
    die: int = getattr(rules.cover, field_of(state.rows).cover[figure.zone])
    return max(die - 2, SMALLEST) if figure.zone in state.wrecked else die


def attack(rules: Rules, state: State, figure: Figure, target: Figure, time: int) -> Contest:
    cover = cover_die(rules, state, target)
    guard = pool_of(_trait(target, "Soldier"), ("Cover", cover), ("Covering", target.sheltered))
    return (
        _firing(figure, time) + _rank(figure, OFFENCE) + _openings(target),
        guard + _rank(target, DEFENCE) + _openings(figure),
    )


def unnerving(rules: Rules, state: State, figure: Figure, target: Figure, time: int) -> Contest:
    """Rank always helps the target, as it does a witness. Cover is no help against Dread."""
    cover = pool_of(("Cover", 0 if figure.dread else cover_die(rules, state, target)))
    pool = pool_of(_trait(figure, "Agent"), ("Time", time), ("Dread", figure.dread))
    return (
        pool + _hindrances(figure) + _rank(figure, OFFENCE) + _openings(target),
        [_trait(target, "Agent"), ("Rank", target.rank), *cover, *_openings(figure)],
    )


def covering_fire(rules: Rules, figure: Figure, time: int) -> Contest:
    against: Pool = [("Trouble", die) for die in rules.covering_fire_against]
    return _firing(figure, time) + _rank(figure, MANOEUVRE), against + _openings(figure)


def treating(figure: Figure, patient: Figure, time: int) -> Contest:
    return [("Inquisitive", figure.inquisitive), ("Time", time)], _ratings(patient)


def calming(rules: Rules, state: State, figure: Figure, friend: Figure, time: int) -> Contest:
    night = rules.night_die if state.night and friend.kind == "trooper" else 0
    return [_trait(figure, "Agent"), ("Time", time)], _ratings(friend) + pool_of(("Night", night))


def witnessing(witness: Figure, fallen: Figure) -> Contest:
    """A civilian has no rank, and lends a d4 in its place."""
    cause = ("Wounded", fallen.wounded) if fallen.out else ("Shaken", fallen.shaken)
    return (
        [_trait(witness, "Agent"), ("Rank", witness.rank)],
        pool_of(cause, ("Rank", fallen.rank or SMALLEST)),
    )


def _trait(figure: Figure, name: str) -> tuple[str, int]:
    die = figure.soldier if name == "Soldier" else figure.agent
    return "Alien" if figure.kind == "alien" else name, die


def _firing(figure: Figure, time: int) -> Pool:
    weapon = ("Weapon", figure.weapon)
    return [_trait(figure, "Soldier"), ("Time", time), weapon, *_hindrances(figure)]


def _rank(figure: Figure, use: str) -> Pool:
    return [("Rank", figure.rank)] if figure.rank_use == use else []


def _ratings(figure: Figure) -> Pool:
    return pool_of(("Wounded", figure.wounded), ("Shaken", figure.shaken))


def _hindrances(figure: Figure) -> Pool:
    return [(HURT, SMALLEST)] * (figure.wounded > 0) + [(RATTLED, SMALLEST)] * (figure.shaken > 0)


def _openings(figure: Figure) -> Pool:
    """A rating that has reached its trait is a die for whoever rolls against the figure."""
    if not (figure.wounded or figure.shaken):
        return []
    return pool_of(
        ("foe's Wounded", figure.wounded if figure.wounded >= figure.toughness else 0),
        ("foe's Shaken", figure.shaken if figure.shaken >= figure.nerve else 0),
    )
