"""Writing one figure's steps, within its TUs. Autoplay and the expert are made of these."""

from app.common.hexes import Hex
from app.tactical.brief import ALIENS, HUMANS
from app.tactical.field import field_of
from app.tactical.system import Step
from app.tactical.systems.cortex import contests, steps
from app.tactical.systems.cortex.pools import chance
from app.tactical.systems.cortex.rules import Rules
from app.tactical.systems.cortex.sight import in_sight
from app.tactical.systems.cortex.state import AGENT, FROZEN, SOLDIER, Figure, State


class Drill:
    def __init__(
        self, rules: Rules, state: State, figure: Figure, uncovered: set[int] | None = None
    ) -> None:
        self.rules, self.state = rules, state
        # Who is in an enemy's sight with no covering fire planned. A side's drills share the set.
        self.uncovered = uncovered or set()
        self.figure = figure.copy()  # as it will be after the steps so far
        self.steps: list[Step] = []

    def add(self, do: str, target: int = 0, place: str = "", how: str = "") -> bool:
        """Whether it could pay for the step."""
        step = Step(self.figure.id, do, target, place, how)
        price = steps.cost(self.rules, step)
        if price > self.figure.tus:
            return False
        self.figure.tus -= price
        self.steps.append(step)
        return True

    def threats(self) -> list[Figure]:
        side = self.figure.side
        return [f for f in in_sight(self.state, self.figure) if f.side != side and f.able]

    def goal(self) -> Hex:
        """The objective, or for those who want a captive, the nearest alien that is down."""
        state, figure = self.state, self.figure
        wanted = state.captive and figure.side == HUMANS
        fallen = [f.zone for f in state.figures if wanted and f.side == ALIENS and f.out]
        return min(fallen, key=figure.zone.distance, default=state.objective)

    def cover_of(self, zone: Hex) -> int:
        die: int = getattr(self.rules.cover, field_of(self.state.rows).cover[zone])
        return die

    def brace(self) -> None:
        """The Rank die stands in for a trait that one more step would pass."""
        figure = self.figure
        if figure.rank_use:
            return
        if figure.wounded == figure.soldier < figure.stand_in(figure.soldier):
            self.add(steps.RANK, how=SOLDIER)
        elif 0 < figure.shaken == figure.agent < figure.stand_in(figure.agent):
            self.add(steps.RANK, how=AGENT)

    def advance(self, goal: Hex, keep: int) -> None:
        """By the best cover on a shortest way, as far as leaves it `keep` TUs."""
        figure, field = self.figure, field_of(self.state.rows)
        left = field.walks(goal)
        while figure.zone != goal and figure.tus >= self.rules.move_tus + keep:
            nearer = [zone for zone in field.around[figure.zone] if left[zone] < left[figure.zone]]
            figure.zone, figure.in_cover = max(nearer, key=self.cover_of), False
            self.add(steps.MOVE, place=figure.zone)

    def take_cover(self) -> None:
        if not self.figure.in_cover:
            self.figure.in_cover = self.add(steps.COVER)

    def pick_up(self) -> None:
        if self.figure.dropped == self.figure.zone and self.add(steps.PICK_UP):
            self.figure.dropped = None

    def rearm(self) -> None:
        if self.figure.dropped:
            self.advance(self.figure.dropped, keep=0)
            self.pick_up()

    def cover_friends(self) -> None:
        """Worth a shot if it shelters two, or one when there is nobody to shoot at."""
        figure = self.figure
        friends = {
            other.id
            for other in self.state.figures
            if other.id in self.uncovered
            and other.id != figure.id
            and other.zone.distance(figure.zone) <= 1
        }
        worth_it = len(friends) > 1 or (friends and not self.threats())
        if worth_it and not figure.dropped and self.add(steps.SHELTER, how=str(steps.SNAP)):
            self.uncovered -= friends

    def help_the_fallen(self) -> None:
        """One try for a friend who is a step from fighting again, or for anyone in a lull."""
        lull = not self.threats()
        for other in steps.shaken_friends(self.state, self.figure):
            if other.panic == FROZEN or (lull and other.panic):
                return self._take_time(steps.CALM, other)
        for other in steps.patients(self.state, self.figure):
            if lull and other.out:
                return self._take_time(steps.TREAT, other)
        return None

    def _take_time(self, do: str, other: Figure) -> None:
        for die in (10, 8, 6):
            if self.add(do, other.id, how=str(die)):
                return

    def attack(self) -> None:
        """As many quick attacks as it can make, with any odd TU spent on the last."""
        do, times = self._best_attack(), self.rules.times()
        while self.figure.tus >= times[steps.SNAP]:
            tus, die = self.figure.tus, steps.SNAP
            if tus < 2 * times[die]:
                die = max(each for each, price in times.items() if price <= tus)
            self.add(do, how=str(die))

    def _best_attack(self) -> str:
        """Those with a Dread die attack morale whenever that is the likelier to work."""
        rules, state, figure = self.rules, self.state, self.figure
        if figure.dropped:
            return steps.UNNERVE
        minds = steps.targets(rules, state, figure, steps.UNNERVE) if figure.dread else []
        if minds and minds[0].able:
            body = steps.targets(rules, state, figure, steps.SHOOT)[0]
            shot = chance(*contests.attack(rules, state, figure, body, steps.SNAP))
            if chance(*contests.unnerving(rules, state, figure, minds[0], steps.SNAP)) > shot:
                return steps.UNNERVE
        return steps.SHOOT
