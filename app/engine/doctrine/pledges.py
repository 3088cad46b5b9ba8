"""Posting what each country that has pledged could send against the mothership."""

import math
from dataclasses import dataclass

from app.engine.desk import Desk
from app.engine.doctrine.parties import muster
from app.engine.events import Event
from app.engine.formulas.scene import IN_ORBIT, Party
from app.engine.resolution import Resolution
from app.engine.seats import EVERYONE


@dataclass(frozen=True)
class Pledged(Event):
    kind = "war"
    milestone = "pledge"
    country: str
    ship: str

    def text(self) -> str:
        return f"{self.country} pledges its squads to an attack on {self.ship}."


def boarding_party(desk: Desk) -> tuple[Party, float]:
    """The strongest that it has, and its force."""
    ship = desk.catalogue.mothership
    if ship is None:
        return Party(desk, []), 0
    return muster(desk, IN_ORBIT, math.inf, ship.carrier, ship.stage.squads if ship.stage else None)


def post_pledges(res: Resolution) -> None:
    for nation, country in zip(res.world.nations, res.board.countries, strict=True):
        nation.pledging &= bool(nation.population)
        if not nation.pledging:
            country.pledge = country.pledged_since = None
            continue
        country.pledge = int(boarding_party(res.desk(nation))[1])
        if not country.pledged_since:
            country.pledged_since = res.week
            res.tell(Pledged(EVERYONE, country.name, res.rules.mothership.label))
