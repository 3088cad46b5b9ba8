"""What a country is told of its ground fight."""

from dataclasses import dataclass
from typing import Any

from app.common.hexes import Hex
from app.common.words import figure, listing
from app.engine.events import Event, movement
from app.engine.formulas.odds import ground_odds
from app.engine.formulas.scene import Party, Scene
from app.engine.formulas.tales import tale
from app.engine.procedures.clash import Clash
from app.engine.procedures.fight import Working, occasion
from app.engine.procedures.people import leader_of
from app.engine.resolution import Resolution


@dataclass(frozen=True)
class Outset:
    """How a party set out. It is taken before the fight can cost it a leader or a base."""

    story: str
    against_aliens: bool
    squads: list[str]
    starts: list[Hex]
    bands: list[tuple[str, int]]  # each result's tone and its faces of the die, worst first


def set_out(res: Resolution, party: Party, scene: Scene, fight: Clash) -> Outset:
    nation, story = party.desk.nation, "No squad was there to meet them."
    if party.squads and fight.theirs:
        leader = leader_of(nation, max(party.squads, key=lambda squad: squad.level))
        terrain = res.board.atlas[scene.hex].terrain if scene.hex else ""
        story = tale(scene, terrain, fight.result, leader, occasion(res, scene))
    elif party.squads:
        story = "Nobody was there to stop us."
    odds = ground_odds(res.rules, fight.ours, fight.theirs) if fight.die is not None else []
    rows = zip(res.rules.ground.results, odds, strict=False)
    return Outset(
        story,
        against_aliens=bool(scene.species) or scene.hex is None,
        squads=[squad.name for squad in party.squads],
        starts=[nation.home(squad).hex for squad in party.squads],
        bands=[("grave" if row.wiped_out else row.verdict, faces) for row, faces in rows if faces],
    )


def alliance(party: Party, parties: list[Party], forces: list[float]) -> list[str]:
    names = [each.desk.country.name for each in parties]
    if not (allies := [name for name in dict.fromkeys(names) if name != party.desk.country.name]):
        return []
    shares = [f"{name} {figure(force)}" for name, force in zip(names, forces, strict=True)]
    return [f"We fought beside {listing(allies)}.", Working(f"Shares of it: {listing(shares)}.")]


@dataclass(frozen=True)
class Fought(Event):
    kind = "engagement"
    against: str
    fight: Clash
    outset: Outset
    notes: list[str]

    def text(self) -> str:
        headline = f"{self.fight.result.label} against {self.against}."
        return "\n".join([headline, *self._workings(), self.outset.story, *self._aftermath()])

    def _workings(self) -> list[str]:
        return [self.fight.arithmetic(), *(n for n in self.notes if isinstance(n, Working))]

    def _aftermath(self) -> list[str]:
        return [note for note in self.notes if not isinstance(note, Working)]

    def facts(self) -> dict[str, Any]:
        fight, outset = self.fight, self.outset
        return movement("squad", outset.starts) | {
            "milestone": "fight" if outset.against_aliens else "feud",
            "against": self.against,
            "ours": fight.ours,
            "theirs": fight.theirs,
            "result": fight.result.label,
            "verdict": fight.result.verdict,
            "die": fight.die,
            "ranked": fight.ranked,
            "bands": [list(band) for band in outset.bands],
            "squads": outset.squads,
            "workings": len(self._workings()),  # lines of the text, after its first
        }
