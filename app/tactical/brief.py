"""What a battle is fought with, in terms that every system shares. Both sides may know it all."""

from statistics import mean
from typing import Literal

from pydantic import BaseModel

from app.tactical.troopers import Trooper, trooper_name

Side = Literal["humans", "aliens"]
Kit = Literal["ammunition", "lights", "medical"]

Aim = Literal["captive", "people", "craft"]
HUMANS: Side = "humans"
ALIENS: Side = "aliens"
SIDES = (HUMANS, ALIENS)

TIERS = 4  # of traits and issued gear. At one tier, equal numbers make an even fight.
RANKS_A_TIER = 1.5  # so many ranks on every trooper are worth about a tier
MOST_FIGURES = 24  # on a side

# Troopers' figures are numbered from 1 in the brief's order, and the others from these.
FIRST_ALIEN, FIRST_OTHER = 101, 201


def enemy_of(side: Side) -> Side:
    return ALIENS if side == HUMANS else HUMANS


class Brief(BaseModel):
    troopers: list[Trooper]
    tier: int = 1
    kits: dict[int, list[Kit]] = {}  # by squad
    tanks: int = 0
    air_support: bool = False
    aliens: int
    alien_tier: int = 1
    species: str = "Alien"
    site: str = "landed"  # or wreck, outpost, terror, defence or mothership
    rooms: list[str] = []  # the facilities of a base that is defended
    stage: int = 0  # of the mothership: how many have fallen
    aim: Aim | None = None
    terrain: str = "plains"
    people: int = 0  # how thickly the place is settled: 0 in the wilds, 3 or more in a city
    night: bool = False

    @property
    def indoors(self) -> bool:
        return self.site in ("defence", "mothership")

    @property
    def captive(self) -> bool:
        return self.aim == "captive"

    def kit(self, trooper: Trooper) -> list[Kit]:
        return self.kits.get(trooper.squad, [])

    def fresh(self) -> "Brief":
        return self.model_copy(update={"troopers": [each.fresh() for each in self.troopers]})


def aliens_for(troopers: int, ratio: float, tier: int, alien_tier: int, worth: float) -> int:
    """`ratio` is their force over ours, and `worth` the figures of one tier that match one of the
    next. The limits keep a lopsided battle worth playing."""
    fitted = round(troopers * ratio * worth ** (tier - alien_tier))
    return min(max(fitted, 2, troopers // 3), 2 * troopers, MOST_FIGURES)


def troopers_for(ratio: float, tier: int, alien_tier: int, worth: float) -> int:
    """The most in a spearhead. Where a full field of aliens is too few for the odds, it shrinks."""
    aliens_each = ratio * worth ** (tier - alien_tier)
    return round(MOST_FIGURES / min(max(aliens_each, 1), 2))


def matched(troopers: list[Trooper], tier: int, alien_tier: int) -> tuple[int, int]:
    """Both tiers. A squad's level is in its force already, so its ranks would count twice, and
    veterans would win every try without loss. The aliens rise to meet them, or else they drop."""
    steps = int(mean(trooper.rank for trooper in troopers) / RANKS_A_TIER)
    raised = min(alien_tier + steps, TIERS)
    return max(1, tier - (alien_tier + steps - raised)), raised


def scratch_squad(size: int, first_name: int = 0) -> list[Trooper]:
    """For a battle outside a campaign: a sergeant, and squaddies and rookies by turns."""
    ranks = [2, *(number % 2 for number in range(1, size))]
    return [
        Trooper(id=number, squad=1, name=trooper_name(first_name + number), rank=rank)
        for number, rank in enumerate(ranks, 1)
    ]
