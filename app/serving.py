"""Running the site under uvicorn, with logs that hold no key."""

import logging
import re
import socket
from copy import deepcopy

import uvicorn
from uvicorn.config import LOGGING_CONFIG

from app.settings import Settings

KEY_IN_PATH = re.compile(r"((?:join|sandbox|reset|calendar)(?:/|%2F)+)[\w-]+", re.IGNORECASE)


class HideKeys(logging.Filter):
    """Queries go too: `talk?with=alien` would name a sympathizer."""

    def filter(self, record: logging.LogRecord) -> bool:
        if isinstance(record.args, tuple):
            record.args = tuple(
                KEY_IN_PATH.sub(r"\1***", arg.partition("?")[0]) if isinstance(arg, str) else arg
                for arg in record.args
            )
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
    logs["filters"] = {"keys": {"()": "app.serving.HideKeys"}}
    logs["handlers"]["access"]["filters"] = ["keys"]
    uvicorn.run(
        "app.main:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        log_config=logs,
        forwarded_allow_ips=Settings().trusted_proxies,
    )
