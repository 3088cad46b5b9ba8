"""Where a unit would Move for a purpose. Stances and free Moves share these."""

from collections.abc import Callable

from app.common.hexes import Hex
from app.tactical.aims import NEAR
from app.tactical.brief import ALIENS, HUMANS
from app.tactical.systems.rogue_planet.board import Board, Unit
from app.tactical.systems.rogue_planet.groups import abandoned, fellows, restricted
from app.tactical.systems.rogue_planet.moves import Spots, aid, first_open
from app.tactical.systems.rogue_planet.recovery import recover_chance

Going = tuple[Hex, Spots] | None

WELL_TENDED = 0.7  # a chance to Recover that needs no more help


def _way(board: Board, spots: Spots) -> int:
    return sum([board.ground.way[spot] for spot in spots])


def _worth(board: Board, spots: Spots) -> float:
    """The most exposed member draws the fire, so its cover counts twice."""
    ground = board.ground
    mean = sum([ground.post_worth(spot, False) for spot in spots]) / len(spots)
    return mean + min([ground.grade[spot] for spot in spots]) * (len(spots) > 1)


def to_objective(board: Board, unit: Unit) -> Going:
    """To the best cover on the way, if that betters its place."""
    ground, model = board.ground, unit[0]
    if restricted(board, unit) and (rest := fellows(board, model)):
        return first_open(board, unit, ground.field.walks(rest[0].hex))
    going = first_open(board, unit, ground.posts(model.hex, board.rules.move, len(unit) > 1))
    here = _worth(board, [member.hex for member in unit])
    return going if going and _worth(board, going[1]) > here else None


def straight_on(board: Board, unit: Unit) -> Going:
    """To the objective by the shortest way, in close order."""
    ground, model = board.ground, unit[0]
    if restricted(board, unit) and (rest := fellows(board, model)):
        return first_open(board, unit, ground.field.walks(rest[0].hex), close=True)
    going = first_open(board, unit, ground.advances(model.hex, board.rules.move), close=True)
    here = _way(board, [member.hex for member in unit])
    return going if going and _way(board, going[1]) < here else None


def to_cover(board: Board, unit: Unit) -> Going:
    """To the best cover that is no nearer the enemy's edge."""
    ground, start, several = board.ground, unit[0].hex, len(unit) > 1
    home = ground.depth - 1 if unit[0].side == HUMANS else 0
    behind = [
        hex for hex in ground.field.reach(start, board.rules.move)
        if abs(hex.row - home) <= max(2, abs(start.row - home))
    ]  # fmt: skip
    going = first_open(board, unit, sorted(behind, key=lambda h: -ground.shelter(h, several)))
    here = sum(ground.grade[member.hex] for member in unit)
    return going if going and sum(ground.grade[spot] for spot in going[1]) > here else None


def to_enemy(board: Board, unit: Unit) -> Going:
    """At the nearest in sight, or else for the objective, where they are likely to be."""
    walks = board.ground.field.walks
    foes = [foe.hex for foe in board.foes(unit[0].side)]
    goal = min(foes, key=walks(unit[0].hex).__getitem__, default=board.ground.centre)
    return first_open(board, unit, walks(goal))


def to_captive(board: Board, unit: Unit) -> Going:
    """To where it holds a Disabled alien, unless one is held already or it would lose a member."""
    fallen = [model.hex for model in board.disabled(ALIENS)]
    near = {hex: None for each in fallen for hex in each.within(NEAR) if hex in board.ground.grade}
    if any(model.hex in near for model in board.foes(ALIENS)):
        return None
    going = first_open(board, unit, near)
    return going if going and not abandoned(board, unit, going[1]) else None


def to_fallen(board: Board, unit: Unit) -> Going:
    for fallen in board.disabled(unit[0].side):
        if recover_chance(board, fallen) < WELL_TENDED and (spots := aid(board, unit, fallen)):
            return fallen.hex, spots
    return None


AIMS: dict[str, Callable[[Board, Unit], Going]] = {
    "aid": to_fallen,
    "objective": to_objective,
    "cover": to_cover,
    "close": to_enemy,
}


def free_move(board: Board, unit: Unit, purpose: str) -> Spots | None:
    """With no purpose declared it uses judgement. It never abandons a Disabled member."""
    for each in [purpose] if purpose else ["aid", "objective"]:
        going = AIMS[each](board, unit) if each in AIMS else None
        if going and not abandoned(board, unit, going[1]):
            return going[1]
    return None
