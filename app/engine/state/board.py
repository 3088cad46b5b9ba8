"""What every seat knows."""

from typing import Any

from app.common.hexes import Hex
from app.common.state import State
from app.engine.state.atlas import OCEAN, Atlas

LOBBY, ORDERS, REACTIONS, BATTLES, OVER = "lobby", "orders", "reactions", "battles", "over"


class Country(State):
    id: int
    name: str
    style: str
    size: str
    player: bool = True
    fallen: bool = False
    exposed: bool = False  # as a sympathizer
    accused_week: int | None = None
    pledge: int | None = None  # the force that it could send against the mothership this week
    pledged_since: int | None = None
    mood: str | None = None  # as the paper last gave it


class Conquest(State):
    hex: Hex
    country: int


class BoardState(State):
    week: int = 1
    phase: str = ORDERS
    difficulty: str = "normal"
    aid: bool = True
    tactics: str | None = None  # the system in which fights can be played out
    one_deadline: bool = False  # then doctrine plays Reactions, as Orders end
    public_from: int = 13  # until then only a loyal, prepared country may go public
    hot_since: int | None = None  # the first week of open war
    mothership_wins: int = 0
    winner: str | None = None  # "humans" or "aliens"; None too if the GM ended the war
    seal: str = ""  # a hash of the dice's secret, by which it can be checked afterwards


def is_night(week: int) -> bool:
    return week % 2 == 0


def board_state(holder: object) -> dict[str, Any]:
    """The fields of BoardState, from a board or from a checkpoint."""
    return {name: getattr(holder, name) for name in BoardState.__struct_fields__}


class Board(BoardState, kw_only=True):
    atlas: Atlas
    countries: list[Country]
    conquests: list[Conquest] = []

    @property
    def night(self) -> bool:
        return is_night(self.week)

    @property
    def hot(self) -> bool:
        return self.hot_since is not None

    @property
    def living(self) -> list[Country]:
        return [country for country in self.countries if not country.fallen]

    def country(self, id: int) -> Country:
        return self.countries[id - 1]

    def owner(self, hex: Hex) -> int | None:
        for conquest in self.conquests:
            if conquest.hex == hex:
                return conquest.country
        return self.atlas[hex].country

    def territory(self, country: int) -> list[Hex]:
        taken = {conquest.hex: conquest.country for conquest in self.conquests}
        kept = [hex for hex in self.atlas.homelands[country] if hex not in taken]
        return kept + [hex for hex, holder in taken.items() if holder == country]

    def neighbours(self, country: int) -> list[int]:
        land = set(self.territory(country))
        beyond = {near for hex in land for near in hex.neighbours()} - land
        owners = {self.owner(hex) for hex in beyond}
        return [other.id for other in self.living if other.id in owners]

    def place(self, hex: Hex) -> str:
        """A hex as a report names it: "Korvath (M14)", "M15 in Aldmark"."""
        cell, owner = self.atlas[hex], self.owner(hex)
        if cell.name:
            return f"{cell.name} ({hex})"
        if owner:
            return f"{hex} in {self.country(owner).name}"
        return f"{hex} at sea" if cell.terrain == OCEAN else f"{hex} in the wilds"
