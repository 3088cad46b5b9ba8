"""What autoplay tells other figures: tactics, orders to allies, and civilians to go."""

from collections.abc import Sequence

from app.tactical.system import Step
from app.tactical.systems.savage_worlds import leading
from app.tactical.systems.savage_worlds.finesse import POOR_SHOT, shot_of
from app.tactical.systems.savage_worlds.state import Figure
from app.tactical.systems.savage_worlds.view import View


def tactics(view: View, figure: Figure) -> Step | None:
    """What most helps the teammates who are yet to act, or if they have acted, their next cards."""
    mates, later = leading.teammates(view, figure), leading.yet_to_act(view, figure)
    if "battle" not in figure.traits or len(mates) < 2 or not view.foes(figure):
        return None
    if len(later) < 2:
        another_round = view.state.round < view.rules.rounds
        return Step(figure.id, "tactics", how="initiative") if another_round else None
    shots = {each.id: shot for each in later if (shot := shot_of(view, each))}
    if len(shots) > 1:
        (one, (worth, target, _)), (other, (also, same, _)) = list(shots.items())[:2]
        if target is same and max(worth, also) < POOR_SHOT:
            return Step(figure.id, "tactics", one, how=f"combine {other}")
        return Step(figure.id, "tactics", how="damage")
    idle, gunner = later[0], next((each for each in later if each.id in shots), later[0])
    if gunner.card < idle.card:  # the only one with a shot should have it sooner
        return Step(figure.id, "tactics", idle.id, how=f"swap {gunner.id}")
    exposed = sum(bool(view.targets(each)) for each in mates)
    return Step(figure.id, "tactics", how="armour" if exposed > 1 else "covering")


def word_to_others(view: View, figure: Figure, steps: Sequence[Step]) -> Step | None:
    """Civilians are sent away, and allies are told what suits them now. An order to charge or
    fall back stands, since a player may have given it."""
    if all(each.kind in ("trooper", "alien") for each in view.figures):
        return None
    handled = {step.target for step in steps if step.do in ("dismiss", "order")}
    social = max(("persuasion", "intimidation"), key=lambda s: view.check(figure, s).chance())
    for each in leading.pleading(view, figure):
        if each.id not in handled:
            return Step(figure.id, "dismiss", each.id, how=social)
    for each in leading.listeners(view, figure):
        free = each.id not in handled and each.order in ("hold", "auto")
        if free and (order := _order_for(view, each)) != each.order:
            skill = "command" if "command" in figure.traits else social
            return Step(figure.id, "order", each.id, how=f"{skill} {order}")
    return None


def _order_for(view: View, ally: Figure) -> str:
    if view.on_objective(ally.hex):
        return "hold"
    foes = view.foes(ally)
    if any(foe.shaken and foe.hex.distance(ally.hex) <= 2 for foe in foes):
        return "rush"
    return "hide" if len(foes) > 2 * len(view.team(view.side)) else "auto"
