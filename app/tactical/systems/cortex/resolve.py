"""One round: every figure's steps, interleaved by the TUs that they take."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from app.common.hexes import Hex
from app.common.words import listing
from app.tactical.brief import ALIENS, HUMANS, SIDES, Side
from app.tactical.dice import Dice
from app.tactical.log import Line
from app.tactical.system import Step
from app.tactical.systems.cortex import actions, panic, steps
from app.tactical.systems.cortex.harm import settle
from app.tactical.systems.cortex.play import Play
from app.tactical.systems.cortex.rules import Rules
from app.tactical.systems.cortex.state import AGENT, FLEEING, FROZEN, SOLDIER, Figure, State
from app.tactical.systems.cortex.steps import CALM, COVER, MOVE, RANK, SHOOT, TREAT, UNNERVE

AIMED = {SHOOT: actions.shoot, UNNERVE: actions.unnerve, TREAT: actions.treat, CALM: actions.calm}


def resolve(
    rules: Rules, state: State, orders: Mapping[Side, Sequence[Step]], dice: Dice
) -> list[Line]:
    play = Play(rules, state, dice)
    order = _initiative(play)
    queues = {f.id: [s for s in orders.get(f.side, ()) if s.figure == f.id] for f in order}
    _declare(play, order, queues)
    longest = max(rules.move_tus, rules.cover_tus, rules.pick_up_tus, *rules.times().values())
    acted_at, now, latest = dict.fromkeys(queues, 0), 0, 0
    while now <= latest + longest:
        now += 1
        for figure in order:
            queue = queues[figure.id]
            busy = queue or figure.id in play.panicking
            if busy and _act(play, figure, queue, now - acted_at[figure.id]):
                acted_at[figure.id] = latest = now
    _keep_watch(play, [figure for figure in order if queues[figure.id] and figure.able])
    _refresh(rules, state)
    return play.log.lines


def _initiative(play: Play) -> list[Figure]:
    """Of steps that end together, the higher rank's comes first. A die settles equal ranks."""
    face = play.dice.roll(6)
    first = HUMANS if face % 2 == 0 else ALIENS
    play.log.tell(f"Initiative rolled {face}: between equal ranks, the {first} act first.")
    return sorted(play.state.figures, key=lambda figure: (-figure.rank, figure.side != first))


def _keep_watch(play: Play, idle: list[Figure]) -> None:
    for side in SIDES:
        if names := [figure.name for figure in idle if figure.side == side]:
            verb = "keep" if names[1:] else "keeps"
            play.log.tell_sides(f"{listing(names)} {verb} watch, with no target in sight.", (side,))


def _declare(play: Play, order: list[Figure], queues: dict[int, list[Step]]) -> None:
    """A figure whose Rank die stops standing in may fall or panic at once."""
    for figure in order:
        figure.rank_use = steps.rank_use(figure, queues[figure.id])
        queues[figure.id] = [step for step in queues[figure.id] if step.do != RANK]
        if figure.rank_use in (SOLDIER, AGENT):
            trait = figure.rank_use.title()
            play.log.tell(f"{figure.name}'s Rank d{figure.rank} stands in for {trait}.", figure)
        if figure.panic == FROZEN:
            play.log.tell(f"{figure.name} is frozen in panic.", figure)
    for figure in order:
        settle(play, figure)


def _act(play: Play, figure: Figure, queue: list[Step], waited: int) -> bool:
    """Whether it did anything, `waited` TUs after it last did."""
    if not figure.able:
        queue.clear()
        return panic.act(play, figure, waited)
    for position, step in enumerate(queue):
        price = steps.cost(play.rules, step)
        if price > figure.tus:
            queue[position : position + 1] = _cut_short(play, figure, step)
            return _act(play, figure, queue, waited)
        if price > waited:
            return False
        if step.do not in AIMED:
            figure.tus -= price
            _do(play, figure, queue.pop(position))
            return True
        if target := _target(play, figure, step):
            figure.tus -= price
            AIMED[step.do](play, figure, target, int(queue.pop(position).how))
            return True
        if step.do in (TREAT, CALM):
            play.log.tell_own(f"{figure.name} has nobody within reach to {step.do}.", figure)
            queue[position : position + 1] = [] if figure.dropped else [_shot_for(step)]
            return _act(play, figure, queue, waited)
        # An attack with no target is held, while the figure gets on with its later steps.
    return False


def _shot_for(step: Step) -> Step:
    return Step(step.figure, SHOOT, how=step.how)


def _cut_short(play: Play, figure: Figure, step: Step) -> list[Step]:
    """A step that lost TUs have put out of reach takes a smaller Time die, if it can."""
    within = [die for die, tus in play.rules.times().items() if tus <= figure.tus]
    if step.how and within:
        return [replace(step, how=str(max(within)))]
    play.log.tell_own(f"{figure.name} is short of TUs, and skips a step.", figure)
    if not step.how:
        figure.tus = min(figure.tus, 0)  # its later steps counted on this one
    return []


def _do(play: Play, figure: Figure, step: Step) -> None:
    if step.do == MOVE:
        actions.move(play, figure, Hex.named(step.place))
    elif step.do == COVER:
        actions.take_cover(play, figure)
    elif step.do == steps.PICK_UP:
        actions.pick_up(play, figure)
    else:
        actions.shelter(play, figure, int(step.how))


def _target(play: Play, figure: Figure, step: Step) -> Figure | None:
    """The one named, or else the best. Nobody shoots the Unconscious without meaning to."""
    if step.do == TREAT:
        found = steps.patients(play.state, figure)
    elif step.do == CALM:
        found = steps.shaken_friends(play.state, figure)
    else:
        meant = step.target if step.target in play.began_out else 0
        seen = steps.targets(play.rules, play.state, figure, step.do)
        found = [other for other in seen if not other.out or other.id == meant]
    return next((other for other in found if other.id == step.target), found[0] if found else None)


def _refresh(rules: Rules, state: State) -> None:
    """A TU that was lost when none was left comes off the next round."""
    state.round += 1
    for figure in state.figures:
        figure.sheltered = 0
        if not figure.propped:
            figure.rank_use = ""
        idle = figure.out or figure.panic in (FROZEN, FLEEING) or figure.kind == "civilian"
        figure.tus = 0 if idle else max(rules.tus_of(figure.rank) + min(figure.tus, 0), 0)
