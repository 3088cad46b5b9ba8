"""Rolling an attack: the Skill Check, the Rogue die and armour."""

from app.common.words import plural
from app.tactical.dice import Dice
from app.tactical.log import Log
from app.tactical.systems.rogue_planet.attacks import Attack
from app.tactical.systems.rogue_planet.board import Board, name_of
from app.tactical.systems.rogue_planet.checks import FAILURE, TOTAL, explained, make_check
from app.tactical.systems.rogue_planet.state import Model


def strike(board: Board, log: Log[Model], attack: Attack, dice: Dice, close: bool) -> None:
    """The enemy is never told the dice of a Group's shot, which would count its unseen members."""
    lead, target = attack.attackers[0], attack.targets[0]
    seen, verb = board.exposed(attack.attackers), "fights" if close else "shoots at"
    result, roll = make_check(board.rules.check, attack.modifier, dice)
    rolls, harm = [f"{roll}."], []
    if result != FAILURE:
        hit = attack.targets[: _hits(attack, dice, rolls)]
        harm = [_hit(board, each, result == TOTAL, dice) for each in hit]
    elif close:
        harm = [f"{target.name} strikes back.", _hit(board, lead, False, dice)]
    why = explained(board.rules.check, attack.terms)
    ours = f"{name_of(attack.attackers)} {verb} {target.name} ({why}): {' '.join(rolls + harm)}"
    theirs = ours if close or (seen and not lead.group) else _as_felt(seen, target, harm)
    log.tell_each(lead.side, ours, theirs, headline=_news([*attack.targets, lead]))


def _as_felt(seen: list[Model], target: Model, harm: list[str]) -> str:
    shot = f"A shot at {target.name} comes from somewhere unseen."
    if seen:
        shot = f"{name_of(seen)} shoots at {target.name}."
    return " ".join([shot, *(harm or ["Nobody is hit."])])


def _news(models: list[Model]) -> str:
    return " ".join(
        f"{model.name} is {'Disabled' if model.condition == 'disabled' else 'removed'}."
        for model in models
        if model.condition != "able"
    )


def _hits(attack: Attack, dice: Dice, said: list[str]) -> int:
    if not attack.rogue:
        return 1
    face = dice.roll(6)
    hits, open_to_it = 1 + attack.rogue[face - 1], len(attack.targets)
    spare = f", with only {open_to_it} to take them" if hits > open_to_it else ""
    fed = " with spare ammunition" * attack.attackers[0].traits.ammunition
    said.append(f"The Rogue die rolled {face}: {plural(hits, 'hit')}{fed}{spare}.")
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
