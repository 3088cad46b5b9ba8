"""Which tables and columns an export holds, and how their ids change from site to site."""

from bisect import bisect_right
from collections import defaultdict
from typing import Any

from sqlalchemy import Table
from sqlmodel import SQLModel

from app.campaigns.messages.unread import REPORTS
from app.store.tables import campaigns, world
from app.store.tables.battles import BattleRow

Values = dict[str, Any]

# Each comes after those that it points at.
MODELS: list[type[SQLModel]] = [
    campaigns.Campaign,
    campaigns.Seat,
    campaigns.Proposal,
    campaigns.RulesetFile,
    campaigns.HexRow,
    campaigns.Claim,
    campaigns.Upload,
    campaigns.Schedule,
    campaigns.Checkpoint,
    world.SeatState,
    world.CountryRow,
    world.BaseRow,
    world.SquadRow,
    world.ResearchRow,
    campaigns.SheetRow,
    campaigns.OrderRow,
    BattleRow,
    campaigns.Report,
    campaigns.RollRow,
    campaigns.Message,
    campaigns.Bookmark,
]
EXPORTED = {str(model.__tablename__): model for model in MODELS}

# People, credentials, and what only this site has any use for.
LEFT_OUT = {
    "account",
    "destination",
    "former_desk",
    "heartbeat",
    "invitation",
    "notification",
    "password_reset",
    "push_key",
    "rate_limit_counter",
    "receipt",
    "sign_in",
    "skirmish",
    "token",
    "told_of_talk",
}
SITES_OWN = {("campaign", "cache_key"), ("campaign", "revision")}  # for its caches and open pages


def table_named(name: str) -> Table:
    return SQLModel.metadata.tables[name]


def columns_of(table: Table) -> list[str]:
    return [
        column.name
        for column in table.columns
        if (table.name, column.name) not in SITES_OWN
        and not any(key.column.table.name in LEFT_OUT for key in column.foreign_keys)
    ]


def numbered(table: Table) -> bool:
    """Whether the database gives out its ids. Those within a world never change."""
    return table.primary_key.columns.keys() == ["id"]


def references(table: Table) -> dict[str, str]:
    """Each column that holds an exported row's id, and that row's table."""
    found = {key.parent.name: key.column.table.name for key in table.foreign_keys}
    return {column: target for column, target in found.items() if target not in LEFT_OUT}


class Renumbering:
    """Old ids and their new ones. Both rise, since the game orders things by id."""

    def __init__(self) -> None:
        self.new: dict[str, dict[int, int]] = defaultdict(dict)
        self._old: dict[str, list[int]] = defaultdict(list)
        self._references = {name: references(table_named(name)) for name in EXPORTED}

    def add(self, table: str, old: int, new: int) -> None:
        if self._old[table] and old <= self._old[table][-1]:
            raise ValueError("ids out of order")
        self._old[table].append(old)
        self.new[table][old] = new

    def repoint(self, table: str, row: Values) -> None:
        """Raises KeyError if it points at a row that has not been added."""
        for column, target in self._references[table].items():
            if row[column] is not None:
                row[column] = self.new[target][row[column]]
        if table == "bookmark":
            marked = "report" if row["what"] == REPORTS else "message"
            read = bisect_right(self._old[marked], row["last_id"])
            row["last_id"] = self.new[marked][self._old[marked][read - 1]] if read else 0
