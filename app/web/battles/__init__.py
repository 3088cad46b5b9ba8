"""Tactical battles: in a campaign, as skirmishes, and the troopers who fight them."""

from fastapi import APIRouter

from app.web.battles import campaign, roster, skirmish

router = APIRouter()
for pages in (campaign, roster, skirmish):
    router.include_router(pages.router)
