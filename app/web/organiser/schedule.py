"""A campaign's timetable, extensions, and its shared channel."""

from calendar import day_name

from pydantic import BaseModel

from app.campaigns.schedule import extensions
from app.campaigns.schedule import timetable as timetables
from app.campaigns.schedule.channel import channel_of, set_webhook
from app.campaigns.schedule.timetable import Timetable, usual_timetable
from app.common.refusal import Refusal
from app.engine.state.board import BATTLES, ORDERS, REACTIONS
from app.notifications.outbox import stuck
from app.notifications.webhooks import allowed_origins, allowed_url
from app.web.core.access import SeatContext, organiser_page
from app.web.core.forms import NoFields
from app.web.core.page import Tab, Template

TAB = Tab("Deadlines", "orders", 70, shown=lambda ctx: ctx.in_lobby)
page = organiser_page("schedule", tab=TAB)


class Extension(BaseModel):
    hours: int = 0
    minutes: int = 0


class Channel(BaseModel):
    url: str = ""


@page.view
def schedule(ctx: SeatContext) -> Template:
    now = ctx.checkpoint
    return Template(
        "organiser/schedule.html",
        saved=ctx.schedule
        or usual_timetable("ready" if ctx.seat.host else "gm").as_schedule(ctx.campaign),
        timed=[ORDERS] + [REACTIONS] * (not now.one_deadline) + [BATTLES] * bool(now.tactics),
        zones=[(zone, zone.replace("_", " ")) for zone in timetables.zones()],
        days=[*enumerate(day_name), ("", "Every day")],
        stuck=stuck(ctx.db, ctx.campaign),
        channel=channel_of(ctx.db, ctx.campaign),
        has_channels=bool(allowed_origins(ctx.settings)),
    )


@page.action(Timetable, any_phase=True, notice="saved")
def timetable(ctx: SeatContext, form: Timetable) -> None:
    _refuse_sandbox(ctx)
    timetables.set_timetable(ctx.db, ctx.campaign, form)


@page.action(
    Extension, notice="extended", version=lambda ctx, _: ctx.schedule and ctx.schedule.deadline
)
def extend(ctx: SeatContext, form: Extension) -> None:
    extensions.extend(ctx.db, ctx.campaign, ctx.turn, form.hours, form.minutes)


@page.action(Channel, any_phase=True, notice="saved")
def connect(ctx: SeatContext, form: Channel) -> None:
    _refuse_sandbox(ctx)
    set_webhook(ctx.db, ctx.campaign, str(allowed_url(ctx.settings, form.url)))


@page.action(any_phase=True, notice="saved")
def disconnect(ctx: SeatContext, form: NoFields) -> None:
    set_webhook(ctx.db, ctx.campaign, None)


def _refuse_sandbox(ctx: SeatContext) -> None:
    if ctx.campaign.sandbox:
        raise Refusal("A sandbox has no deadlines and sends no notices.")
