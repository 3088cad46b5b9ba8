"""A fight in the tactical frame's terms."""

from dataclasses import replace

from app.engine.formulas.force import aim_of, force
from app.engine.formulas.reach import SQUADRON
from app.engine.formulas.scene import DEFENCE, MOTHERSHIP, TERROR, Party, Scene
from app.engine.procedures.rosters import figures_of, system_of, tier_of
from app.engine.state.nation import at
from app.engine.state.things import Squad
from app.tactical.brief import MOST_FIGURES, Aim, Brief, Kit, aliens_for, matched, troopers_for
from app.tactical.troopers import Trooper


def spearhead(party: Party, scene: Scene) -> list[Trooper]:
    """From the chosen squads, if any of them came, and the strongest squads first."""
    desk, nation = party.desk, party.desk.nation
    squads = [squad for squad in party.squads if squad.id in nation.spearhead] or party.squads
    squads = sorted(squads, key=lambda squad: -force(Party(desk, [squad]), scene).total)
    ranks = [nation.serving(squad)[: figures_of(desk, squad, scene)] for squad in squads]
    return [trooper for rank in ranks for trooper in rank][:MOST_FIGURES]


def brief_for(party: Party, scene: Scene, odds: float, species: str, fm: int | None) -> Brief:
    """`odds` are the aliens' whole force over the humans'. With no `fm`, they match our tier."""
    desk, troopers, rules = party.desk, spearhead(party, scene), system_of(party.desk).rules
    # An aim's price is paid in the odds, and takes no gear from the troopers.
    tier = tier_of(force(replace(party, aim=None), scene).fm, rules.tier_fms)
    alien_tier = tier if fm is None else tier_of(fm, rules.alien_tier_fms)
    troopers = troopers[: troopers_for(odds, tier, alien_tier, rules.tier_worth)]
    squads = [squad for squad in party.squads if any(t.squad == squad.id for t in troopers)]
    aliens = aliens_for(len(troopers), odds, tier, alien_tier, rules.tier_worth)
    tier, alien_tier = matched(troopers, tier, alien_tier)
    aim = _aim(party, scene)
    brief = Brief(
        troopers=troopers,
        tier=tier,
        kits={squad.id: _kit(party, squad) for squad in squads},
        tanks=sum(s.kind == SQUADRON or "tank" in party.kit_in(scene, s) for s in squads),
        air_support=party.support is not None,
        aliens=aliens,
        alien_tier=alien_tier,
        species=species,
        site=TERROR if aim == "people" else scene.site,
        aim=aim,
        night=scene.night,
    )
    if scene.site == MOTHERSHIP:
        brief.stage = desk.board.mothership_wins
    elif scene.site == DEFENCE and party.garrison:
        built = [f for f in at(party.garrison, desk.nation.facilities) if f.stands_in(desk.week)]
        brief.rooms = [facility.kind for facility in built if facility.kind != "bunker"]
    elif scene.hex:
        cell = desk.board.atlas[scene.hex]
        brief.terrain, brief.people = cell.terrain, cell.multiplier
    return brief


def _aim(party: Party, scene: Scene) -> Aim | None:
    """By what it brings, since house rules may give it any name."""
    if not (aim := aim_of(party, scene)):
        return None
    return "captive" if aim.captive else "craft" if aim.intact else "people" if aim.shield else None


def _kit(party: Party, squad: Squad) -> list[Kit]:
    supplies = party.kit(squad).get("supplies")
    if supplies is None:
        return []
    healing = supplies.recuperation or party.desk.catalogue.effect("supplies_recuperation")
    has: dict[Kit, float] = {
        "ammunition": supplies.fm,
        "lights": supplies.lights,
        "medical": healing,
    }
    return [kit for kit, amount in has.items() if amount]
