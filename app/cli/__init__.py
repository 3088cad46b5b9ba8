"""The `skywatch` command. Importing a module registers its commands."""

from app.cli import data, game, simulate, site
from app.cli.common import main

__all__ = ["data", "game", "main", "simulate", "site"]
