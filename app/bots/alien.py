"""The alien bot."""

from random import Random

from app.engine.desk import AlienDesk
from app.engine.hexes import DIRECTIONS
from app.engine.orders import Order
from app.engine.plans import Draft
from app.engine.rules.flights import Launch
from app.engine.state.board import ORDERS

APPETITE = {"survey": 1, "strike": 3}
TRIES_PER_COUNTRY = 3


def play(draft: Draft[AlienDesk], whim: Random) -> list[Order]:
    board = draft.desk.board
    if board.phase == ORDERS:
        for _ in range(TRIES_PER_COUNTRY * len(board.living)):
            if launch := _pick_launch(draft.desk, whim):
                draft.add(launch)
    return draft.orders


def _pick_launch(desk: AlienDesk, whim: Random) -> Launch | None:
    catalogue, board = desk.catalogue, desk.board
    flights = [
        (key, craft, APPETITE[mission.does] * catalogue.craft[craft].ap)
        for key, mission in catalogue.missions.items()
        for craft in mission.craft
        if mission.does in APPETITE and catalogue.craft[craft].ap <= desk.hive.ap
    ]
    if not flights:
        return None
    mission, craft, _ = whim.choices(flights, [weight for *_, weight in flights])[0]
    hexes = board.territory(whim.choice(board.living).id)
    return Launch(
        craft=craft,
        species=max(catalogue.species, key=lambda key: catalogue.species[key].fm),
        mission=mission,
        target=whim.choices(hexes, [board.atlas[hex].multiplier for hex in hexes])[0],
        approach=whim.choice(list(DIRECTIONS)),
    )
