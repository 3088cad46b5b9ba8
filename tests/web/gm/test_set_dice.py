"""The GM sets a die or a result, and those whom the roll touches are told."""

import re

import pytest

from app.engine.procedures.fight_report import Fought
from app.engine.rules.air_combat import Dogfight
from app.engine.rulings.fate import SetDie
from app.engine.seats import ALIEN, EVERYONE
from tests import kit
from tests.kit import ALPHA, FAR, JET, NEIGHBOUR, US
from tests.web.scenes import INTERCEPT, battle_joined, raider_in_reach

WHY = {"reason": "For the story", "tell": True}
RESULTS = [row.label for row in kit.Game().world.rules.ground.results]


def fight(**ruling):
    game = kit.Game()
    game.order("deploy", contact=game.sight("E3"), squads=[ALPHA])
    game.amend(SetDie(key="1:ground:craft1", **WHY | ruling))
    return game


def who_heard(game):
    seats = (ALIEN, US, NEIGHBOUR, FAR, EVERYONE)
    return [seat for seat in seats if "For the story" in game.reports(seat=seat)]


@pytest.mark.parametrize(("tell", "told"), [(True, [ALIEN, US]), (False, [])])
def test_those_whom_a_roll_touches_hear_of_it_with_its_result_and_no_sooner(tell, told):
    game = fight(value=99, tell=tell)
    assert who_heard(game) == []
    game.end_week()
    assert (who_heard(game), game.told(Fought)[0].fight.die) == (told, 99)


@pytest.mark.parametrize(("result", "told"), [("Yes", [US]), ("No", [])])
def test_a_sighting_that_the_gm_makes_fail_is_told_to_nobody(result, told):
    game = kit.Game()
    game.place("E3")
    game.amend(SetDie(key=f"1:detect:craft1:{US}", result=result, **WHY))
    game.advance()
    assert (who_heard(game), len(game.us.contacts)) == (told, len(told))


@pytest.mark.parametrize("label", RESULTS)
def test_the_gm_can_decide_any_result_whatever_the_odds(label):
    """20 against 63 takes 68 off the die, so no face gives more than a minor defeat."""
    game = fight(result=label)
    game.end_week()
    assert game.told(Fought)[0].fight.result.label == label
    assert ("The GM decided" in game.reports()) == (RESULTS.index(label) > 4)


def test_the_gm_can_decide_a_dogfight_that_no_face_could_win():
    game = kit.Game()
    game.order("patrol", aircraft=JET, hex="E3")
    game.order("intercept", aircraft=JET, contact=game.sight("E3", "bombardment", arrives=2))
    game.amend(SetDie(key=f"1:air:craft1:{US}:0", result="Aircraft unharmed, craft killed", **WHY))
    game.end_week()
    assert "the GM decided" in game.told(Dogfight)[0].text()
    assert game.us.contacts[0].status == "wreck"


def test_the_preview_names_the_country_of_a_roll_and_offers_its_results(app):
    game = raider_in_reach(app)
    game.api(US).put(INTERCEPT).raise_for_status()
    gm, preview = game.browser("gm"), game.url("gm", "preview")
    page = gm.get(preview)
    assert page.find("optgroup")[0]["label"].startswith("Aldmark attacks Craft 1")
    (crash,) = [o["value"] for o in page.find("option") if o["value"].endswith("craft crashed")]
    gm.submit(page, "result", choice=crash, reason="For the story")
    game.advance()
    assert game.api(US).desk()["contacts"][0]["status"] == "wreck"
    heard = ["For the story" in str(game.api(seat).reports()) for seat in ("alien", US, FAR)]
    assert heard == [True, True, False]


def test_the_roll_of_a_joint_fight_names_every_country_in_it():
    game = kit.Game()
    game.sight("F3")
    for seat in (US, NEIGHBOUR):
        game.order("deploy", seat, contact=1, squads=[ALPHA], transports={ALPHA: kit.DROPSHIP})
    game.end_week()
    notes = [roll.note for roll in game.rolls if roll.key.split(":")[1] in ("ground", "spot")]
    assert ["Aldmark and Brevia" in note for note in notes] == [True, True]


def test_set_a_die_explains_a_battles_rank_die(app):
    game = battle_joined(app)
    text = game.browser("gm").get(game.url("gm", "preview")).text
    assert "Its die only breaks ties" in text
    assert re.search(r"on a d\d+: Aldmark in battle. The rank is \d+ plus this die", text)
