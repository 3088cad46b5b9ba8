"""Which fights are played out this week, and why any that was asked for is not."""

from collections.abc import Iterator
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
from app.engine.procedures.clash import percent_of
from app.engine.procedures.fight import spend_leverage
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
    refusals: dict[int, dict[str, str]] = field(default_factory=dict)  # each foe, with the reason
    met: set[int] = field(default_factory=set)  # those whose chosen fight takes place

    def refuse(self, country: int, foe: str, reason: str) -> None:
        self.refusals.setdefault(country, {})[foe] = reason


def foe_name(target: int) -> str:
    return "the mothership" if target == ORBIT else f"Contact {target}"


def commands(world: World) -> Commands:
    """Found on a copy. The dice are keyed, so the same fights will happen when the week ends."""
    found = Commands()
    if not any(nation.playing_out or nation.commands_defences for nation in world.living):
        return found
    res = Resolution(world.clone())
    for fight in _fights(res):
        _give_command(res, fight, found)
        for party, scene in zip(fight.parties, fight.scenes, strict=True):
            spend_leverage(party, scene)  # whatever the die, so the next fight has less
    for nation in world.living:
        if nation.playing_out and nation.id not in found.met:
            found.refuse(nation.id, foe_name(nation.playing_out), _why_no_fight(res, nation))
    return found


def _fights(res: Resolution) -> Iterator[Fight]:
    if (parties := boarders(res)) and not turns_back(res, parties):
        yield Fight(None, parties, [IN_ORBIT] * len(parties), ship_force(res))
    for craft, parties in meetings(res):
        scenes = [scene_of(res, craft, party) for party in parties]
        yield Fight(craft, parties, scenes, alien_force(res, craft, parties))


def _give_command(res: Resolution, fight: Fight, found: Commands) -> None:
    """Of those who ask, and have no battle yet, the largest force commands."""
    sides = zip(fight.parties, fight.scenes, strict=True)
    forces, commander = [force(party, scene).total for party, scene in sides], None
    for place in sorted(range(len(forces)), key=lambda place: -forces[place]):
        party, nation = fight.parties[place], fight.parties[place].desk.nation
        if nation.playing_out and _chose(res, nation, fight.craft):
            foe = foe_name(nation.playing_out)
            found.met.add(nation.id)
        elif nation.commands_defences and party.garrison:
            foe = "the assault on our base"
        else:
            continue
        if nation.id in found.pitches:
            found.refuse(nation.id, foe, "we command another fight, and have one battle a week.")
        elif not spearhead(party, fight.scenes[place]):
            found.refuse(nation.id, foe, "we have no troopers there.")
        elif commander:
            found.refuse(nation.id, foe, f"{commander} asked too, with at least as large a force.")
        else:
            commander = party.desk.country.name
            found.pitches[nation.id] = _pitch(res, fight, place, forces)


def _chose(res: Resolution, nation: Nation, craft: Craft | None) -> bool:
    if craft is None:
        return nation.playing_out == ORBIT
    return craft is craft_behind(res, nation, nation.playing_out)


def _pitch(res: Resolution, fight: Fight, place: int, forces: list[float]) -> Pitch:
    party, scene, craft = fight.parties[place], fight.scenes[place], fight.craft
    odds = fight.theirs / max(sum(forces), 1)
    if craft:
        species, enemy = res.rules.species[craft.species].label, enemy_name(res, craft)
        brief = brief_for(party, scene, odds, species, species_fm(res, craft))
        enemy += f" {'raiding the base ' * bool(party.garrison)}at {res.board.place(craft.hex)}"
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
    told = [each for each in res.events if each.to == nation.id]
    for event in [e for e in told if isinstance(e, Fled | Duped) and e.hex == contact.hex]:
        return "it saw us coming, and fled." if isinstance(event, Fled) else "it is a decoy."
    reasons = [e.reason for e in told if isinstance(e, NoFight) and e.contact == contact.id]
    return " ".join(reasons) or "none of our squads went in against it."
