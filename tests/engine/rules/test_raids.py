import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.seats import ALIEN, EVERYONE
from tests.kit import ALPHA, DROPSHIP, FAR, NEIGHBOUR

RAID = {"kind": "raid", "hex": "H3", "squads": [ALPHA], "transports": {ALPHA: DROPSHIP}}


@pytest.fixture
def game(game):
    """Week 2. Aldmark serves a hive that has found the other two countries' first bases."""
    game.swear("betrayal")
    game.reveal(NEIGHBOUR)
    game.reveal(FAR)
    game.end_week()
    return game


def raid(game, total, **fields):
    game.order(RAID | fields)
    game.load(total=total)
    game.end_week()


def test_a_base_that_the_hive_has_not_found_reads_like_an_empty_hex(game):
    game.give_base("H5", seat=NEIGHBOUR)
    assert game.refusal(RAID | {"hex": "H5"}) == game.refusal(RAID | {"hex": "H6"})


def test_a_loyal_country_cannot_raid(game):
    assert "no base to raid" in game.refusal(RAID | {"hex": "T3"}, NEIGHBOUR)


def test_a_raid_goes_no_further_than_its_transport(game):
    assert "range of 6" in game.refusal(RAID | {"hex": "T3"})


def test_the_victim_defends_its_base_against_an_unidentified_force(game):
    game.give("missile_defence", NEIGHBOUR)
    raid(game, 65)
    fight = game.told(Fought)[0].fight
    assert (fight.ours, fight.theirs) == (10 * 3, 21 * 2)
    assert "Minor defeat against an unidentified force" in game.reports("engagement", NEIGHBOUR)
    assert "Aldmark" not in game.reports(seat=NEIGHBOUR) + game.reports(seat=EVERYONE)


@pytest.mark.parametrize(("total", "left"), [(60, 8), (61, 7), (101, 7)])
def test_a_raid_that_wins_destroys_one_facility(game, total, left):
    raid(game, total)
    assert len(game.nation(NEIGHBOUR).facilities) == left
    assert ("H3 Base lost:" in game.reports("engagement", NEIGHBOUR)) == (left == 7)


@pytest.mark.parametrize(("total", "outcome"), [(60, "did not win"), (61, "won")])
def test_the_hive_hears_how_its_sympathizers_raid_went(game, total, outcome):
    raid(game, total)
    assert f"Aldmark raided the base at H3 in Brevia, and {outcome}." in game.reports("pact", ALIEN)


def test_a_raid_gives_no_xp_leverage_or_morale(game):
    game.us.morale = 50
    raid(game, 101)
    assert (game.squad(ALPHA).level, game.us.leverage_options) == (1, [])
    assert (game.us.morale, game.nation(NEIGHBOUR).morale) == (50, 100)


def test_betrayal_is_two_raids_won(game):
    raid(game, 61)
    raid(game, 60, stalemate="withdraw")
    assert game.us.errand_week is None
    raid(game, 61)
    assert "has achieved Betrayal" in game.reports("pact")


def test_a_raid_on_a_base_that_has_gone_wins_nothing(game):
    game.place("H3", "base_assault")
    raid(game, 5)
    assert "found the base at H3 in Brevia deserted" in game.reports("engagement")
    assert "raided the base at H3 in Brevia, and found it deserted" in game.reports("pact", ALIEN)
    assert (game.us.errand_score, [base.hex for base in game.us.targets]) == (0, ["T3"])


def test_raiders_who_wreck_a_hangar_are_not_told_what_was_in_it(game):
    kinds = [
        f.kind for f in game.nation(NEIGHBOUR).facilities if f.kind not in ("bunker", "barracks")
    ]
    game.load(facility=kinds.index("hangar") + 1)
    raid(game, 85)
    assert "H3 Base lost: Hangar and " in game.reports("engagement", NEIGHBOUR)
    assert "H3 Base lost: Hangar." in game.reports("engagement")
