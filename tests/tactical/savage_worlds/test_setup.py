from collections import Counter
from typing import get_args

import pytest
from pydantic import ValidationError

from app.tactical.dice import Dice
from app.tactical.systems.savage_worlds.rules import Keyword, Rules
from app.web.core.templating import templates
from tests.tactical.kit import ALL_KIT, brief
from tests.tactical.savage_worlds.scene import RULES, SYSTEM, Strip


def set_up(**more):
    return SYSTEM.set_up(brief(**more), Dice(1))


@pytest.mark.parametrize(
    ("more", "others"),
    [
        ({}, {}),
        ({"air_support": True, "tanks": 5}, {"uav": 1, "ugv": 2}),
        ({"people": 1}, {"civilian": 1}),
        ({"people": 3, "site": "terror"}, {"civilian": 3, "ally": 3}),
    ],
)
def test_the_brief_brings_machines_civilians_and_allies(more, others):
    figures = set_up(**more).figures
    assert Counter(each.kind for each in figures) == {"trooper": 5, "alien": 5} | others
    assert len({each.hex for each in figures}) == len(figures)


def test_kits_bring_magazines_grenades_lamps_medkits_and_later_the_atc_8():
    bare, kitted = (set_up(night=True, kits=kits).figures[0] for kits in ({}, ALL_KIT))
    assert (bare.spare["rifle"], bare.sight, kitted.spare["rifle"], kitted.sight) == (30, 7, 60, 10)
    assert kitted.gear == [*bare.gear, "magazine", "grenade", "lamp", "medkit"]
    assert "atc_8" in set_up(tier=3, kits=ALL_KIT).figures[0].gear


def test_every_keyword_is_issued_at_some_tier():
    kits = [kit for t in RULES.troopers for kit in (*t.loadouts, t.ammunition, t.lights, t.medical)]
    issued = {word for kit in kits for key in kit for word in RULES.gear[key].keywords}
    assert issued == set(get_args(Keyword))


def test_wounds_and_gear_change_neither_the_ground_nor_the_cards():
    worn = brief(people=3)
    worn.troopers[0].wounds, worn.troopers[1].gear = 1, ["shotgun"]
    one, other = (SYSTEM.set_up(each, Dice(1)) for each in (worn, worn.fresh()))
    assert (one.rows, len(one.rows), len(one.rows[0])) == (other.rows, 17, 13)
    assert [(f.hex, f.card) for f in one.figures] == [(f.hex, f.card) for f in other.figures]


def test_the_objective_needs_more_troopers_than_aliens():
    strip = Strip()
    strip.trooper("D3")
    strip.alien("D2")
    assert not SYSTEM.score(strip.state).objective
    strip.trooper("D4")
    strip.trooper("D20", health="stable")
    score = SYSTEM.score(strip.state)
    assert (score.objective, score.humans_lost, score.over) == (True, 1 / 3, False)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda rules: rules["gear"].pop("rifle"), "no gear called rifle"),
        (lambda rules: rules["gear"]["rifle"].update(ranges=[4]), "three ranges"),
        (lambda rules: rules["gear"]["knife"].update(ranges=[1]), "only a gun or an expendable"),
        (lambda rules: rules["gear"].update({"k" * 31: rules["gear"]["knife"]}), "longer than 30"),
        (lambda rules: rules["gear"]["knife"].update(damage=[]), "damage dice"),
        (lambda rules: rules["gear"]["rifle"].update(keywords=["Airburst"]), "needs a blast"),
        (lambda rules: rules["aliens"][0]["traits"].pop("vigor"), "lack vigor"),
        (lambda rules: rules["troopers"][0]["traits"].pop("spirit"), "lack spirit"),
        (lambda rules: rules["troopers"].pop(), "at least 4"),
        (lambda rules: rules["others"].pop("ugv"), "at least 4"),
    ],
)
def test_a_house_rule_that_could_not_be_played_is_refused(spoil, cause):
    rules = RULES.model_dump(mode="json")
    spoil(rules)
    with pytest.raises(ValidationError, match=cause):
        Rules.model_validate(rules)


def test_the_rulebook_takes_its_figures_from_the_rules():
    chapter = templates.get_template("rules/systems/savage-worlds.html")
    figures = RULES.model_copy(update={"radio": 77})
    page = chapter.render(figures=figures)
    assert "77 with a radio" in page
    assert "2d8+1, AP\xa02, ROF\xa03, 30 rounds" in page
