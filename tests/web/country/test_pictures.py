"""The pictures hold what the seat knows, and no more."""

import json

from app.bots.simulation import begin_war
from app.engine.procedures.people import leader_of
from app.engine.ruleset.reading import standard
from app.engine.state.dealings import Dilemma, Option
from tests.kit import ALPHA, DROPSHIP, FAR, US
from tests.web.scenes import backstage, kit_campaign, play, raider_wrecked, rule

STORM = {"kind": "deploy", "contact": 1, "squads": [ALPHA], "transports": {ALPHA: DROPSHIP}}


def read(game, page, seat=US):
    return game.browser(seat).get(game.url(seat, page))


def test_the_tree_names_no_topic_that_has_not_opened(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.know("laser_weaponry")
    play(game)
    play(game)
    page, known = read(game, "work"), {each["topic"] for each in game.api(US).desk()["topics"]}
    shown = {
        key for key, topic in standard().topics.items() if f">{topic.label} <small" in page.html
    }
    assert shown == known > {"laser_weaponry", "laser_cannon"}
    assert "Plasma" not in page.text


def test_dossiers_fill_in_and_a_country_that_saw_nothing_has_none(app):
    game = raider_wrecked(app)
    assert "Raider, drawn in detail" in (before := read(game, "dossiers").html)
    assert "Pale" not in before
    play(game, {US: [STORM]})
    play(game, total=85)
    assert "Pale, in outline only" in read(game, "dossiers").html
    assert "silhouette" not in read(game, "dossiers", FAR).html


def test_a_fight_is_a_card_and_a_shot_and_after_the_war_part_of_the_replay(app):
    game = raider_wrecked(app)
    play(game, {US: [STORM]})
    play(game, total=85)
    page = read(game, "briefing")
    assert "Decisive victory" in page.text and "The arithmetic" in page.text
    shots = [json.loads(each["data-moves"]) for each in page.find("li") if "data-moves" in each]
    assert [(symbol, len(way), tone) for [(symbol, way, tone)] in shots] == [("squad", 2, "win")]
    assert read(game, "replay").status == 404
    rule(game, "end")
    assert "Week 2: Aldmark won on the ground." in read(game, "replay", FAR).text


def test_every_facility_is_a_room_and_bare_rock_leads_to_building(app):
    game = kit_campaign(app)
    page = read(game, "forces")
    rooms = [each["href"] for each in page.find("a") if "open=" in each.get("href", "")]
    assert len(rooms) == len(game.api(US).desk()["bases"][0]["facilities"]) + 1
    [fold] = game.browser(US).get(rooms[-1]).find("details", id="fold-get-facilities")
    assert "open" in fold


def test_a_new_name_stays_text(app):
    game = kit_campaign(app)
    page = game.browser(US).submit(game.url(US, "forces"), "squad-1-rename", name="<i>Wolves")
    assert "<i>Wolves" in page.text and "<i>" not in page.html


def test_lessons_come_one_at_a_time_until_they_are_dismissed(app):
    game = kit_campaign(app)
    assert "Put the scientists to work" in read(game, "briefing").text
    game.api(US).put({"kind": "research", "topic": "medikits", "base": 1}, ready=False)
    page = read(game, "briefing")
    assert (page.text.count("Next step"), "Send up a patrol" in page.text) == (1, True)
    game.browser(US).submit(game.url(US, "briefing"), "stop-lessons")
    assert "Next step" not in read(game, "briefing").text
    assert "Next step" in read(game, "briefing", FAR).text


def test_a_tree_keeps_what_a_choice_ruled_out(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.know("night_eyes")
        scene.hive.evolved += ["harvesters", "silence"]
    play(game)
    assert "Living Gunsights Ruled out" in read(game, "work").text
    assert "Cruelty Ruled out" in read(game, "evolution", "alien").text
    assert "Ruled out" not in read(game, "work", FAR).text


def test_a_decision_stays_on_the_briefing_once_it_is_made(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        ways = [Option("pay", "Pay it.", {"rus": -2}), Option("run", "Run.", {"morale": -1})]
        scene.us.dilemmas.append(Dilemma(9, None, "Toll", "A troll.", ways, 99))
    game.api(US).put({"kind": "decide", "dilemma": 9, "choice": "pay"}).raise_for_status()
    text = read(game, "briefing").text
    assert "Decided Toll Pay it." in text and "Run." not in text


def test_the_same_seat_has_other_people_in_another_war():
    nations = [begin_war(standard(), seed, 2, "normal").nation(1) for seed in (1, 2)]
    assert len({leader_of(each, each.squads[0]) for each in nations}) == 2
