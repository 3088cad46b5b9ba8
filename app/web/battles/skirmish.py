"""Skirmishes, and the tactical systems' rules for those who are in no campaign."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from fastapi import HTTPException, Request
from sqlmodel import Session

from app import skirmishes
from app.accounts.limits import limit_inviting
from app.engine.ruleset.reading import standard
from app.skirmishes import Scenario, holder_of, sides_held
from app.tactical.battle import Battle, resign
from app.tactical.systems import system_in
from app.web.battles.command import Command, Field, battle_actions
from app.web.battles.context import battle_context
from app.web.core.forms import NoFields
from app.web.core.page import Page, Template
from app.web.core.request import Redirect, RequestContext, with_query


class SkirmishContext(RequestContext):
    def __init__(self, request: Request, db: Session) -> None:
        super().__init__(request, db)
        if (skirmish := skirmishes.skirmish_named(db, self.path_param("key"))) is None:
            raise HTTPException(404)
        self.skirmish, self.holder = skirmish, holder_of(self.account, self.session_key)
        self.sides = sides_held(skirmish, self.holder)  # one, or none


@contextmanager
def _lock(ctx: SkirmishContext, command: Command) -> Iterator[Field]:
    with skirmishes.skirmishing(ctx.db, ctx.skirmish) as (battle, bots):
        yield Field(battle, ctx.sides[0], bots)


list_page = Page("/skirmishes", RequestContext)
field_page = Page("/skirmishes/{key}", SkirmishContext)
field_page.actions |= battle_actions(_lock, only=lambda ctx: bool(ctx.sides))


@list_page.view
def skirmish_list(ctx: RequestContext) -> Template:
    if ctx.account is None:
        raise Redirect("/")
    holder = holder_of(ctx.account, ctx.session_key)
    own = [
        (each, sides_held(each, holder)[0], skirmishes.opponent(ctx.db, each, holder))
        for each in skirmishes.skirmishes_of(ctx.db, holder)
    ]
    ground = [(key, each.label) for key, each in standard().terrain.items() if key != "ocean"]
    return Template("battles/skirmishes.html", own=own, ground=ground)


@list_page.action(Scenario, only=lambda ctx: ctx.account is not None)
def start(ctx: RequestContext, form: Scenario) -> str:
    assert ctx.account
    limit_inviting(ctx.db, ctx.account)
    skirmish = skirmishes.start_skirmish(ctx.db, holder_of(ctx.account, ctx.session_key), form)
    return f"/skirmishes/{skirmish.slug}"


@field_page.view
def field(ctx: SkirmishContext) -> Template:
    skirmish, vacant = ctx.skirmish, sides_held(ctx.skirmish, None)
    battle, title = Battle.model_validate(skirmish.content), skirmish.title
    vacant = [] if battle.over else vacant
    if vacant and not ctx.sides:
        rounds = battle.system.rules.rounds
        return Template("battles/challenge.html", title=title, side=vacant[0], rounds=rounds)
    if not ctx.sides:
        raise HTTPException(404)
    invitation = f"{ctx.site}{ctx.request.url.path}" if vacant else None
    values = battle_context(battle, ctx.sides[0], title, ctx.query)
    return Template(
        "battles/skirmish.html",
        invitation=invitation,
        hosting=_hosts(ctx),
        may_invite=not (battle.over or sides_held(skirmish, skirmishes.BOT)),
        link=partial(with_query, ctx.request.url.path),
        acting=not battle.over,
        hidden={},
        rules_url=f"/tactics/{battle.system_key}",
        **values,
    )


@field_page.action()
def join(ctx: SkirmishContext, form: NoFields) -> None:
    if not (ctx.sides or sides_held(ctx.skirmish, None)):
        raise HTTPException(410, "Somebody else has accepted this challenge.")
    skirmishes.join_skirmish(ctx.db, ctx.skirmish, ctx.holder)


def _hosts(ctx: SkirmishContext) -> bool:
    return skirmishes.hosts(ctx.skirmish, ctx.holder)


@field_page.action(only=lambda ctx: bool(ctx.sides))
def give_up(ctx: SkirmishContext, form: NoFields) -> None:
    with skirmishes.skirmishing(ctx.db, ctx.skirmish) as (battle, _):
        resign(battle, ctx.sides[0])


@field_page.action(only=_hosts)
def invite(ctx: SkirmishContext, form: NoFields) -> str:
    skirmishes.invite_afresh(ctx.db, ctx.skirmish, ctx.sides[0])
    return f"/skirmishes/{ctx.skirmish.slug}"


@field_page.action(only=_hosts)
def delete(ctx: SkirmishContext, form: NoFields) -> str:
    skirmishes.delete_skirmish(ctx.db, ctx.skirmish)
    return "/skirmishes"


@Page("/tactics/{key}", RequestContext).view
def rules(ctx: RequestContext) -> Template:
    if (key := ctx.path_param("key")) not in standard().tactics:
        raise HTTPException(404)
    return Template("battles/rules.html", system=system_in(standard().tactics, key))
