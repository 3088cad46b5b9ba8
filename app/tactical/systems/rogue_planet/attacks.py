"""Shooting and close quarters: who attacks whom, at what modifier, and with what chance."""

from dataclasses import dataclass
from functools import cache
from math import prod

from app.tactical.brief import enemy_of
from app.tactical.systems.rogue_planet.board import Board, Unit
from app.tactical.systems.rogue_planet.checks import Terms, modifier_of, success
from app.tactical.systems.rogue_planet.groups import restricted
from app.tactical.systems.rogue_planet.moves import Spots, charge, placed
from app.tactical.systems.rogue_planet.rules import Rules
from app.tactical.systems.rogue_planet.state import Model


@dataclass(slots=True)
class Attack:
    attackers: list[Model]  # the first one's traits count
    targets: list[Model]  # in the order that hits fall on them
    terms: Terms
    modifier: int
    rogue: tuple[int, ...]  # the hits that each face adds, or none if no Rogue die is thrown
    chance: float  # that any model falls
    toll: float  # how many fall, on average


def cover_at(board: Board, model: Model) -> int:
    cover = board.rules.attack.cover
    return (0, cover.light, cover.medium, cover.heavy)[board.ground.grade[model.hex]]


def engaged(board: Board, unit: Unit) -> bool:
    around = board.ground.field.around
    foes = {foe.hex for foe in board.foes(unit[0].side)}
    return any(not foes.isdisjoint(around[member.hex]) for member in unit)


def shot(board: Board, unit: Unit, foes: Unit) -> Attack | None:
    """At the most exposed of them, by every member who sees it."""
    rules, span, lines = board.rules.attack, board.ground.span, []
    for foe in foes:
        firing = [m for m in unit if span(m.hex, foe.hex) <= m.traits.sight]
        if firing:
            nearest = min([span(member.hex, foe.hex) for member in firing])
            far = rules.long_shot * (nearest > rules.long_range)
            massed = rules.massed_bonus * (len(firing) >= rules.massed)
            ease = cover_at(board, foe) - foe.traits.defence + far + massed
            lines.append((-ease, nearest, foe.id, foe, firing, far, massed))
    if not lines:
        return None
    lines.sort()
    *_, foe, firing, far, massed = lines[0]
    firing.sort(key=lambda member: -member.traits.aim)
    terms = [
        ("Aim", firing[0].traits.aim),
        ("massed", massed),
        ("their DEF", -foe.traits.defence),
        ("cover", cover_at(board, foe)),
        ("long range", far),
    ]
    return _attack(board.rules, firing, [line[3] for line in lines], terms)


def melee(board: Board, unit: Unit, foes: Unit) -> Attack | None:
    """CQ against CQ, among those in base contact. Cover is no help."""
    rules, around = board.rules.attack, board.ground.field.around
    fighting = [m for m in unit if any(foe.hex in around[m.hex] for foe in foes)]
    targets = [foe for foe in foes if any(foe.hex in around[m.hex] for m in fighting)]
    if not targets:
        return None
    fighting.sort(key=lambda member: -member.traits.cq)
    targets.sort(key=lambda foe: foe.traits.cq)
    terms = [
        ("CQ", fighting[0].traits.cq),
        ("massed", rules.massed_bonus * (len(fighting) >= rules.massed)),
        ("their CQ", -targets[0].traits.cq),
    ]
    return _attack(board.rules, fighting, targets, terms)


def _attack(rules: Rules, attackers: Unit, targets: list[Model], terms: Terms) -> Attack:
    lead, modifier = attackers[0].traits, modifier_of(rules.check, terms)
    rogue: tuple[int, ...] = ()
    if len(attackers) > 1 or lead.role == "tank":
        hits, more = rules.attack.rogue_hits, rules.attack.ammunition * lead.ammunition
        rogue = (*hits[more:], *hits[-1:] * more)
    any_fall, toll = _harm(rogue, tuple([each.traits.armour for each in targets]))
    succeeds = success(rules.check, modifier)
    return Attack(attackers, targets, terms, modifier, rogue, succeeds * any_fall, succeeds * toll)


@cache
def _harm(rogue: tuple[int, ...], armours: tuple[int, ...]) -> tuple[float, float]:
    """After a success: the chance that any model falls, and how many do on average."""
    stopped = [[min(armour, 6) / 6 for armour in armours[: 1 + more]] for more in rogue or (0,)]
    return (
        sum(1 - prod(each) for each in stopped) / len(stopped),
        sum(len(each) - sum(each) for each in stopped) / len(stopped),
    )


def shots(board: Board, unit: Unit) -> list[Attack]:
    """One at each enemy unit in its sight, best first."""
    if restricted(board, unit) or engaged(board, unit):
        return []
    found = [shot(board, unit, foes) for foes in board.units(enemy_of(unit[0].side))]
    return sorted(filter(None, found), key=lambda attack: -attack.toll)


def charges(board: Board, unit: Unit) -> list[tuple[Attack, Spots]]:
    """One at each enemy unit in its reach, best first. If it is in base contact, only at those."""
    found = []
    enemies, here = board.units(enemy_of(unit[0].side)), [member.hex for member in unit]
    if engaged(board, unit):
        found = [(attack, here) for foes in enemies if (attack := melee(board, unit, foes))]
    else:
        for foes in enemies:
            nearest = min(foes, key=lambda foe: min(foe.hex.distance(hex) for hex in here))
            spots = charge(board, unit, nearest)
            if spots and (attack := melee(board, placed(unit, spots), foes)):
                found.append((attack, spots))
    return sorted(found, key=lambda pair: -pair[0].toll)
