"""Commands about the game: odds, maps and dice."""

import math
import os
from codecs import BOM_UTF8
from dataclasses import asdict
from pathlib import Path

import click
from pydantic import ValidationError

from app.campaigns.turns import dice_audit
from app.cli.common import answer, database, json_option, main
from app.common.refusal import Refusal
from app.engine.formulas.odds import ground_odds
from app.engine.ruleset.reading import standard
from app.engine.state.board import OVER
from app.maps.laying import unknown_words
from app.maps.reading import LARGEST_FILE, read_map
from app.store.checkpoints import campaign_named, head


@main.command()
@click.argument("campaign")
@json_option
def verify(campaign: str, as_json: bool) -> None:
    """Recompute every roll of a finished war. CAMPAIGN is its audit file, or its slug."""
    verdict = dice_audit.verify(audit := _audit(campaign))
    lines = [f"Seal: {dice.seal}" for dice in audit.dice]
    lines += [f"Set by the GM: {roll}" for roll in verdict.fixed]
    lines.append(
        f"{verdict.rolls} rolls: {len(verdict.fixed)} set by the GM, {len(verdict.faults)} false."
    )
    lines += [f"{verdict.battle_rolls} more inside battles."] * bool(verdict.battle_rolls)
    answer(as_json, asdict(verdict) | {"seals": [dice.seal for dice in audit.dice]}, lines)
    if verdict.faults:
        raise click.ClickException("\n".join(["The record does not hold.", *verdict.faults]))


def _audit(source: str) -> dice_audit.Audit:
    if os.path.isfile(source):  # noqa: PTH113 (Path raises on a name that is too long)
        try:
            return dice_audit.Audit.model_validate_json(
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
        return dice_audit.audit_of(db, campaign)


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
