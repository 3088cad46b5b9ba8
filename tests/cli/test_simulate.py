import json

import pytest
from click.testing import CliRunner

from app.cli import main
from tests.kit.rules import files_with


def simulate(*options, **env):
    usual = ["--games", "2", "--countries", "3", "--seed", "5", "--jobs", "1"]
    return CliRunner().invoke(main, ["simulate", *usual, *map(str, options)], env=env)


def house_rules(folder, changes=None, encoding="utf-8"):
    file = folder / "house.toml"
    text = files_with({"hive.last_week": 3} | (changes or {}))["house.toml"]
    file.write_text(text, encoding=encoding)
    return file


def test_simulate_plays_whole_wars_the_same_for_a_seed_and_touches_no_database(tmp_path):
    env = {"SKYWATCH_DATABASE_URL": f"sqlite:///{tmp_path / 'unused.db'}"}
    first, second = (json.loads(simulate("--countries", 2, "--json", **env).stdout) for _ in "12")
    assert first == second
    assert first["games"] == 2
    assert 0 <= first["human_wins"] <= 2
    assert 1 < first["median_weeks"] <= 60
    assert not list(tmp_path.iterdir())


def test_it_plays_by_a_gms_own_ruleset_however_it_was_saved(tmp_path):
    result = simulate("--ruleset", house_rules(tmp_path, encoding="utf-16"))
    assert "Humanity won 0 of 2" in result.stdout
    assert "The median war took 3 weeks." in result.stdout


def test_the_report_is_one_page_of_charts_in_which_labels_stay_text(tmp_path):
    rules = house_rules(tmp_path, {"styles.wealthy.label": '"><script>x</script>'})
    assert simulate("--ruleset", rules, "--report", tmp_path / "report.html").exit_code == 0
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 5
    assert "&lt;script&gt;x" in page
    assert [word for word in ("<script", "src=", "href=", "url(") if word in page] == []


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--ruleset", "absent.toml"], "Cannot read absent.toml"),
        (["--ruleset", "bad/house.toml"], "house.toml: gear.tank.cost: should be greater"),
        (["--report", "absent/report.html"], "Cannot write absent/report.html"),
        (["--ruleset", "house.toml", "--report", "house.toml"], "would overwrite the ruleset"),
    ],
)
def test_a_bad_file_is_refused_before_any_war_is_fought(tmp_path, monkeypatch, options, reason):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bad").mkdir()
    house_rules(tmp_path / "bad", {"gear.tank.cost": -2})
    before = house_rules(tmp_path).read_text()
    result = simulate(*options)
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr
    assert (tmp_path / "house.toml").read_text() == before
