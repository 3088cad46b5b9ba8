"""A fight between two countries. It gives no XP, Leverage or morale."""

from app.common.hexes import Hex
from app.engine.formulas.force import force
from app.engine.formulas.scene import DEFENCE, FIELD, Party, Scene
from app.engine.procedures.clash import Clash, clash, other_side
from app.engine.procedures.fight import fly_support, suffer
from app.engine.procedures.fight_report import Outset, set_out
from app.engine.resolution import Resolution


def skirmish(
    res: Resolution, attacker: Party, defender: Party, hex: Hex
) -> list[tuple[Clash, Outset, list[str]]]:
    """The attacker takes the table's human side. Gives each side's result and notes, its first."""
    sides = [
        (attacker, Scene(FIELD, hex, res.board.night)),
        (defender, Scene(DEFENCE if defender.garrison else FIELD, hex, res.board.night)),
    ]
    country = attacker.desk.nation.id
    ours, theirs = (force(party, scene).total for party, scene in sides)
    fight = clash(res, ours, theirs, hex, country, seats=[country, defender.desk.nation.id])
    return [
        (
            view,
            set_out(res, party, scene, view),
            suffer(res, party, scene, view.result) + fly_support(res, party, scene, 0, hex),
        )
        for (party, scene), view in zip(sides, (fight, other_side(res, fight)), strict=True)
    ]
