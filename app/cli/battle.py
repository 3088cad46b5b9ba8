"""Tactical battles, with no database."""

import secrets
import sys
import time
from collections.abc import Iterator
from typing import get_args

import click

from app.cli.common import answer, json_option, main
from app.engine.ruleset.reading import standard
from app.tactical.ranking import Plan
from app.tactical.systems import SYSTEMS, system_in
from app.tactical.trials import FIGHTS, margins, mean_die


@main.group()
def battle() -> None:
    """Work with the tactical systems."""


@battle.command("simulate")
@click.option("--system", "key", required=True, type=click.Choice(list(SYSTEMS)))
@click.option("--games", default=400, show_default=True, type=click.IntRange(1, 20_000))
@click.option("--seed", type=int, help="The same seed gives the same battles.")
@click.option("--plan", default="auto", show_default=True, type=click.Choice(get_args(Plan)))
@click.option("--fight", default="field", show_default=True, type=click.Choice(list(FIGHTS)))
@json_option
def simulate_battles(
    key: str, games: int, seed: int | None, plan: Plan, fight: str, as_json: bool
) -> None:
    """Fight even battles with the humans on a plan, and rank them against as many of autoplay's."""
    seed = secrets.randbits(32) if seed is None else seed
    system, began = system_in(standard().tactics, key), time.process_time()
    pool = _fought(margins(system, games, seed, "auto", pool=True, kind=fight), games, "Autoplay")
    seconds = round((time.process_time() - began) * 100 / games, 2)
    played = _fought(margins(system, games, seed, plan, pool=False, kind=fight), games, "The plan")
    die = round(mean_die(played, pool), 1)
    answer(
        as_json,
        {"games": games, "mean_die": die, "seconds_per_100": seconds, "seed": seed},
        [
            f"Over {games} battles the {plan} plan's mean die was {die:g}. Seed: {seed}.",
            f"100 autoplay battles take {seconds:g} seconds of one core.",
        ],
    )


def _fought(battles: Iterator[float], games: int, label: str) -> list[float]:
    with click.progressbar(battles, games, label, file=sys.stderr) as progress:
        return list(progress)
