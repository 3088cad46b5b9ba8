import json
import sys

import pytest

from tests.site import Api, Browser


@pytest.fixture
def demo(skywatch):
    return lambda *flags: json.loads(skywatch("demo", "--json", *flags).stdout)


def apis(app, made, role):
    return [Api(app, seat["token"]) for seat in made["seats"] if seat["role"] == role]


def advance(app, made, phases):
    [gm] = apis(app, made, "gm")
    now = {key: gm.desk()[key] for key in ("week", "phase")}
    for _ in range(phases):
        now = gm.client.post("/advance", json=now).raise_for_status().json()


def test_every_seat_comes_with_a_token_and_a_link(app, demo):
    made = demo()
    assert [seat["role"] for seat in made["seats"]] == ["gm", "alien", *["country"] * 3]
    for seat in made["seats"]:
        desk = Api(app, seat["token"]).desk()
        assert (desk["campaign"], desk["role"]) == (made["campaign"], seat["role"])
        assert seat["link"].startswith("/")
        assert seat["name"] in Browser(app).get(seat["link"]).text


def test_countries_are_wealthy_balanced_and_manpower_in_turn(app, demo):
    countries = [api.desk()["country"] for api in apis(app, demo("--countries", 4), "country")]
    found = [(country["style"], country["upkeep"]) for country in countries]
    assert found == [("wealthy", 33), ("balanced", 31), ("manpower", 30), ("wealthy", 33)]
    assert all(country["player"] for country in countries)


def test_with_no_autopilot_and_no_orders_week_five_opens_with_55_49_and_42(app, demo):
    made = demo("--no-autopilot")
    advance(app, made, 8)
    desks = [api.desk() for api in apis(app, made, "country")]
    assert [(d["week"], d["country"]["funds"]) for d in desks] == [(5, 55), (5, 49), (5, 42)]


def test_bots_play_the_first_weeks_as_autopilot_would(app, demo):
    played, piloted = demo("--seed", 3, "--weeks", 1, "--no-autopilot"), demo("--seed", 3)
    advance(app, piloted, 2)
    one, other = [apis(app, m, "gm")[0].desk() | {"campaign": None} for m in (played, piloted)]
    assert (one["week"], one["phase"]) == (2, "orders")
    assert one == other


def test_with_no_seed_each_sandbox_is_a_new_world(app, demo):
    one, other = [apis(app, demo(), "gm")[0].desk() for _ in range(2)]
    assert one["map"] != other["map"]


@pytest.mark.parametrize("seed", [0, -(10**30)])
def test_any_whole_number_is_a_seed(demo, seed):
    one, other = [[seat["name"] for seat in demo("--seed", seed)["seats"]] for _ in range(2)]
    assert one == other


def test_the_same_seed_gives_other_tokens_and_links(demo):
    seats = demo("--seed", 1)["seats"] + demo("--seed", 1)["seats"]
    assert len({seat[key] for seat in seats for key in ("token", "link")}) == 20


def test_without_json_it_prints_a_link_for_each_seat(skywatch):
    assert skywatch("demo").stdout.count("http://127.0.0.1:8000/sandbox/") == 5


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is found another way")
def test_the_database_is_made_in_the_users_data_folder_by_default(demo, monkeypatch, tmp_path):
    monkeypatch.delenv("SKYWATCH_DATABASE_URL")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    demo()
    assert (tmp_path / "data/skywatch/skywatch.db").is_file()
