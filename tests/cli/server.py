"""A real `skywatch serve` on a free loopback port."""

import os
import re
import socket
import subprocess
import time
from contextlib import contextmanager

import httpx

PATIENCE = 120  # seconds


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serving(program, folder, *flags):
    """Gives a client and the printed link. Its database and `server.log` are in the folder."""
    port, log = free_port(), folder / "server.log"
    env = {k: v for k, v in os.environ.items() if not k.startswith(("SKYWATCH_", "PYTHON"))}
    env["SKYWATCH_DATABASE_URL"] = f"sqlite:///{folder}/served.db"
    with log.open("w") as output:
        command = [program, "serve", "--port", str(port), *flags]
        server = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)
    site = f"http://127.0.0.1:{port}"
    try:
        with httpx.Client(
            base_url=site, follow_redirects=True, trust_env=False, timeout=PATIENCE
        ) as client:
            _wait_for(server, client, log)
            yield client, re.search(rf"{site}/\S+", log.read_text())[0]
    finally:
        server.terminate()
        server.wait()


def _wait_for(server, client, log):
    deadline = time.monotonic() + PATIENCE
    while server.poll() is None and time.monotonic() < deadline:
        try:
            client.get("/healthz").raise_for_status()
            return
        except httpx.TransportError:
            time.sleep(0.05)
    raise AssertionError(f"The server did not start:\n{log.read_text()}")
