"""Running the site under uvicorn, with logs that hold no key."""

import logging
import re
import socket
import traceback
from copy import deepcopy

import uvicorn
from uvicorn.config import LOGGING_CONFIG

from app.settings import Settings

KEY_IN_PATH = re.compile(
    r"((?:join|watch|sandbox|reset|calendar|skirmishes|-mail|unsubscribe)(?:/|%2F)+)[\w-]+",
    re.IGNORECASE,
)


class HideKeys(logging.Filter):
    """Queries go too, since they say which hex or contact a player is looking at."""

    def filter(self, record: logging.LogRecord) -> bool:
        if isinstance(record.args, tuple):
            record.args = tuple(
                KEY_IN_PATH.sub(r"\1***", arg.partition("?")[0]) if isinstance(arg, str) else arg
                for arg in record.args
            )
        return True


class HideErrorText(logging.Filter):
    """An error's own text may quote the game, so only its kind and its place are logged."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and (error := record.exc_info[1]):
            frames = "".join(traceback.format_tb(error.__traceback__))
            record.exc_info, record.exc_text = None, frames + type(error).__name__
        return True


def address(host: str, port: int) -> str:
    shown = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{shown}:{port}"


def cannot_listen(host: str, port: int) -> str | None:
    """Asked first, so that no link is printed for a site that will not start."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        return str(error.strerror or error).split(" (")[0]
    return None


def run(host: str, port: int, workers: int) -> None:
    logs = deepcopy(LOGGING_CONFIG)
    logs["filters"] = {
        "keys": {"()": "app.serving.HideKeys"},
        "errors": {"()": "app.serving.HideErrorText"},
    }
    logs["handlers"]["default"]["filters"] = ["errors"]
    logs["handlers"]["access"]["filters"] = ["keys"]
    uvicorn.run(
        "app.main:create_served_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_config=logs,
        forwarded_allow_ips=Settings().trusted_proxies,
    )
