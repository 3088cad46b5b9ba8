"""What an attack needs and does. Play, the chances shown and autoplay all ask here."""

from dataclasses import dataclass

from app.common.hexes import Hex
from app.tactical.systems.savage_worlds.blasts import blast_worth, one_round
from app.tactical.systems.savage_worlds.odds import BASE, Check, Mods, harm
from app.tactical.systems.savage_worlds.rules import Call, Effect, Gear
from app.tactical.systems.savage_worlds.scene import Scene
from app.tactical.systems.savage_worlds.state import FIGHTERS, Figure
from app.tactical.systems.savage_worlds.turn import Turn


@dataclass(frozen=True)
class Tactic:
    label: str
    keywords: tuple[str, ...] = ()  # any of them allows it
    spray: bool = False  # a roll for each point of ROF, at the auto-fire penalty


TACTICS = {
    "single": Tactic("single shot"),
    "double": Tactic("double tap", ("Semi-Auto", "Auto")),
    "burst": Tactic("three-round burst", ("3RB",)),
    "auto": Tactic("auto fire", ("Auto",), spray=True),
    "slow": Tactic("slow-auto", ("Slow-Auto",), spray=True),
    "heavy": Tactic("heavy burst", ("Heavy Burst",)),
    "combat": Tactic("combat reload", ("Combat Reload",)),
}
SINGLE, UNCALLED = Effect(), Call()


@dataclass(slots=True)
class Damage:
    dice: tuple[int, ...]
    bonus: int = 0
    ap: int = 0
    head: bool = False
    lethal: bool = True

    def against(self, target: Figure) -> int:
        """The target's Toughness, with whatever armour counts."""
        if self.head and not target.sealed:
            return target.toughness
        return target.toughness + max(0, target.armour + ("armour" in target.boons) - self.ap)

    def why(self, target: Figure) -> str:
        """How that comes to differ from the Toughness on the target's card."""
        if self.head and not target.sealed and target.armour:
            return " (no armour on the head)"
        reasons = ["+1 for tactics"] * ("armour" in target.boons)
        reasons += [f"AP {self.ap}"] * bool(self.ap and (target.armour or reasons))
        return f" (with {' and '.join(reasons)})" if reasons else ""


@dataclass(slots=True)
class Attack:
    check: Check
    damage: Damage
    rolls: int = 1

    @property
    def chance(self) -> float:
        """Of at least one hit."""
        return 1 - (1 - self.check.chance()) ** self.rolls

    def worth(self, target: Figure) -> float:
        check, damage = self.check, self.damage
        gap = damage.against(target) - damage.bonus
        return self.rolls * harm(
            check.die, check.wild, check.short, damage.dice, gap, target.shaken > 0
        )


def rounds(gun: Gear, how: str) -> int:
    """The ammunition that it uses."""
    rof = gun.rof
    costs = {"double": 2, "burst": 3, "auto": rof**2, "slow": rof, "heavy": 2 * rof}
    return 5 * rof if how == "suppress" else costs.get(how, 1)


def tactics(figure: Figure, gun: Gear) -> list[str]:
    """Those that the gun in its hand allows now."""
    loaded, keywords = figure.loaded[figure.hand], gun.keywords
    if not loaded:
        return ["combat"] if "Combat Reload" in keywords and figure.spare[figure.hand] else []
    barred = ("combat", "" if figure.bipod else "heavy", "double" * ("Slow-Auto" in keywords))
    return [
        how
        for how, tactic in TACTICS.items()
        if (how == "single" or any(word in keywords for word in tactic.keywords))
        and how not in barred
        and rounds(gun, how) <= loaded
    ]


def may_suppress(figure: Figure, gun: Gear) -> bool:
    automatic = "Auto" in gun.keywords and "Slow-Auto" not in gun.keywords
    return automatic and figure.loaded[figure.hand] >= rounds(gun, "suppress")


def band(weapon: Gear, distance: int) -> int:
    """0, 1 or 2 for short, medium or long range."""
    return (distance > weapon.ranges[0]) + (distance > weapon.ranges[1])


def in_range(scene: Scene, figure: Figure, gun: Gear) -> list[Figure]:
    """In melee only a pistol can be fired, and only at an opponent."""
    if engaged := scene.engaging(figure):
        return engaged if "Pistol" in gun.keywords else []
    return [
        each
        for each in scene.targets(figure)
        if figure.hex.distance(each.hex) <= gun.ranges[2] and not (gun.blast and each.height)
    ]


def _gun_mods(scene: Scene, turn: Turn, gun: Gear, far: int, spray: bool) -> Mods:
    figure, keywords = turn.figure, gun.keywords
    optics = far > 0 and ("ACOG" in keywords or scene.carries(figure, "ACOG"))
    return [
        (2 * figure.aim, "aim"),
        (int("Laser" in keywords), "laser"),
        (2 * ("Shotgun" in keywords), "shotgun"),
        (int(optics), "ACOG"),
        (-2 * (turn.moved and "Snapfire" in keywords), "Snapfire"),
        ((figure.bipod - 2) * spray, "auto fire"),
        (int(turn.held and "covering" in figure.boons), "covering fire"),
    ]


def _damage(figure: Figure, weapon: Gear, far: int = 0, more: int = 0) -> Damage:
    dice = weapon.damage
    if "Shotgun" in weapon.keywords:
        dice = dice[: max(1, len(dice) - far)]
    bonus = weapon.bonus + more + ("damage" in figure.boons)
    return Damage(tuple(dice), bonus, weapon.ap, lethal="Non-Lethal" not in weapon.keywords)


def shot(scene: Scene, turn: Turn, gun: Gear, target: Figure, how: str, call: str = "") -> Attack:
    figure, tactic = turn.figure, TACTICS[how]
    effect, called = scene.rules.tactics.get(how, SINGLE), scene.rules.calls.get(call, UNCALLED)
    distance = figure.hex.distance(target.hex)
    far = band(gun, distance)
    melee = distance == 1 and figure.kind in FIGHTERS and target.kind in FIGHTERS
    mods = [
        (effect.hit, tactic.label),
        (0 if melee else -scene.cover(target), "height" if target.height else "cover"),
        (called.hit, "called shot"),
        *_gun_mods(scene, turn, gun, far, tactic.spray),
        *turn.mods(target),
    ]
    check = scene.check(figure, "shooting", mods, target.parry if melee else BASE + 2 * far)
    damage = _damage(figure, gun, far, effect.damage + called.damage)
    damage.head = call == "head"
    return Attack(check, damage, gun.rof if tactic.spray else 1)


def at_hex(scene: Scene, turn: Turn, weapon: Gear, hex: Hex, spray: bool = False) -> Attack:
    """A throw, an airburst or suppressive fire. Cover does nothing to the roll."""
    figure = turn.figure
    far = band(weapon, figure.hex.distance(hex))
    thrown = weapon.slot == "expendable"
    mods = turn.mods()
    if not thrown:
        how = one_round(figure)
        mods.append((scene.rules.tactics.get(how, SINGLE).hit, TACTICS[how].label))
        mods += _gun_mods(scene, turn, weapon, far, spray)
    mods.append((int(spray and "covering" in figure.boons), "covering fire"))
    check = scene.check(figure, "throwing" if thrown else "shooting", mods, BASE + 2 * far)
    return Attack(check, _damage(figure, weapon))


def blow(scene: Scene, turn: Turn, target: Figure, wild: bool = False) -> Attack:
    figure, weapon = turn.figure, scene.weapon(turn.figure)
    gang = sum(each is not figure and not each.shaken for each in scene.engaging(target))
    mods = [
        (2 * wild, "wild attack"),
        (gang, "ganging up"),
        (-2 * (figure.posture == "prone"), "prone"),
        *turn.mods(target),
    ]
    damage = Damage((), 2 * wild + ("damage" in figure.boons))
    if weapon and weapon.slot == "melee":
        damage = _damage(figure, weapon, more=2 * wild)
    elif weapon:
        damage = Damage((6 if weapon.slot == "primary" else 4,), damage.bonus - 2)
    damage.dice = (figure.traits["strength"], *damage.dice)
    return Attack(scene.check(figure, "fighting", mods, target.parry), damage)


def best_shot(
    scene: Scene, turn: Turn, gun: Gear, hows: list[str], call: str = ""
) -> tuple[float, Figure, str] | None:
    """Its worth, its target and its tactic. No blast is chosen that would catch a friend."""
    figure, best = turn.figure, None
    if len(hows) > 1 and hows[0] == "single" and not TACTICS[hows[1]].spray:
        hows = hows[1:]  # the others only add to it
    for target in in_range(scene, figure, gun):
        share: float = blast_worth(scene, figure, target.hex, gun.blast) if gun.blast else 1
        share *= 0.3 if target.height else 1
        for how in hows:
            worth = share * shot(scene, turn, gun, target, how, call).worth(target)
            if worth > (best[0] if best else 0):
                best = worth, target, how
    return best
