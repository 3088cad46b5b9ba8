"""The GM's pages."""

from fastapi import APIRouter

from app.web.gm import overview, seats, secrets

router = APIRouter()
for pages in (overview, seats, secrets):
    router.include_router(pages.router)
