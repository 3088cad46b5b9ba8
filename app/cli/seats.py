"""Printing the ways into a new campaign."""

from app import serving
from app.campaigns.handouts import Handout
from app.cli.common import answer
from app.settings import Settings


def list_seats(as_json: bool, slug: str, seats: list[Handout], heading: str) -> None:
    site = Settings().site_url.rstrip("/") or serving.address("127.0.0.1", 8000)
    lines = [f"{s['name']:<12} {site}{s['link']}  API token: {s['token']}" for s in seats]
    answer(as_json, {"campaign": slug, "seats": seats}, [heading, *lines])
