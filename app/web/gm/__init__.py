"""The GM's pages."""

from fastapi import APIRouter

from app.web.gm import overview, seats

router = APIRouter()
for pages in (overview, seats):
    router.include_router(pages.router)
