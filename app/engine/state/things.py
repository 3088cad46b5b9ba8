"""What a country owns. Ids count from 1 within the country, so they say nothing of others."""

from app.common.hexes import Hex
from app.common.state import State


class Base(State):
    id: int
    name: str
    hex: Hex
    founded: int = 0  # the week in which it was ordered


class Thing(State):
    id: int
    kind: str
    base: int
    due: int | None = None  # its first usable week, while it is on order or moving
    moving: bool = False

    @property
    def ready(self) -> bool:
        return self.due is None

    @property
    def delivered(self) -> bool:
        return self.due is None or self.moving


class Facility(Thing):
    gone_week: int | None = None  # the first week without it, while it is being dismantled

    def stands_in(self, week: int) -> bool:
        return self.gone_week is None and (self.due is None or self.due <= week)


class Team(Thing):
    pass


class Squad(Thing, kw_only=True):
    name: str
    xp: int = 0
    picks: str = ""  # a letter a level gained, oldest first: r for raw power, t for training
    level_up: str = "training"
    veteran: bool = False
    fit_week: int | None = None  # its first week back, while it recuperates
    hurt_week: int = 0
    weeks_down: int = 0  # recuperation since its level last changed
    schooling: int | None = None  # weeks of psionic training still to do
    psionics: int = 0
    operation: int | None = None
    transport: int | None = None
    fought: bool = False  # this week
    leaders_lost: int = 0
    fights: int = 0
    wins: int = 0
    honours: list[str] = []  # its latest victories

    @property
    def level(self) -> int:
        return 1 + len(self.picks)


class Vehicle(Thing, kw_only=True):
    name: str
    fit_week: int | None = None  # its first week back, while it is repaired
    refuel_week: int = 0


class Gear(Thing):
    squad: int | None = None
    vehicle: int | None = None
    bound: bool = False  # issued free: it cannot leave its squad

    @property
    def spare(self) -> bool:
        return self.squad is None and self.vehicle is None
