"""One file a topic: its orders, its steps and its events."""

from importlib import import_module
from pkgutil import iter_modules


def load() -> None:
    """Import every topic, so that a new kind of order needs no entry anywhere else."""
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
