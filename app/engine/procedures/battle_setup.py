"""Which fights are played out this week, and why any that was asked for is not."""

from dataclasses import dataclass, field
from itertools import groupby

from app.engine.dice import battle_seed
from app.engine.formulas.force import force
from app.engine.formulas.odds import ground_result, modifier
from app.engine.formulas.scene import IN_ORBIT, Party, Scene
from app.engine.procedures.approach import (
    Duped,
    Fled,
    NoFight,
    alien_force,
    enemy_name,
    meetings,
    scene_of,
    species_fm,
)
from app.engine.procedures.boarding import boarders, ship_force, turns_back
from app.engine.procedures.briefs import brief_for, spearhead
from app.engine.procedures.fight import percent_of
from app.engine.procedures.tracking import craft_behind
from app.engine.resolution import Resolution
from app.engine.state.hive import Craft
from app.engine.state.nation import ORBIT, Nation, find
from app.engine.state.world import World
from app.tactical.battle import Band, Terms
from app.tactical.brief import Brief

SHIPS_CREW = "Warden"  # no species, which would name one that the country may not have met


@dataclass(frozen=True)
class Pitch:
    country: int
    craft: int  # or ORBIT
    title: str
    brief: Brief
    seed: str
    terms: Terms


@dataclass(frozen=True)
class Fight:
    craft: Craft | None  # None in orbit
    parties: list[Party]
    scenes: list[Scene]
    theirs: float


@dataclass
class Commands:
    """Each by country."""

    pitches: dict[int, Pitch] = field(default_factory=dict)
    refusals: dict[int, str] = field(default_factory=dict)


def commands(world: World) -> Commands:
    """Found on a copy. The dice are keyed, so the same fights will happen when the week ends."""
    found = Commands()
    if not any(nation.playing_out or nation.commands_defences for nation in world.living):
        return found
    res = Resolution(world.clone())
    if (parties := boarders(res)) and not turns_back(res, parties):
        _give_command(res, Fight(None, parties, [IN_ORBIT] * len(parties), ship_force(res)), found)
    for craft, parties in meetings(res):
        scenes = [scene_of(res, craft, party) for party in parties]
        _give_command(res, Fight(craft, parties, scenes, alien_force(res, craft, parties)), found)
    for nation in world.living:
        if nation.id in found.pitches:
            found.refusals.pop(nation.id, None)
        elif nation.playing_out:
            found.refusals.setdefault(nation.id, _why_no_fight(res, nation))
    return found


def _give_command(res: Resolution, fight: Fight, found: Commands) -> None:
    """Of those who ask, and have no battle yet, the largest force commands."""
    sides = zip(fight.parties, fight.scenes, strict=True)
    forces = [force(party, scene).total for party, scene in sides]
    commander = None
    for place in sorted(range(len(forces)), key=lambda place: -forces[place]):
        party, id = fight.parties[place], fight.parties[place].desk.nation.id
        if id in found.pitches or not _asks(res, party, fight.craft):
            continue
        if not spearhead(party, fight.scenes[place]):
            found.refusals[id] = "we had no troopers there."
        elif commander:
            found.refusals[id] = f"{commander} asked too, and has the larger force there."
        else:
            commander, found.pitches[id] = (
                party.desk.country.name,
                _pitch(res, fight, place, forces),
            )


def _asks(res: Resolution, party: Party, craft: Craft | None) -> bool:
    nation = party.desk.nation
    if craft is None:
        return nation.playing_out == ORBIT
    defends = nation.commands_defences and party.garrison is not None
    return defends or craft is craft_behind(res, nation, nation.playing_out)


def _pitch(res: Resolution, fight: Fight, place: int, forces: list[float]) -> Pitch:
    party, scene, craft = fight.parties[place], fight.scenes[place], fight.craft
    odds = fight.theirs / max(sum(forces), 1)
    if craft:
        species, enemy = res.rules.species[craft.species].label, enemy_name(res, craft)
        brief = brief_for(party, scene, odds, species, species_fm(res, craft))
        enemy += f" at {res.board.place(craft.hex)}"
    else:
        brief, stage = brief_for(party, scene, odds, SHIPS_CREW, None), res.board.mothership_wins
        enemy = res.rules.mothership.label
        enemy += f": {part.label}" if (part := res.rules.stage(stage)) else ""
    key = f"{res.week}:battle:{craft.tag if craft else 'mothership'}"
    bands = _bands(res, sum(forces), fight.theirs)
    return Pitch(
        party.desk.nation.id,
        craft.id if craft else ORBIT,
        f"{party.desk.country.name} against {enemy}",
        brief,
        battle_seed(res.world.secrets.dice, key),
        Terms(key=key, share=percent_of(forces[place], forces), bands=bands),
    )


def _bands(res: Resolution, ours: float, theirs: float) -> list[Band]:
    bonus = modifier(ours, theirs) if ours and theirs else 0
    rows = groupby(range(1, 101), lambda die: ground_result(res.rules, die + bonus))
    runs = [(row, [*faces]) for row, faces in rows]
    return [Band(first=f[0], last=f[-1], label=row.label, verdict=row.verdict) for row, f in runs]


def _why_no_fight(res: Resolution, nation: Nation) -> str:
    """From the nation as it stands, and from what the week's end will tell it."""
    if nation.playing_out == ORBIT:
        went = any(party.desk.nation.id == nation.id for party in boarders(res))
        return "too few came to have any chance." if went else "we sent no squads to orbit."
    contact = find(nation.contacts, nation.playing_out)
    if contact is None:
        return "it is gone from our screens, and there is nothing to fight."
    for event in [each for each in res.events if each.to == nation.id]:
        if isinstance(event, Fled | Duped) and event.hex == contact.hex:
            return "it saw us coming, and fled." if isinstance(event, Fled) else "it is a decoy."
        if isinstance(event, NoFight) and event.contact == contact.id:
            return event.reason
    return "none of our squads went in against it."
