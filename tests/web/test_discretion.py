"""What the pages must not give away, beside what `tests/secrecy` compares."""

import re

from app.engine.ruleset.reading import standard
from tests.web.scenes import backstage, kit_campaign, play, raider_wrecked


def test_the_odds_are_the_same_whatever_really_waits_at_the_wreck(app):
    game = raider_wrecked(app)
    ann, url = game.browser(1), game.url(1, "briefing?contact=1")
    before = ann.submit(url, "deploy", _preview="yes")
    with backstage(game) as scene:
        scene.hive.craft[0].species, scene.hive.craft[0].raw = "oracle", 99
    assert "stalemate 20%" in before.text
    assert ann.submit(url, "deploy", _preview="yes").html == before.html


def test_an_unseen_mission_costs_morale_without_a_word_of_what_or_where(app):
    game = kit_campaign(app)
    with backstage(game) as scene:
        scene.place("E8")
    play(game, detect=100)
    play(game, detect=100)
    assert game.api(1).desk()["country"]["morale"] < 100
    for name in ("briefing", "reports", "copy?week=1"):
        text = game.browser(1).get(game.url(1, name)).text.partition("Choose a hex on the map")[0]
        assert "Week 1 ends" in text
        assert not re.search(r"(?i)abduct|raider|E8", text), name


def test_no_form_and_no_schema_names_an_unopened_topic_or_an_unmet_species(app):
    game, rules = kit_campaign(app), standard()
    with backstage(game) as scene:
        hidden = {key: topic for key, topic in rules.topics.items() if not scene.us.lead(key)}
    hidden |= rules.species
    names = "|".join([*hidden, *(each.label for each in hidden.values())])
    pages = ["briefing?hex=E3", "forces", "work", "council", "orders"]
    for url in ["/api/v1/openapi.json", *(game.url(1, page) for page in pages)]:
        answer = game.browser(1).client.get(url).raise_for_status()
        assert not re.findall(rf"\b(?:{names})\b", answer.text), url
