"""Starting and stopping a site and a browser."""

import shutil
import socket
from contextlib import contextmanager
from threading import Thread

import uvicorn
from playwright.sync_api import sync_playwright

from app import serving

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


@contextmanager
def launched():
    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=quiet)
        yield browser
        browser.close()


@contextmanager
def served(app):
    """The site's address. Its socket listens from the start, so there is nothing to wait for."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        # A page's stream would otherwise keep the server from ever stopping.
        config = uvicorn.Config(app, log_config=None, access_log=False, timeout_graceful_shutdown=3)
        server = uvicorn.Server(config)
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        address = serving.address(*listener.getsockname())
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()
