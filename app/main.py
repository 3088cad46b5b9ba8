"""The site."""

import gc
import mimetypes
import sys

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from app.settings import Settings
from app.store.database import open_database
from app.web import pages
from app.web.api import battles as battles_api
from app.web.api import events as events_api
from app.web.api import public as public_api
from app.web.api import routes as api
from app.web.api import talk as talk_api
from app.web.core import errors
from app.web.core.middleware import BodyLimits, Compression, Guards
from app.web.core.templating import STATIC
from app.web.site import mail_links


def create_app(settings: Settings | None = None) -> FastAPI:
    # The framework's own documentation pages would load scripts from another host.
    app = FastAPI(
        title="Skywatch", docs_url=None, redoc_url=None, openapi_url="/api/v1/openapi.json"
    )
    app.state.settings = settings = settings or Settings()
    app.state.engine = open_database(settings.database_url)
    app.router.routes += pages.routes()
    app.include_router(api.router)
    app.include_router(talk_api.router)
    app.include_router(events_api.router)
    app.include_router(public_api.router)
    app.include_router(battles_api.router)
    app.include_router(mail_links.router)
    # Windows' registry may call these plain text, which a browser would refuse to use.
    for kind, suffix in ("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg"):
        mimetypes.add_type(kind, suffix)
    app.mount("/static", StaticFiles(directory=STATIC))
    errors.install(app)
    app.add_middleware(BodyLimits)
    app.add_middleware(Compression)
    app.add_middleware(Guards)
    _share_the_processor()
    return app


def create_served_app() -> FastAPI:
    """For a server's process. What it has imported lasts, so the collector need not walk it."""
    app = create_app()
    gc.freeze()
    gc.set_threshold(10_000)  # one page makes several times the default 700 objects
    return app


def _share_the_processor() -> None:
    """By default a busy thread, such as an advance, runs 5 ms before each query of a page."""
    sys.setswitchinterval(0.0002)
