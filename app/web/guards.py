"""Headers that every answer carries, and the size that a request may have."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.maps.reading import LARGEST_FILE
from app.web.rendering import templates

LARGEST_BODY = 256 * 1024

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
                headers.setdefault("Cache-Control", "max-age=86400" if static else "no-store")
            await send(message)

        await self.app(scope, receive, guarded)


class BodyLimits:
    """A body that says it is too large is refused unread. One that lies is cut off."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        limit = LARGEST_BODY + LARGEST_FILE * _takes_map(scope["path"])
        length = Headers(scope=scope).get("content-length", "")
        if length.isdecimal() and (len(length) > 12 or int(length) > limit):
            await too_large(scope["path"])(scope, receive, send)
        else:
            await RequestBodyLimitMiddleware(self.app, max_body_size=limit)(scope, receive, send)


def _takes_map(path: str) -> bool:
    return path.endswith("/gm/world")


def too_large(path: str) -> Response:
    most = f"{LARGEST_FILE >> 20} MB" if _takes_map(path) else f"{LARGEST_BODY >> 10} KB"
    why = f"What was sent is over the limit of {most}, so nothing was changed."
    if path.startswith("/api/"):
        return JSONResponse({"detail": why}, 413)
    return HTMLResponse(
        templates.get_template("site/broken.html").render(title="Too large", why=why), 413
    )
