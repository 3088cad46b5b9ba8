"""The named option that evens out the economic styles."""

from collections.abc import Mapping

from app.engine.ruleset.reading import read_ruleset


def with_handicap(files: Mapping[str, str]) -> dict[str, str]:
    """A ruleset's files and one more, which turns the option on. A campaign stores them all."""
    if read_ruleset(files).options.handicap:
        return dict(files)
    return {**files, "the handicap option": "[options]\nhandicap = true\n"}
