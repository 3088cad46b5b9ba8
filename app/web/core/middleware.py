"""Headers that every answer carries, its compression, and the size that a request may have."""

from functools import cached_property
from typing import Any

from isal import isal_zlib
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipResponder, IdentityResponder
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import compile_path
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.core.page import LARGEST_BODY, PAGES
from app.web.core.templating import templates

FOR_EVER = "max-age=31536000, immutable"  # a static file's address changes with its content

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'"
    ),
    "Referrer-Policy": "same-origin",  # an invitation's address is its secret
    "X-Content-Type-Options": "nosniff",
}


class Guards:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(HEADERS)
                static = scope["path"].startswith("/static/") and message["status"] < 400
                headers.setdefault("Cache-Control", FOR_EVER if static else "no-store")
            await send(message)

        await self.app(scope, receive, guarded)


class FastGZip(GZipResponder):
    """ISA-L packs a page as tightly as zlib's level 2, in a fifth of the time."""

    @cached_property
    def compressor(self) -> Any:
        return isal_zlib.compressobj(wbits=16 + isal_zlib.MAX_WBITS)  # 16 asks for gzip


class Compression:
    """Gzip, except for a request that another site has caused.

    A page holds secrets beside text that other players choose, so its compressed length can tell
    an eavesdropper whether that text guessed one (BREACH). That takes thousands of requests from
    the victim's browser, which only a hostile site can cause. Browsers too old to say where a
    request came from are left to the cookie's SameSite, and to the CSRF token, which never repeats.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        headers = Headers(scope=scope)
        foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        gzip = "gzip" in headers.get("accept-encoding", "") and not foreign
        responder = FastGZip if gzip else IdentityResponder
        await responder(self.app, minimum_size=500)(scope, receive, send)


class BodyLimits:
    """A body that says it is too large is refused unread. One that lies is cut off."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        limit = _limit(scope["path"]) if scope["method"] == "POST" else LARGEST_BODY
        length = Headers(scope=scope).get("content-length", "")
        if length.isdecimal() and (len(length) > 12 or int(length) > limit):
            await too_large(scope["path"])(scope, receive, send)
        else:
            await RequestBodyLimitMiddleware(self.app, max_body_size=limit)(scope, receive, send)


def _limit(path: str) -> int:
    roomy = (page for page in PAGES if page.largest_body > LARGEST_BODY)
    return next(
        (p.largest_body for p in roomy if compile_path(p.path)[0].match(path)), LARGEST_BODY
    )


def too_large(path: str) -> Response:
    limit = _limit(path)
    most = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
    why = f"What was sent is over the limit of {most}, so nothing was changed."
    if path.startswith("/api/"):
        return JSONResponse({"detail": why}, 413)
    return HTMLResponse(
        templates.get_template("core/broken.html").render(title="Too large", why=why), 413
    )
