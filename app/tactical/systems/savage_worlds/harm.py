"""Damage, soaking, Shaken, wounds and dying."""

from app.common.words import plural
from app.tactical.brief import enemy_of
from app.tactical.systems.savage_worlds.attacks import Damage
from app.tactical.systems.savage_worlds.odds import Check, wins
from app.tactical.systems.savage_worlds.play import Play, arithmetic, rolled
from app.tactical.systems.savage_worlds.scene import Scene, has_mind
from app.tactical.systems.savage_worlds.state import FIGHTERS, Figure


def hit(play: Play, attacker: Figure, target: Figure, damage: Damage, raises: int = 0) -> None:
    """Every raise on the attack adds a d6. No Wild Die is rolled."""
    faces = [face for die in damage.dice + (6,) * raises for face in play.ace(die)]
    total = sum(faces) + damage.bonus
    sums = arithmetic(sum(faces), [(damage.bonus, "")] if damage.bonus else [])
    words = f"Damage to {target.name} {rolled(faces)}, so {sums}"
    if play.pair[:1] == [attacker.id] and not play.pooled:
        play.pooled.append((target, total, damage))
        play.log.tell(f"{words}, to be combined with a teammate's.", target)
        return
    if play.pair[1:] == [attacker.id] and play.pooled and play.pooled[0][0] is target:
        total += play.pooled.pop()[1]
        words += f", and combined {total}"
    suffer(play, target, total, damage, words)


def settle_pool(play: Play) -> None:
    """Damage that found nothing to combine with is dealt alone."""
    for target, total, damage in play.pooled:
        if target.able:
            suffer(play, target, total, damage, f"Damage to {target.name} stays {total}")
    play.pair, play.pooled = [], []


def suffer(play: Play, target: Figure, total: int, damage: Damage, words: str) -> None:
    toughness = damage.against(target)
    result = wins(total, toughness)
    wounds = max(result - 1, int(result > 0 and target.shaken > 0))
    shaken = result > 0 and has_mind(target)
    outcome = plural(wounds, "wound") if wounds else "Shaken" if shaken else "unhurt"
    play.log.tell(f"{words} against Toughness {toughness}{damage.why(target)}: {outcome}.", target)
    if shaken:
        shake(target)
    if wounds and (wounds := wounds - _soak(play, target, wounds)):
        wound(play, target, wounds, damage.lethal)


def shake(figure: Figure) -> None:
    if has_mind(figure) and figure.able:
        figure.shaken = figure.shaken or 1
        figure.aim, figure.watch = False, ""


def _soak(play: Play, target: Figure, wounds: int) -> int:
    if not target.bennies or target.policy == "keep":
        return 0
    target.bennies -= 1
    roll = play.roll(target, play.check(target, "vigor"))
    soaked = min(roll.wins, wounds)
    outcome = f"{plural(soaked, 'wound')} soaked" if soaked else "nothing soaked"
    play.log.tell(f"{target.name} spends a Benny to soak, and {roll.words}: {outcome}.", target)
    return soaked


def wound(play: Play, target: Figure, wounds: int, lethal: bool = True) -> None:
    target.wounds += wounds
    target.bloodied |= lethal
    if target.wounds < target.capacity:
        return
    if not has_mind(target):
        target.health, fate = "dead", "is wrecked"
    elif not lethal and target.bloodied:
        target.health, fate = "bleeding", "is unconscious, and bleeding out"
    elif not lethal:
        target.health, fate = "unconscious", "is unconscious"
    elif target.wounds > target.capacity:
        target.health, fate = "dead", "is killed"
    else:
        target.health, target.fatal = "dying", True
        target.rounds_left = target.traits["vigor"] // 2 + 1  # this round does not count
        fate = f"is fatally wounded, with {plural(target.rounds_left - 1, 'round')} to live"
    play.log.headline(f"{target.name} {fate}.", target)
    target.shaken, target.stealth, target.watch, target.bipod = 0, 0, "", False


def recovery(scene: Scene, figure: Figure) -> Check:
    steadied = any(
        each is not figure and each.side == figure.side and each.kind in FIGHTERS
        for each in scene.near(figure.hex, 1)
        if not each.shaken
    )
    help = (2, "help") if figure.helped else (int(steadied), "a friend beside")
    return scene.check(figure, "spirit", [help])


def recover(play: Play, figure: Figure) -> None:
    """At the start of a round. The roll would tell the enemy of an unseen friend beside it."""
    roll = play.roll(figure, recovery(play, figure))
    figure.shaken = 0 if roll.wins else figure.shaken + 1
    figure.dazed, figure.helped = roll.wins == 1, False
    outcomes = ("still Shaken", "recovers, but loses the round", "recovers at once")
    outcome, enemy = outcomes[min(roll.wins, 2)], enemy_of(figure.side)
    if play.known(figure.side, figure):
        play.log.tell_own(f"{figure.name} is Shaken, and {roll.words}: {outcome}.", figure)
    if play.known(enemy, figure):
        play.log.tell_sides(f"{figure.name} is Shaken, and rolls Spirit: {outcome}.", (enemy,))


def shake_off(play: Play, figure: Figure) -> None:
    """A Benny is spent only when its card comes up, and it would otherwise lose the turn."""
    if (figure.shaken or figure.dazed) and figure.bennies and figure.policy in ("shake", "reroll"):
        figure.bennies -= 1
        figure.shaken, figure.dazed, figure.helped = 0, False, False
        play.log.tell(f"{figure.name} spends a Benny, and is steady at once.", figure)


def linger(play: Play, figure: Figure) -> None:
    """At the end of a round."""
    if figure.shaken > play.rules.longest_shaken:
        figure.shaken, figure.helped = 0, False
        turns = plural(play.rules.longest_shaken, "turn")
        play.log.tell(f"{figure.name} has been Shaken for {turns}, and recovers.", figure)
    elif figure.health == "dying":
        figure.rounds_left -= 1
        if not figure.rounds_left:
            figure.health = "dead"
            play.log.headline(f"{figure.name} dies.", figure)
    elif figure.health == "bleeding":
        roll = play.roll(figure, play.check(figure, "vigor", need=2))
        figure.health = "bleeding" if roll.wins else "dead"
        outcome = "lives" if roll.wins else "dies"
        play.log.tell(f"{figure.name} is bleeding out, and {roll.words}: {outcome}.", figure)
