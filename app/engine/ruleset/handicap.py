"""The named option that evens out the economic styles."""

from collections.abc import Mapping

from app.basics.words import rus
from app.engine.ruleset import Ruleset
from app.engine.ruleset.reading import RulesetError, read_ruleset


def with_handicap(files: Mapping[str, str]) -> dict[str, str]:
    """A ruleset's files and one more, which turns the option on. A campaign stores them all."""
    rules = read_ruleset(files)
    if rules.options.handicap:
        return dict(files)
    if "options" in rules.model_fields_set:
        raise RulesetError(["This ruleset has its own [options]. Set handicap = true there."])
    return {**files, "the handicap option": "[options]\nhandicap = true\n"}


def bonuses(rules: Ruleset) -> list[str]:
    income = rules.handicap.income
    return [f"{rules.styles[key].label} ({rus(amount)})" for key, amount in income.items()]
