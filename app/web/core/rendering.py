"""Drawing a view's template inside the site's layout."""

from typing import Any

from fastapi import Response
from fastapi.responses import HTMLResponse

from app.web.core import navigation
from app.web.core.desk import DeskContext
from app.web.core.page import Page, Template
from app.web.core.request import COOKIE, RequestContext
from app.web.core.templating import templates
from app.web.seat.lessons import next_lesson


def render(
    ctx: RequestContext, template: Template, page: Page[Any] | None = None, status: int = 200
) -> Response:
    values = {"ctx": ctx, "forms": ctx.forms, "page": page, "navigation": navigation}
    if isinstance(ctx, DeskContext):
        values |= {"desk": ctx.desk, "next_lesson": next_lesson(ctx)}
    html = templates.get_template(template.name).render(values | template.values)
    response = HTMLResponse(html, status)
    # A form from another site arrives without the cookie, and must not have it replaced.
    if COOKIE not in ctx.request.cookies and not _cross_site_post(ctx):
        ctx.set_cookie(response, ctx.session_key)
    return response


def _cross_site_post(ctx: RequestContext) -> bool:
    request = ctx.request
    return request.method == "POST" and request.headers.get("sec-fetch-site") == "cross-site"
