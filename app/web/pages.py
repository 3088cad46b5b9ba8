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
    player,  # routes are tried in order, and these are the most used
    alien,
    door,
    home,
    account,
    lobby,
    drawing,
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
