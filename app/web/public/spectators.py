"""What a spectator's link shows: the paper, the public map and, after the war, the chronicle."""

from fastapi import HTTPException, Request, Response
from sqlmodel import Session

from app.campaigns.seats.invitations import watched_by
from app.engine.state.board import OVER
from app.store.checkpoints import head
from app.store.desks import shared_board
from app.web.core.page import Page, Template
from app.web.core.request import RequestContext, with_query
from app.web.map.overlay import Chart, land
from app.web.public.chronicle import as_a_file, chronicle_of
from app.web.public.edition import Wanted, edition_of


class SpectatorContext(RequestContext):
    def __init__(self, request: Request, db: Session) -> None:
        super().__init__(request, db)
        if (campaign := watched_by(db, self.path_param("key"))) is None:
            raise HTTPException(410, "This link has been withdrawn, or replaced by a newer one.")
        self.campaign, self.checkpoint = campaign, head(db, campaign)
        self.over = self.checkpoint.phase == OVER

    def url(self, page: str = "paper", **query: object) -> str:
        path = f"/watch/{self.path_param('key')}" + ("" if page == "paper" else f"/{page}")
        return with_query(path, **query)


@Page("/watch/{key}", SpectatorContext).view
def paper(ctx: SpectatorContext) -> Template:
    edition = edition_of(ctx.db, ctx.campaign, ctx.checkpoint, ctx.read_query(Wanted))
    return Template("public/watch.html", shown="paper", edition=edition)


@Page("/watch/{key}/map", SpectatorContext).view
def public_map(ctx: SpectatorContext) -> Template:
    board = shared_board(ctx.db, ctx.campaign, ctx.checkpoint)
    return Template("public/watch.html", shown="map", chart=Chart(board, land(board)))


@Page("/watch/{key}/chronicle", SpectatorContext).view
def chronicle(ctx: SpectatorContext) -> Template:
    told = chronicle_of(ctx.db, ctx.campaign, ctx.checkpoint)
    return Template("public/watch.html", shown="chronicle", **told)


@Page("/watch/{key}/chronicle.html", SpectatorContext).view
def chronicle_file(ctx: SpectatorContext) -> Response:
    return as_a_file(ctx.db, ctx.campaign, ctx.checkpoint)
