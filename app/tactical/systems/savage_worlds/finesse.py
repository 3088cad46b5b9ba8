"""Autoplay's finer choices: a blade, a called shot, lying prone, the bipod and tactics."""

from dataclasses import replace

from app.tactical.system import Step
from app.tactical.systems.savage_worlds import attacks, leading
from app.tactical.systems.savage_worlds.readying import may_rest_bipod
from app.tactical.systems.savage_worlds.rules import Gear
from app.tactical.systems.savage_worlds.scene import has_mind
from app.tactical.systems.savage_worlds.state import FIGHTERS, Figure
from app.tactical.systems.savage_worlds.turn import Turn
from app.tactical.systems.savage_worlds.view import View

POOR_SHOT = 0.15  # in wounds. Nearly anything else is a better use of an action.
CLEARLY = 1.25  # times as good, to be worth a change of weapon
DISARMED = 0.5  # it costs an action, much as being Shaken does


def blade(view: View, figure: Figure) -> str:
    """Its best melee weapon, if it carries any."""
    gear = view.rules.gear
    keys = [key for key in figure.gear if gear[key].slot == "melee" and key != figure.dropped]
    return max(keys, key=lambda k: sum(gear[k].damage) / 2 + gear[k].bonus + gear[k].ap, default="")


def best_call(
    view: View, turn: Turn, gun: Gear, worth: float, target: Figure, how: str
) -> tuple[float, str]:
    """The part to aim at, if any beats a plain shot of that worth, and what the shot is then
    worth. Only armour makes it pay."""
    if gun.blast or target.armour <= gun.ap or not has_mind(target):
        return worth, ""
    worths = {"": worth, "head": attacks.shot(view, turn, gun, target, how, "head").worth(target)}
    if target.hand:
        arm = attacks.shot(view, turn, gun, target, how, "arm")
        drops = arm.chance * (1 - view.check(target, "strength").chance())
        worths["arm"] = arm.worth(target) + DISARMED * drops
    part = max(worths, key=worths.__getitem__)
    return worths[part], part


def should_lie(view: View, turn: Turn) -> bool:
    """Where it means to stay, with poor cover, and no enemy near enough to walk up and strike."""
    figure = turn.figure
    if figure.kind not in FIGHTERS or view.shelter(figure.hex) >= view.rules.postures["prone"]:
        return False
    if turn.moved and not view.on_objective(figure.hex):
        return False
    foes = [each for each in view.foes(figure) if not each.height]
    return bool(foes) and all(figure.hex.distance(each.hex) > each.pace + 1 for each in foes)


def bipod_pays(view: View, turn: Turn, gun: Gear, worth: float) -> bool:
    """Two shots from it must beat three without, and there must be time for them."""
    figure = turn.figure
    if figure.bipod or turn.moved or view.state.round > view.rules.rounds - 2:
        return False
    if not may_rest_bipod(view, figure):
        return False
    rested = Turn(replace(figure, bipod=True), 0)
    best = attacks.best_shot(view, rested, gun, attacks.tactics(rested.figure, gun))
    return best is not None and 2 * best[0] > 3 * worth


def tactics(view: View, figure: Figure) -> Step | None:
    """What most helps the teammates who are yet to act, if there are two or more."""
    later = leading.yet_to_act(view, figure)
    if "battle" not in figure.traits or len(later) < 2 or not view.foes(figure):
        return None
    shots = {each.id: shot for each in later if (shot := _shot(view, each))}
    if len(shots) < 2:
        exposed = sum(bool(view.targets(each)) for each in leading.teammates(view, figure))
        return Step(figure.id, "tactics", how="armour" if exposed > 1 else "covering")
    (one, (worth, target, _)), (other, (also, same, _)) = list(shots.items())[:2]
    if target is same and max(worth, also) < POOR_SHOT:
        return Step(figure.id, "tactics", one, how=f"combine {other}")
    return Step(figure.id, "tactics", how="damage")


def _shot(view: View, figure: Figure) -> tuple[float, Figure, str] | None:
    gun = view.gun(figure)
    if not gun:
        return None
    return attacks.best_shot(view, Turn(figure, 0), gun, attacks.tactics(figure, gun))


def outshoots(view: View, figure: Figure, key: str) -> bool:
    """Whether that gun would do clearly more from here than the one in hand."""
    if key == figure.hand or view.rules.gear[key].blast:
        return False
    held, other = _shot(view, figure), _shot(view, replace(figure, hand=key, bipod=False))
    return other is not None and other[0] > CLEARLY * (held[0] if held else 0)


def blade_pays(view: View, turn: Turn) -> bool:
    """It has bought a blade, and a blow on an enemy within a walk beats its best shot."""
    figure, key = turn.figure, blade(view, turn.figure)
    if key not in figure.bought:
        return False
    steps, armed = view.field.walks(figure.hex), Turn(replace(figure, hand=key), 0)
    near = [f for f in view.foes(figure) if not f.height and steps[f.hex] <= turn.reach() + 1]
    blows = [attacks.blow(view, armed, foe, wild=True).worth(foe) for foe in near]
    shot = _shot(view, figure)
    return max(blows, default=0) > CLEARLY * (shot[0] if shot else 0)
