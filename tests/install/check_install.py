"""Run by `make check-install`. It needs a package index, so pytest does not collect it unasked."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.server import serving
from tests.site import Page

CHECKOUT = Path(__file__).parents[2]


def uv(folder, *words):
    subprocess.run([sys.executable, "-m", "uv", *words], cwd=folder, check=True)


def wheel(folder):
    uv(folder, "build", "--wheel", "--out-dir", folder, CHECKOUT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Holds what is committed, not what is in the working tree."""
    return f"git+{CHECKOUT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_skywatch_serves_a_sandbox_that_can_be_played(source, tmp_path):
    venv, elsewhere = tmp_path / "venv", tmp_path / "elsewhere"
    elsewhere.mkdir()
    uv(tmp_path, "venv", "--python", sys.executable, venv)
    uv(tmp_path, "pip", "install", "--python", venv, source(tmp_path))

    with serving(venv / "bin/skywatch", elsewhere, "--demo") as (client, link):
        page = Page(client.get(link))
        assert page.status == 200
        assert page.find("section", **{"aria-label": "Map"})
        assert "Week 1 of 10 · Day · Orders" in page.text

        sheets = [client.get(each["href"]) for each in page.find("link", rel="stylesheet")]
        assert {each.headers["content-type"].partition(";")[0] for each in sheets} == {"text/css"}

        advance = page.forms["go"]
        after = Page(client.post(advance.action, data=advance.fields))
        assert "Week 1 of 10 · Day · Reactions" in after.text
