"""The named troopers of a squad, in a campaign whose fights can be played out."""

from app.common.words import listing
from app.engine.desk import Desk
from app.engine.formulas.force import force, raw_power
from app.engine.formulas.scene import FIELD, Party, Scene
from app.engine.procedures.clash import Command
from app.engine.procedures.people import leaders_name, name_in
from app.engine.state.things import Squad
from app.tactical.ranking import COMPARISONS, Result, summary
from app.tactical.system import AnySystem
from app.tactical.systems import system_in
from app.tactical.troopers import RANKS, Locker, Roster, Trooper

IN_THE_OPEN = Scene(FIELD, None, night=False)


def system_of(desk: Desk) -> AnySystem:
    assert desk.board.tactics
    return system_in(desk.rules.tactics, desk.board.tactics)


def tier_of(fm: int, steps: list[int]) -> int:
    return 1 + sum(fm >= least for least in steps)


def figures_of(desk: Desk, squad: Squad, scene: Scene = IN_THE_OPEN) -> int:
    kit = Party(desk, [squad]).kit_in(scene, squad)
    return max(1, int(raw_power(desk, squad, kit) // system_of(desk).rules.raw_per_figure))


def rank_due(squad: Squad, leader: bool) -> int:
    return min(squad.level // 2 + leader, len(RANKS) - 1)


def roster_of(desk: Desk, squad: Squad) -> Roster | None:
    nation = desk.nation
    locker = next((each for each in nation.lockers if each.squad == squad.id), None)
    if locker is None:
        return None
    on_foot = squad.but(transport=None)
    fm = force(Party(desk, [on_foot]), IN_THE_OPEN).fm
    return Roster(nation.serving(squad), locker, tier_of(fm, system_of(desk).rules.tier_fms))


def fill_ranks(desk: Desk) -> None:
    """A squad's first troopers have the rank of its level. Those who join later are rookies."""
    nation = desk.nation
    rosters, founded = nation.rosters(), {locker.squad for locker in nation.lockers}
    for squad in [each for each in nation.squads if each.delivered]:
        if founding := squad.id not in founded:
            nation.lockers.append(Locker(squad=squad.id))
        for place in range(len(rosters[squad.id]), figures_of(desk, squad)):
            id, rank = nation.issue("troopers"), rank_due(squad, place == 0) * founding
            name = name_in(nation, id)
            name = leaders_name(nation, squad) if founding and not place else name
            nation.troopers.append(Trooper(id=id, squad=squad.id, name=name, rank=rank))


def after_battle(party: Party, command: Command | None, place: str) -> list[str]:
    if command and command.party is not party:
        return [f"{command.party.desk.country.name} commanded the battle."]
    return _bring_home(party, command.result, place) if command else []


def _bring_home(party: Party, played: Result, place: str) -> list[str]:
    """What the battle did to its troopers. The result table still decides the squads' fate."""
    desk, nation = party.desk, party.desk.nation
    sent = {each.id for squad in party.squads for each in nation.serving(squad)}
    after = {each.id: each.clone() for each in played.troopers if each.id in sent}
    nation.troopers = [after.get(each.id, each) for each in nation.troopers]
    for trooper in after.values():
        trooper.battles += 1
    dead = [trooper for trooper in after.values() if trooper.dead]
    for squad in [s for s in party.squads if any(t.squad == s.id for t in after.values())]:
        own = [trooper for trooper in dead if trooper.squad == squad.id]
        for trooper in own:
            trooper.epitaph = f"Fell with {squad.name} at {place}, in week {desk.week}"
        if roster := roster_of(desk, squad):
            system_of(desk).come_home(roster, own)
    tied = f" and tied with {played.tied}" if played.tied else ""
    rank = f"Of {COMPARISONS} tries by autoplay, that beat {played.beaten}{tied}."
    killed = [f"Killed: {listing(trooper.name for trooper in dead)}."] if dead else []
    return [f"It was played out, by a spearhead. {summary(played.score)} {rank}", *killed]
