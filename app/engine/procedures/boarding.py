"""Before a fight in orbit: who comes, and whether they go in."""

from app.engine.catalogue import mothership_force
from app.engine.formulas.force import force
from app.engine.formulas.odds import chance_of
from app.engine.formulas.scene import IN_ORBIT, Party, party_of
from app.engine.resolution import Resolution


def boarders(res: Resolution) -> list[Party]:
    return [
        party_of(desk, operation)
        for desk in res.desks()
        for operation in desk.nation.operations
        if operation.kind in ("mothership", "gambit") and operation.contact is None
    ]


def ship_force(res: Resolution) -> int:
    return mothership_force(res.rules, res.board) + res.world.hive.ship_extra


def turns_back(res: Resolution, parties: list[Party]) -> bool:
    if not res.rules.mothership.turns_back or any(party.gambit for party in parties):
        return False
    ours = sum(force(party, IN_ORBIT).total for party in parties)
    return not chance_of(res.rules, "win", ours, ship_force(res))
