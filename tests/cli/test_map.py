import json

from click.testing import CliRunner

from app.cli import main


def check(*words):
    """Any use of the database would fail."""
    runner = CliRunner(env={"SKYWATCH_DATABASE_URL": "none"})
    return runner.invoke(main, ["map", "check", *map(str, words)], catch_exceptions=False)


def test_a_map_is_counted_sea_included(tmp_path):
    (path := tmp_path / "map.csv").write_text("column,row,terrain\n0,0,sea\n1,0,hills\n0,1,city\n")
    assert check(path).output == "Format: CSV\nHexes: 3\nAdjacent pairs: 3\n"


def test_unknown_terrain_and_includes_are_only_warnings(tmp_path):
    (path := tmp_path / "map.txt").write_text("include more.txt\n0101 lava\n0201 sea\n")
    result = check(path, "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["hexes"], answer["adjacent_pairs"]) == (0, 2, 1)
    for word in ("more.txt", "lava (1)"):
        assert word in result.stderr
        assert word in "".join(answer["warnings"])


def test_a_faulty_map_fails_with_its_line(tmp_path):
    (path := tmp_path / "map.csv").write_text("column,row,terrain\n0,x,sea\n")
    result = check(path, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Line 2: the row" in result.stderr


def test_a_missing_file_fails_in_plain_words(tmp_path):
    result = check(tmp_path / "lost.csv")
    assert result.exit_code == 1
    assert "lost.csv: No such file" in result.stderr
