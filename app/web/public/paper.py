"""The paper as a seat reads it, with the form for its own piece."""

from pydantic import BaseModel

from app.campaigns.turns.amend import amend_campaign
from app.common.refusal import Refusal
from app.engine.desk import Desk
from app.engine.rules.paper import LONGEST_HEADLINE, LONGEST_PIECE, SubmitPiece
from app.engine.state.dealings import Piece
from app.store.desks import shared_desk
from app.web.core.access import ROLES, SeatContext, seat_page
from app.web.core.forms import NoFields, validate
from app.web.core.page import Tab, Template
from app.web.public.edition import Wanted, edition_of

TAB = Tab("Paper", "paper", 70, shown=lambda ctx: ctx.rules.paper.enabled)
page = seat_page("paper", *ROLES, tab=TAB)


class Copy(BaseModel):
    headline: str = ""
    text: str = ""
    signed: bool = True


def _writes(ctx: SeatContext) -> bool:
    return ctx.own and ctx.role != "gm" and not ctx.over


@page.view
def paper(ctx: SeatContext) -> Template:
    writes = _writes(ctx) and not ctx.past and ctx.rules.paper.enabled
    return Template(
        "public/paper.html",
        edition=edition_of(ctx.db, ctx.campaign, ctx.checkpoint, ctx.read_query(Wanted)),
        writes=writes,
        piece=_own_piece(ctx) if writes else None,
        longest=(LONGEST_HEADLINE, LONGEST_PIECE),
    )


def _own_piece(ctx: SeatContext) -> Piece | None:
    desk = shared_desk(ctx.db, ctx.campaign, ctx.checkpoint, ctx.seat.number)
    return desk.nation.piece if isinstance(desk, Desk) else desk.hive.piece


@page.action(Copy, only=_writes, any_phase=True, notice="filed")
def submit(ctx: SeatContext, form: Copy) -> None:
    if not (form.headline or form.text):
        raise Refusal("Write something first.", "headline")
    _send(ctx, validate(SubmitPiece, form.model_dump() | {"seat": ctx.seat.number}))


@page.action(only=_writes, any_phase=True, notice="saved")
def spike(ctx: SeatContext, form: NoFields) -> None:
    _send(ctx, SubmitPiece(seat=ctx.seat.number))


def _send(ctx: SeatContext, piece: SubmitPiece) -> None:
    amend_campaign(ctx.db, ctx.campaign, ctx.turn, piece, ctx.seat.number)
