"""A throwaway PostgreSQL cluster on a free loopback port."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from app.store.database import open_database
from tests.cli.server import free_port

TEMPLATE = "migrated"
# Text sorts as in a dictionary and the clock is far from UTC, so that relying on either shows.
LOCALE = ["--encoding=UTF8", "--locale=C", "--locale-provider=icu", "--icu-locale=en-US"]
SETTINGS = """
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
fsync = off
timezone = 'Pacific/Auckland'
"""


class Cluster:
    def __init__(self, port):
        self.address = f"skywatch@127.0.0.1:{port}"

    def url(self, name):
        return f"postgresql+psycopg://{self.address}/{name}"

    def fresh(self, name: str, template: str = TEMPLATE) -> str:
        """The URL of a new database in place of any of that name. "template0" gives no tables."""
        with psycopg.connect(f"postgresql://{self.address}/postgres", autocommit=True) as admin:
            admin.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
            admin.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)


@contextmanager
def running_cluster() -> Iterator[Cluster]:
    programs, port = _programs(), free_port()
    user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
    with TemporaryDirectory(prefix="skywatch-postgres-") as folder:
        data, log = Path(folder, "data"), Path(folder, "log")
        log.touch()
        if user:
            shutil.chown(folder, user)
            shutil.chown(log, user)

        def run(program, *flags):
            command = [programs / program, "--pgdata", data, *flags]
            done = subprocess.run(command, cwd=folder, user=user, capture_output=True, text=True)
            assert done.returncode == 0, f"{program} failed:\n{done.stderr}{log.read_text()}"

        run("initdb", "--username=skywatch", "--auth=trust", "--no-sync", *LOCALE)
        (data / "postgresql.auto.conf").write_text(f"{SETTINGS}port = {port}\n")
        run("pg_ctl", "--log", log, "start")
        try:
            cluster = Cluster(port)
            open_database(cluster.fresh(TEMPLATE, "template0")).dispose()
            yield cluster
        finally:
            run("pg_ctl", "--mode=immediate", "stop")


def find_initdb() -> Path | str | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))  # not on the PATH
    return debian[-1] if debian else shutil.which("initdb")


def _programs():
    initdb = find_initdb()
    assert initdb, "These tests need PostgreSQL 15 or later: apt-get install postgresql"
    return Path(initdb).resolve().parent
