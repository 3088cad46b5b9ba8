"""Rolling an attack: the Skill Check, the Rogue die and armour."""

from app.basics.words import plural
from app.tactical.dice import Dice
from app.tactical.systems.rogue_planet.account import Account
from app.tactical.systems.rogue_planet.attacks import Attack
from app.tactical.systems.rogue_planet.board import Board, name_of
from app.tactical.systems.rogue_planet.checks import FAILURE, TOTAL, explained, make_check
from app.tactical.systems.rogue_planet.state import Model


def strike(account: Account, attack: Attack, dice: Dice, close: bool) -> None:
    board, lead, target = account.board, attack.attackers[0], attack.targets[0]
    seen, verb = account.seen(attack.attackers), "fights" if close else "shoots at"
    result, roll = make_check(board.rules.check, attack.modifier, dice)
    said = [f"{roll}."]
    if result != FAILURE:
        for each in attack.targets[: _hits(attack, dice, said)]:
            said.append(_hit(board, each, result == TOTAL, dice))
    elif close:
        said += [f"{target.name} strikes back.", _hit(board, lead, False, dice)]
    rest, why = " ".join(said), explained(board.rules.check, attack.terms)
    ours = f"{name_of(attack.attackers)} {verb} {target.name} ({why}): {rest}"
    if len(seen) == len(attack.attackers):
        theirs = ours
    elif seen:
        theirs = f"{name_of(seen)} {verb} {target.name}: {rest}"
    else:
        theirs = f"A shot at {target.name} comes from somewhere unseen: {rest}"
    fallen = [each for each in (*attack.targets, lead) if each.condition != "able"]
    news = [
        f"{m.name} is {'Disabled' if m.condition == 'disabled' else 'removed'}." for m in fallen
    ]
    account.tell(lead.side, ours, theirs, headline=" ".join(news))


def _hits(attack: Attack, dice: Dice, said: list[str]) -> int:
    if not attack.rogue:
        return 1
    face = dice.roll(6)
    hits, open_to_it = 1 + attack.rogue[face - 1], len(attack.targets)
    spare = f", with only {open_to_it} to take them" if hits > open_to_it else ""
    said.append(f"The Rogue die rolled {face}: {plural(hits, 'hit')}{spare}.")
    return hits


def _hit(board: Board, model: Model, total: bool, dice: Dice) -> str:
    fate = "removed from play" if total else "Disabled"
    said = f"{model.name} is {fate}."
    if armour := model.traits.armour:
        face = dice.roll(6)
        if face <= armour:
            return f"Armour {armour} rolled {face}: {model.name} is unhurt."
        said = f"Armour {armour} rolled {face}: {said}"
    model.astray = False
    if total:
        board.remove(model)
    else:
        model.condition = "disabled"
    return said
