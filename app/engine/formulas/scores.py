"""What each seat scores, once the war is over."""

from dataclasses import dataclass

from app.common.words import plural, whole
from app.engine.seats import ALIEN
from app.engine.state.nation import Nation
from app.engine.state.world import World


@dataclass(frozen=True)
class Score:
    seat: int
    parts: list[tuple[str, int]]

    @property
    def total(self) -> int:
        return sum(points for _, points in self.parts)


def scores(world: World) -> list[Score]:
    """The highest first."""
    parts = {n.id: (_traitors if n.sympathizer else _defenders)(world, n) for n in world.nations}
    parts[ALIEN] = _hives(world)
    found = [Score(seat, [each for each in own if each[1]]) for seat, own in parts.items()]
    return sorted(found, key=lambda score: -score.total)


def _defenders(world: World, nation: Nation) -> list[tuple[str, int]]:
    rules, did = world.rules.scores, nation.tally.get
    kept = [id for id in nation.helped if world.nation(id).population]
    exposed = len(ruined_by(world, nation))
    return [
        ("Humanity's victory", rules.victory * (world.board.winner == "humans")),
        (f"Population of {whole(nation.population)}", rules.person * whole(nation.population)),
        (f"{plural(did('win', 0), 'fight')} won", rules.fight * did("win", 0)),
        (f"{did('downed', 0)} craft shot down", rules.craft * did("downed", 0)),
        (f"{plural(did('stage', 0), 'stage')} of the mothership", rules.stage * did("stage", 0)),
        ("Its secret objective", rules.objective * bool(nation.objective_week)),
        (f"{plural(len(kept), 'friend')} fought for, and still alive", rules.ally * len(kept)),
        (f"{exposed} ruined after it went public", -rules.exposed_ally * exposed),
    ]


def ruined_by(world: World, nation: Nation) -> list[Nation]:
    """Those that had people but no story ready when it chose to go public, and have none now."""
    week = (world.board.hot_since or 0) - 1
    others = [each for each in world.nations if each is not nation and nation.tally.get("declared")]
    return [
        each
        for each in others
        if each.panic_until and not each.population and (each.ruined_week or 0) > week
    ]


def _traitors(world: World, nation: Nation) -> list[tuple[str, int]]:
    rules, served, raids = world.rules.scores, bool(nation.errand_week), nation.tally.get("raid", 0)
    return [
        (
            "A share in the aliens' victory",
            rules.victory * (served and world.board.winner == "aliens"),
        ),
        (f"Population of {whole(nation.population)}", rules.person * whole(nation.population)),
        ("Its errand for the aliens", rules.errand * served),
        (f"{plural(raids, 'raid')} won", rules.raid * raids),
    ]


def _hives(world: World) -> list[tuple[str, int]]:
    rules, nations = world.rules.scores, world.nations
    taken = round(100 - sum(each.population for each in nations) / len(nations))
    broken = sum(each.sympathizer or not each.population for each in nations)
    held = max(0, world.rules.mothership.wins - world.board.mothership_wins)
    return [
        ("Victory", 2 * rules.victory * (world.board.winner == "aliens")),
        (f"{taken}% of humanity gone", rules.person * taken),
        (f"{broken} of {len(nations)} countries ruined or sworn", rules.conquest * broken),
        (f"{plural(held, 'stage')} of the mothership held", rules.stage * held),
    ]
