import json

from click.testing import CliRunner

from app.cli import main


def test_simulate_plays_whole_wars_the_same_for_a_seed_and_touches_no_database(tmp_path):
    env = {"SKYWATCH_DATABASE_URL": f"sqlite:///{tmp_path / 'unused.db'}"}
    command = [
        "simulate",
        "--games",
        "2",
        "--countries",
        "2",
        "--seed",
        "5",
        "--jobs",
        "1",
        "--json",
    ]
    first, second = (json.loads(CliRunner().invoke(main, command, env=env).stdout) for _ in "12")
    assert first == second
    assert first["games"] == 2
    assert 0 <= first["human_wins"] <= 2
    assert 1 < first["median_weeks"] <= 60
    assert not list(tmp_path.iterdir())
