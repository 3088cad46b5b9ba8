"""What a model may be ordered to do next."""

from collections.abc import Iterator

from app.tactical.system import Option, Step
from app.tactical.systems.rogue_planet.aims import straight_on
from app.tactical.systems.rogue_planet.attacks import Attack, charges, engaged, shots
from app.tactical.systems.rogue_planet.board import Board, Unit, name_of, names
from app.tactical.systems.rogue_planet.checks import explained
from app.tactical.systems.rogue_planet.groups import abandoned, restricted
from app.tactical.systems.rogue_planet.moves import Spots, aid, changes, formation, shift
from app.tactical.systems.rogue_planet.plan import Plan, moving
from app.tactical.systems.rogue_planet.recovery import recover_chance, recover_terms
from app.tactical.systems.rogue_planet.state import Model

PURPOSES = {
    "objective": "make for the objective",
    "aid": "go to a Disabled friend",
    "cover": "fall back to cover",
    "close": "close on the enemy",
    "stay": "stay put",
}


def options(plan: Plan, figure: int) -> list[Option]:
    board, model = plan.board, plan.board.find(figure)
    if not model or model.side != plan.view.side:
        return []
    if model.condition == "disabled":
        return [_recover(board, model)] if plan.left else []
    unit, found = board.unit(model), []
    if plan.actions_for(unit) > 0:
        for kind in (_moves, _shots, _charges, _aids, _advance):
            found += list(kind(board, unit, figure))
    if figure not in plan.declared:
        found += [
            Option(
                Step(figure, "free", how=how), "Free Move",
                f"Given a free Move, {words}", note="costs no action",
            )
            for how, words in PURPOSES.items()
        ]  # fmt: skip
    return found


def _recover(board: Board, model: Model) -> Option:
    why = explained(board.rules.check, recover_terms(board, model))
    note = f"{why}; a Failure removes {model.name} from play"
    return Option(
        Step(model.id, "recover"), "Recover", "Recover", recover_chance(board, model), note
    )


def _note(board: Board, unit: Unit, spots: Spots, *parts: str) -> str:
    lost = abandoned(board, unit, spots)
    warning = f"abandons {names(lost)}, removed from play" if lost else ""
    return "; ".join(filter(None, [warning, *parts]))


def _moves(board: Board, unit: Unit, figure: int) -> Iterator[Option]:
    ground, several = board.ground, len(unit) > 1
    near = {hex: 0 for member in unit for hex in ground.field.reach(member.hex, board.rules.move)}
    found = []
    for place in sorted(near, key=lambda hex: -ground.post_worth(hex, several)):
        spots = formation(board, unit, place)
        if spots and changes(unit, spots):
            step = moving(board, unit, spots, Step(figure, "move", place=place))
            words = f"Move {name_of(unit)} to {place}" if several else f"Move to {place}"
            there = sum(spot in ground.objective for spot in spots)
            held = f"{there} on the objective" if several else "on the objective"
            note = _note(board, unit, spots, _cover(board, spots), held if there else "")
            found.append(Option(step, "Move", words, note=note, moves=True))
    yield from sorted(found, key=lambda option: bool(option.step.how))


def _advance(board: Board, unit: Unit, figure: int) -> Iterator[Option]:
    going = straight_on(board, unit)
    if going and not abandoned(board, unit, going[1]):
        step, words = Step(figure, "advance", place=going[0]), f"Advance straight to {going[0]}"
        yield Option(step, "Advance", words, note=_cover(board, going[1]), moves=True)


def _cover(board: Board, spots: Spots) -> str:
    """Of a Group, the worst: that is who will be shot at."""
    cover = board.ground.field.cover[min(spots, key=board.ground.grade.__getitem__)]
    if len(spots) == 1:
        return "in the open" if cover == "open" else f"{cover} cover"
    exposed = sum(not board.ground.grade[spot] for spot in spots)
    return f"{exposed} in the open" if exposed else f"all in {cover} cover or better"


def _odds(board: Board, attack: Attack) -> str:
    return explained(board.rules.check, attack.terms) + "; Rogue die" * bool(attack.rogue)


def _whom(attack: Attack) -> str:
    target = attack.targets[0]
    return f"{target.name} of {target.group}" if target.group else target.name


def _shots(board: Board, unit: Unit, figure: int) -> Iterator[Option]:
    if restricted(board, unit) or engaged(board, unit):
        return
    found = shots(board, unit)
    yield Option(
        Step(figure, "shoot"), "Shoot", "Shoot at the best target then in sight",
        found[0].chance if found else None,
        f"now {_whom(found[0])}" if found else "none now; it will wait for one",
    )  # fmt: skip
    for attack in found:
        step = Step(figure, "shoot", attack.targets[0].id)
        yield Option(step, "Shoot", f"Shoot {_whom(attack)}", attack.chance, _odds(board, attack))


def _charges(board: Board, unit: Unit, figure: int) -> Iterator[Option]:
    verb = "Fight" if engaged(board, unit) else "Charge"
    for attack, spots in charges(board, unit):
        step = moving(board, unit, spots, Step(figure, "charge", attack.targets[0].id))
        note = _note(board, unit, spots, _odds(board, attack), "a Failure is struck back")
        yield Option(step, verb, f"{verb} {_whom(attack)}", attack.chance, note)


def _aids(board: Board, unit: Unit, figure: int) -> Iterator[Option]:
    for fallen in board.disabled(unit[0].side):
        if spots := aid(board, unit, fallen):
            after = board.copy()
            shift(after, [each for m in unit if (each := after.find(m.id))], spots)
            before, then = (f"{recover_chance(each, fallen):.0%}" for each in (board, after))
            step = moving(board, unit, spots, Step(figure, "aid", fallen.id))
            note = _note(board, unit, spots, f"Recover goes from {before} to {then}")
            yield Option(step, "Help", f"Move into base contact with {fallen.name}", note=note)
