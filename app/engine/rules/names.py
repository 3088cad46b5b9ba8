"""Naming one's own squads, vehicles and bases."""

from typing import Annotated, Literal

from pydantic import Field

from app.common.refusal import Refusal
from app.engine.desk import Desk
from app.engine.orders import EITHER_PHASE, CountryOrder, Id
from app.engine.state.nation import Nation, find
from app.engine.state.things import Base, Squad, Vehicle

LONGEST_NAME = 30


class Rename(CountryOrder):
    phases = EITHER_PHASE
    kind: Literal["rename"] = "rename"
    what: Literal["squad", "vehicle", "base"]
    id: Id
    name: Annotated[str, Field(max_length=LONGEST_NAME)]

    def apply(self, desk: Desk) -> str:
        name, peers = " ".join(self.name.split()), self._peers(desk.nation)
        if (thing := find(peers, self.id)) is None:
            raise Refusal(f"You have no such {self.what}.", "id")
        if not (name and name.isprintable()):
            raise Refusal("Give it a name, with no invisible characters.", "name")
        if name == thing.name:
            raise Refusal("That is its name already.", "name")
        if any(each is not thing and each.name.casefold() == name.casefold() for each in peers):
            raise Refusal(f"Another {self.what} of yours has that name.", "name")
        before, thing.name = thing.name, name
        return f"Rename {before} as {name}"

    def _peers(self, nation: Nation) -> list[Squad | Vehicle | Base]:
        if self.what == "base":
            return [*nation.bases]
        return [*nation.squads] if self.what == "squad" else [*nation.vehicles]
