from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from app.campaigns.turns.battles import battle_in, battles_of
from app.engine.seats import ALIEN, GM
from app.store.tables.campaigns import Campaign
from tests.cli.server import PATIENCE
from tests.processes.sites import site, tokens
from tests.web.scenes import battle_joined

ROUND = {"week": 1, "country": 1, "round": 1}
EACH = 6


def at_once(calls):
    start = Barrier(len(calls), timeout=PATIENCE)

    def call(each):
        start.wait()
        return each().status_code

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(call, calls))


def test_both_sides_sending_at_once_play_one_round_and_an_advance_loses_none(app, db, tmp_path):
    game = battle_joined(app, "savage-worlds")
    seats, turn = tokens(db, game.campaign), db.get(Campaign, game.campaign.id).turn

    def send(client, seat, **changes):
        return lambda: client.put("/api/v1/battles", json=ROUND | changes, headers=seats[seat])

    def advance(client):
        now = {"week": 1, "phase": "battles"}
        return lambda: client.post("/api/v1/advance", json=now, headers=seats[GM])

    def rounds_played():
        [row] = battles_of(db, game.campaign, turn)
        db.rollback()
        return len(row.content["account"]), battle_in(row).over

    with site(tmp_path / "one.log", 1) as one, site(tmp_path / "two.log", 2) as two:
        statuses = at_once([send(c, s) for c in (one, two) for s in (1, ALIEN)] * EACH)
        assert set(statuses) == {200, 409}
        assert rounds_played() == (1, False)

        sends = [send(one, 1, round=2), send(two, ALIEN, round=2)]
        *sent, first, second = at_once([*sends, advance(one), advance(two)])
    assert sorted([first, second]) == [200, 409]
    assert rounds_played() == (2 if sent == [200, 200] else 1, True)
    assert sum("It was played out" in each["text"] for each in game.api(1).reports()) == 1
