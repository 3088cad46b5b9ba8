"""Every country's secrets, and the GM's own Leverages."""

from fastapi import APIRouter, Response
from starlette.datastructures import FormData

from app.campaigns.amending import amend_campaign
from app.campaigns.locking import StalePhase
from app.engine.acts import Act
from app.engine.desk import country_desk
from app.engine.refusal import Refusal
from app.engine.rules.leverage import GrantLeverage, VetoLeverage
from app.store.worlds import load_world
from app.web.forms import Forms, read
from app.web.sitting import SEAT, GmSeat, Sitting, turn_of
from app.web.visits import Posted, see

router = APIRouter(prefix=SEAT)


def _page(sitting: Sitting, forms: Forms | None = None) -> Response:
    world = load_world(sitting.db, sitting.campaign, sitting.checkpoint)
    desks = [country_desk(world.rules, world.board, nation) for nation in world.nations]
    return sitting.render("gm/secrets.html", forms, world=world, desks=desks)


@router.get("/secrets")
def secrets(sitting: GmSeat) -> Response:
    return _page(sitting)


@router.post("/leverage/grant")
def grant(sitting: GmSeat, form: Posted) -> Response:
    return _rule(sitting, form, GrantLeverage)


@router.post("/leverage/veto")
def veto(sitting: GmSeat, form: Posted) -> Response:
    return _rule(sitting, form, VetoLeverage)


def _rule(sitting: Sitting, form: FormData, act: type[Act]) -> Response:
    try:
        amend_campaign(sitting.db, sitting.campaign, turn_of(form), read(act, form))
    except Refusal as refusal:
        return _page(sitting, Forms(form, refusal))
    except StalePhase:
        return _page(sitting, Forms(form, Refusal("That phase had already ended.")))
    return see(sitting.url("secrets"))
