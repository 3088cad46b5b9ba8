"""Seeing exactly what an advance will do, adding narration, and publishing it."""

from fastapi import APIRouter, Response
from starlette.datastructures import FormData

from app.basics.refusal import Refusal
from app.campaigns.advancing import PreviewOutdated, advance_campaign, preview
from app.campaigns.amending import amend_campaign
from app.campaigns.battles import fight_comparisons
from app.campaigns.talking import tidy_text
from app.engine.rulings.fate import SetDie
from app.engine.seats import EVERYONE, GM
from app.web.actions import page_with
from app.web.chart import true_chart
from app.web.forms import Forms, read
from app.web.sitting import Sitting, sitting_as, turn_of
from app.web.visits import see, text

router = APIRouter()


def _publish(sitting: Sitting, form: FormData) -> str:
    audiences = [EVERYONE, *(seat.number for seat in sitting.seats if seat.number != GM)]
    typed = {seat: text(form, f"to.{seat}") for seat in audiences}
    narration = {
        seat: tidy_text(said, f"to.{seat}") for seat, said in typed.items() if said.strip()
    }
    try:
        mark = text(form, "_mark")
        advance_campaign(sitting.db, sitting.campaign, turn_of(form), GM, mark, narration)
    except PreviewOutdated:
        raise Refusal("Something changed after that preview. This is the new one.") from None
    return sitting.url(turn=None)


def _set_die(sitting: Sitting, form: FormData) -> None:
    ruling = read(SetDie, form)
    sides = {roll.key: roll.sides for roll in preview(sitting.db, sitting.campaign).outcome.rolls}
    if ruling.key not in sides:
        raise Refusal("That roll is no longer in the preview.", "key")
    if ruling.value > sides[ruling.key]:
        raise Refusal(f"That die has {sides[ruling.key]} sides.", "value")
    amend_campaign(sitting.db, sitting.campaign, turn_of(form), ruling)


@page_with(
    router, "preview", sitting_as("gm", private=True), {"publish": _publish, "die": _set_die}
)
def preview_page(sitting: Sitting, forms: Forms) -> Response:
    if sitting.past or sitting.over:
        return see(sitting.url())
    fight_comparisons(sitting.db, sitting.campaign)
    result = preview(sitting.db, sitting.campaign)
    events = [event for _, event in result.outcome.events]
    told = {
        seat: [{"kind": e.kind, "hex": e.hex, "text": e.text()} for e in events if e.to == seat]
        for seat in [EVERYONE, *(each.number for each in sitting.seats)]
    }
    chart = true_chart(result.outcome.world, lambda country: f"#fold-seat-{country}")
    return sitting.render(
        "gm/preview.html", forms, result=result, told=told, chart=chart, everyone=EVERYONE
    )
