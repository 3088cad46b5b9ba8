"""A person's campaigns, and starting one."""

from datetime import timedelta

from fastapi import HTTPException, Response

from app.accounts.limits import limit_inviting
from app.campaigns.seats.one_desk import seats_left
from app.campaigns.seats.seats import held_by, organisers_seat, seats_of
from app.campaigns.setup.create import Plan, create_campaign
from app.campaigns.setup.solo import Solo, start_solo
from app.common.refusal import Refusal
from app.engine.ruleset.overlays import standard_of
from app.engine.ruleset.reading import RulesetError, decode, standard
from app.store import clock
from app.web.core.access import seat_url
from app.web.core.forms import Upload
from app.web.core.page import LARGEST_BODY, Page, Template
from app.web.core.request import MemberContext, Redirect, RequestContext
from app.web.lobby.terms import handicap_hint, length_choices, position_choices
from app.web.site.tiles import tiles

home_page = Page("/", RequestContext)
# Room for a ruleset that a refused form has kept, and for another that replaces it.
new_page = Page("/campaigns/new", MemberContext, largest_body=3 * LARGEST_BODY)
campaign_page = Page("/campaigns/{slug}", RequestContext)

FAULTS_SHOWN = 10
RESET_SHOWN = timedelta(days=14)


class NewCampaign(Plan):
    rules: Upload | None = None


@home_page.view
def home(ctx: RequestContext) -> Template:
    if ctx.account is None:
        return Template("site/sign_in.html", action="/sign-in", carried=None)
    held = held_by(ctx.db, ctx.account)
    if ctx.account.visitor:
        seat, campaign, _ = next(each for each in held if each[0].number == 1)
        raise Redirect(seat_url(campaign, seat))
    reset = ctx.account.owner_reset_at
    return Template(
        "site/home.html",
        tiles=tiles(ctx.db, ctx.account, held),
        left=seats_left(ctx.db, ctx.account),
        lately_reset=reset is not None and clock.now() - reset < RESET_SHOWN,
        styles=standard().styles,
        lengths=length_choices(solo=True),
        positions=position_choices(standard_of("evening")),
    )


@home_page.action(Solo, only=lambda ctx: ctx.is_member)
def solo(ctx: RequestContext, form: Solo) -> str:
    assert ctx.account
    limit_inviting(ctx.db, ctx.account)
    return seat_url(*start_solo(ctx.db, ctx.account, form))


@new_page.view
def new_campaign(ctx: MemberContext) -> Template:
    return Template(
        "site/new_campaign.html",
        handicap_hint=handicap_hint(standard()),
        lengths=length_choices(solo=False),
    )


@new_page.action(NewCampaign)
def create(ctx: MemberContext, form: NewCampaign) -> str:
    limit_inviting(ctx.db, ctx.account)
    try:
        files = {file.filename: decode(file.filename, file.content)} if (file := form.rules) else {}
        campaign = create_campaign(ctx.db, ctx.account, form, files, ctx.session_key)
    except RulesetError as error:
        raise Refusal("\n".join(error.faults[:FAULTS_SHOWN]), "rules") from None
    return seat_url(campaign, organisers_seat(seats_of(ctx.db, campaign)))


@campaign_page.view
def to_own_seat(ctx: RequestContext) -> Response:
    for seat, campaign, _ in held_by(ctx.db, ctx.account) if ctx.account else []:
        if campaign.slug == ctx.path_param("slug"):
            raise Redirect(seat_url(campaign, seat))
    raise HTTPException(404)
