import re

import pytest

from app.campaigns.turns.battles import fight_comparisons
from app.campaigns.turns.dice_audit import audit_of, verify
from app.store.tables.campaigns import Campaign
from tests.campaigns.schedule.hosted import act
from tests.web.scenes import battle_joined


@pytest.fixture
def fought(app):
    game = battle_joined(app)
    for seat in (1, "alien"):
        orders = {"week": 1, "country": 1, "round": 1, "then": "hand_over"}
        game.api(seat).client.put("/battles", json=orders).raise_for_status()
    act(game, fight_comparisons)
    return game


def test_the_page_gives_the_rank_and_the_result_that_the_report_will(fought):
    page = fought.browser(1).get(fought.url(1, "battle")).text
    assert re.search(r"The humans (rank|tie for ranks) \d+", page) and "What is at stake" in page
    foretold = page.partition("their result")[2].partition(".")[0]
    fought.advance()
    [report] = [each for each in fought.api(1).reports() if each["kind"] == "engagement"]
    assert "between" in foretold or report["text"].partition(" against")[0].lower() in foretold


def test_verify_recomputes_the_dice_inside_a_battle_and_finds_a_false_one(fought, db):
    audit = audit_of(db, db.get(Campaign, fought.campaign.id))
    verdict, rounds = verify(audit), audit.dice[0].battles
    assert (verdict.battle_rolls, verdict.faults) == (sum(len(each.rolls) for each in rounds), [])
    played = next(each for each in rounds if each.rolls)
    sides, face = played.rolls[0]
    played.rolls[0] = sides, face % sides + 1
    [fault] = verify(audit).faults
    assert f"round {played.round}, die 1" in fault
