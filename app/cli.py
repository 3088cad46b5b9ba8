"""The `skywatch` command."""

import json
import math
import os
import secrets
import sys
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from statistics import median
from typing import Any

import click
from alembic.util import CommandError
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session

from app import serving
from app.accounts.people import has_owner
from app.accounts.tokens import API, make_token
from app.bots import simulation
from app.campaigns import auditing
from app.campaigns.sandboxes import make_link, make_sandbox, newest_sandbox
from app.campaigns.seating import invite, role, seats_of
from app.engine.formulas.odds import ground_odds
from app.engine.refusal import Refusal
from app.engine.rules.endings import HUMANS
from app.engine.ruleset.hidden import DIFFICULTIES
from app.engine.ruleset.reading import standard
from app.engine.state.board import OVER
from app.maps.boards import FEWEST_COUNTRIES, MOST_COUNTRIES
from app.maps.laying import unknown_words
from app.maps.reading import LARGEST_FILE, read_map
from app.settings import Settings
from app.store.database import open_database, session
from app.store.worlds import campaign_named, head

COUNTRIES = click.IntRange(FEWEST_COUNTRIES, MOST_COUNTRIES)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")


@click.group()
@click.version_option(package_name="skywatch")
def main() -> None:
    """Host a play-by-post war against an alien invasion."""


@contextmanager
def database() -> Iterator[Session]:
    try:
        engine = open_database(Settings().database_url)
    except CommandError as error:
        raise click.ClickException(
            f"The database was written by a newer Skywatch. Upgrade this one. ({error})"
        ) from error
    except (SQLAlchemyError, OSError, ImportError, ValueError) as error:
        cause = getattr(error, "orig", None) or error
        raise click.ClickException(
            f"Cannot open the database that SKYWATCH_DATABASE_URL names: {cause}"
        ) from error
    try:
        with session(engine) as db:
            yield db
    finally:
        engine.dispose()


def answer(as_json: bool, value: dict[str, Any], lines: list[str]) -> None:
    click.echo(json.dumps(value) if as_json else "\n".join(lines))


@main.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
@click.option("--workers", default=1, show_default=True, type=click.IntRange(1, 64))
@click.option("--demo", is_flag=True, help="Make a sandbox if there is none, and link to it.")
def serve(host: str, port: int, workers: int, demo: bool) -> None:
    """Run the site."""
    if reason := serving.cannot_listen(host, port):
        raise click.ClickException(f"Cannot listen on {host}:{port}: {reason}. Try --port.")
    site = Settings().site_url.rstrip("/") or serving.address(host, port)
    with database() as db:
        if demo:
            seats = seats_of(db, newest_sandbox(db) or make_sandbox(db))
            first = next(seat for seat in seats if role(seat) == "country")
            click.echo(f"Play the sandbox: {site}{make_link(db, first)}")
        elif not has_owner(db):
            click.echo(f"Create the owner's account (works once): {site}/join/{invite(db, None)}")
        else:
            click.echo(f"Skywatch is at {site}")
    serving.run(host, port, workers)


@main.command()
@click.option("--countries", default=3, show_default=True, type=COUNTRIES)
@click.option("--seed", type=int, help="The same seed and orders give the same war.")
@click.option("--weeks", default=0, type=click.IntRange(0, 200), help="Weeks for the bots to play.")
@click.option("--autopilot/--no-autopilot", default=True, help="The bot plays seats with no sheet.")
@json_option
def demo(countries: int, seed: int | None, weeks: int, autopilot: bool, as_json: bool) -> None:
    """Make a sandbox campaign, in which one visitor holds every seat."""
    with database() as db:
        campaign = make_sandbox(db, countries, seed, weeks, autopilot)
        seats = [
            {
                "role": role(seat),
                "name": seat.name,
                "token": make_token(db, seat, API, "Demo"),
                "link": make_link(db, seat),
            }
            for seat in seats_of(db, campaign)
        ]
    site = Settings().site_url.rstrip("/") or serving.address("127.0.0.1", 8000)
    lines = [f"{s['name']:<12} {site}{s['link']}  API token: {s['token']}" for s in seats]
    heading = f"Made {campaign.slug}. Run `skywatch serve` and open any link."
    answer(as_json, {"campaign": campaign.slug, "seats": seats}, [heading, *lines])


@main.command()
@click.argument("campaign")
@json_option
def verify(campaign: str, as_json: bool) -> None:
    """Recompute every roll of a finished war. CAMPAIGN is its audit file, or its slug."""
    verdict = auditing.verify(audit := _audit(campaign))
    lines = [f"Seal: {dice.seal}" for dice in audit.dice]
    lines += [f"Set by the GM: {roll}" for roll in verdict.fixed]
    lines.append(
        f"{verdict.rolls} rolls: {len(verdict.fixed)} set by the GM, {len(verdict.faults)} false."
    )
    answer(as_json, asdict(verdict) | {"seals": [dice.seal for dice in audit.dice]}, lines)
    if verdict.faults:
        raise click.ClickException("\n".join(["The record does not hold.", *verdict.faults]))


def _audit(source: str) -> auditing.Audit:
    if os.path.isfile(source):  # noqa: PTH113 (Path raises on a name that is too long)
        try:
            return auditing.Audit.model_validate_json(
                Path(source).read_bytes().removeprefix(BOM_UTF8)
            )
        except (OSError, ValidationError) as error:
            raise click.ClickException(f"{source} is not a readable audit file.") from error
    with database() as db:
        campaign = campaign_named(db, source)
        if campaign is None:
            raise click.ClickException(f"There is no file or campaign called {source}.")
        if head(db, campaign).phase != OVER:
            raise click.ClickException("That war is not over, so its dice are still secret.")
        return auditing.audit_of(db, campaign)


@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("human", type=float)
@click.argument("alien", type=float)
@json_option
def odds(human: float, alien: float, as_json: bool) -> None:
    """The chance of each ground result, for a HUMAN force against an ALIEN one."""
    if not (0 <= human < math.inf and 0 < alien < math.inf):
        raise click.ClickException("HUMAN must be a force of 0 or more, and ALIEN one above 0.")
    percent = ground_odds(standard(), human, alien)
    labels = [result.label for result in standard().ground.results]
    lines = [f"{label:<20} {chance:>3}%" for label, chance in zip(labels, percent, strict=True)]
    answer(as_json, {"results": labels, "percent": percent}, lines)


@main.command()
@click.option("--games", default=20, show_default=True, type=click.IntRange(1, 1_000_000))
@click.option("--countries", default=6, show_default=True, type=COUNTRIES)
@click.option("--seed", type=int, help="The same seed gives the same wars.")
@click.option("--difficulty", default="normal", show_default=True, type=click.Choice(DIFFICULTIES))
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes; one a core if not given.")
@json_option
def simulate(
    games: int, countries: int, seed: int | None, difficulty: str, jobs: int | None, as_json: bool
) -> None:
    """Have bots fight whole wars, with no database."""
    seed = secrets.randbits(32) if seed is None else seed
    jobs = min(games, jobs or os.cpu_count() or 1)
    fought = simulation.simulate(standard(), games, countries, seed, difficulty, jobs)
    with click.progressbar(fought, games, "Fighting", file=sys.stderr) as progress:
        wars = list(progress)
    wins, weeks = sum(war.winner == HUMANS for war in wars), median(war.weeks for war in wars)
    answer(
        as_json,
        {"games": games, "human_wins": wins, "median_weeks": weeks, "seed": seed},
        [f"Humanity won {wins} of {games}. The median war took {weeks:g} weeks. Seed: {seed}."],
    )


@main.group("map")
def map_files() -> None:
    """Work with map files."""


@map_files.command("check")
@click.argument("file", type=click.Path(path_type=Path))
@json_option
def check_map(file: Path, as_json: bool) -> None:
    """Say what a CSV, Text Mapper or HexJSON map holds, with no database."""
    try:
        with file.open("rb") as stream:
            found = read_map(stream.read(LARGEST_FILE + 1), file.name)
    except OSError as error:
        raise click.ClickException(f"Cannot read {file}: {error.strerror}.") from error
    except Refusal as refusal:
        raise click.ClickException(refusal.reason) from refusal
    warnings = list(found.warnings)
    if unknown := unknown_words(found, standard().public):
        words = ", ".join(f"{word} ({count})" for word, count in list(unknown.items())[:20])
        more = f" and {len(unknown) - 20:,} more" if len(unknown) > 20 else ""
        warnings.append(f"Unknown terrain, plains unless the GM says otherwise: {words}{more}.")
    for warning in warnings:
        click.echo(f"Warning: {warning}", err=True)
    hexes, pairs = len(found.hexes), found.adjacent_pairs
    answer(
        as_json,
        {"format": found.format, "hexes": hexes, "adjacent_pairs": pairs, "warnings": warnings},
        [f"Format: {found.format}", f"Hexes: {hexes}", f"Adjacent pairs: {pairs}"],
    )
