import pytest

from app.engine.ruleset.handicap import with_handicap
from app.engine.ruleset.reading import RulesetError, as_one_file, read_ruleset
from tests.kit import Game
from tests.kit.rules import files_with

FILES = files_with({"handicap.income.manpower": 3})


@pytest.mark.parametrize(("files", "income"), [(FILES, 8), (with_handicap(FILES), 11)])
def test_the_handicap_adds_to_a_styles_income_only_when_it_is_chosen(files, income):
    game = Game("manpower", rules=read_ruleset(files))
    game.end_week()
    assert game.us.funds == 30 + income
    assert game.desk().rules.styles["manpower"].income == income


def test_a_handicapped_ruleset_can_be_downloaded_and_chosen_again_without_doubling():
    download = {"house.toml": as_one_file(with_handicap(FILES))}
    assert read_ruleset(with_handicap(download)).styles["manpower"].income == 11


def test_a_handicap_for_a_style_that_does_not_exist_is_refused():
    with pytest.raises(RulesetError, match="there is no style called 'feudal'"):
        read_ruleset(with_handicap(files_with({"handicap.income.feudal": 1})))
