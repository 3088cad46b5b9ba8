"""Every system. A package in this folder names its own as SYSTEM, and needs no other listing."""

from collections.abc import Mapping
from importlib import import_module
from pkgutil import iter_modules

from typing_extensions import TypedDict

from app.tactical.system import AnySystem

_found = [import_module(f"{__name__}.{each.name}").SYSTEM for each in iter_modules(__path__)]
SYSTEMS: dict[str, type[AnySystem]] = {system.key: system for system in _found}

# A ruleset's sections for them, each under its system's key.
_sections = {key: system.rules_type for key, system in SYSTEMS.items()}
Sections = TypedDict("Sections", _sections, total=False)  # type: ignore[misc]


def system_in(sections: Mapping[str, object], key: str) -> AnySystem:
    return SYSTEMS[key](sections[key])
