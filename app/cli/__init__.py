"""The `skywatch` command. Importing a module registers its commands."""

from app.cli import game, site
from app.cli.common import main

__all__ = ["game", "main", "site"]
