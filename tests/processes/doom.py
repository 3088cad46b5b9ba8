"""A server that is killed in its first advance.

A moment is so many seconds after one of the advance's steps: a write, the start of the commit, or
its end. So kills land inside the advance, however busy the machine is.
"""

import multiprocessing
import os
import signal
from contextlib import contextmanager
from threading import Timer, get_ident

from sqlalchemy import Engine, event
from sqlmodel import Session

from app.cli import main
from tests.cli.server import PATIENCE, free_port
from tests.processes.sites import answers, client_of, wait_until


class Steps:
    """Counts the steps of whichever thread takes a campaign's row."""

    def __init__(self):
        self.count, self.thread = 0, None
        self.listeners = [
            (Engine, "after_cursor_execute", self.executed),
            (Engine, "commit", self.step),
            (Session, "after_commit", self.committed),
        ]

    def __enter__(self):
        for listener in self.listeners:
            event.listen(*listener)
        return self

    def __exit__(self, *_):
        for listener in self.listeners:
            event.remove(*listener)

    def executed(self, connection, cursor, statement, *_):
        if statement.startswith("UPDATE campaign "):
            self.thread = get_ident()
        if not statement.startswith("SELECT"):
            self.step()

    def committed(self, _):
        self.step()

    def step(self, *_):
        if get_ident() == self.thread:
            self.count += 1
            self.stepped()

    def stepped(self):
        pass


class Doom(Steps):
    def __init__(self, last_step, seconds):
        super().__init__()
        self.last_step = last_step
        self.killer = Timer(seconds, os.kill, (os.getpid(), signal.SIGKILL))

    def stepped(self):
        if self.count == self.last_step:
            self.killer.start()

    def committed(self, _):
        super().committed(_)
        if self.killer.is_alive():
            self.killer.join()  # it must not live to answer


def _serve(port, moment):
    with Doom(*moment):
        main(["serve", "--port", str(port)])


@contextmanager
def doomed_site(moment):
    """Gives a client and the process. It is forked, which spares each restart its imports."""
    port = free_port()
    server = multiprocessing.get_context("fork").Process(target=_serve, args=(port, moment))
    server.start()
    try:
        with client_of(port) as client:
            wait_until(lambda: answers(client), server.is_alive)
            yield client, server
    finally:
        server.kill()
        server.join(PATIENCE)
