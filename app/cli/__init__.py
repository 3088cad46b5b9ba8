"""The `skywatch` command. Importing a module registers its commands."""

from app.cli import battle, data, game, simulate, site
from app.cli.common import main

__all__ = ["battle", "data", "game", "main", "simulate", "site"]
