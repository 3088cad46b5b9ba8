"""Every page of the site."""

from fastapi import APIRouter

from app.web import (
    account,
    advancing,
    alien,
    battles,
    copying,
    door,
    downloads,
    drawing,
    gm,
    home,
    lobby,
    player,
    reports,
    rulebook,
    sheet,
    talk,
    trust,
)

router = APIRouter()
for pages in (
    door,
    home,
    account,
    lobby,
    drawing,
    player,
    alien,
    gm,
    advancing,
    battles,
    sheet,
    reports,
    copying,
    talk,
    rulebook,
    trust,
    downloads,
):
    router.include_router(pages.router)
