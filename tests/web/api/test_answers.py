import json
import re
from types import SimpleNamespace
from typing import get_args

import pytest

from app.common.hexes import Hex
from app.engine.ruleset.hidden import Effect
from app.engine.ruleset.reading import standard
from app.engine.state import affairs, dealings, hive, things
from app.main import create_app
from app.settings import Settings
from app.web.api.answers.accounts import LedgerEntry
from app.web.api.answers.base import Answer
from app.web.api.answers.forces import Team
from tests.kit import NEIGHBOUR, US
from tests.site import HIRE, sandbox
from tests.web.api.answer_fields import PROMISED, answer_fields
from tests.web.scenes import backstage, battle_joined, late_war, rule

# Bodies that are sent back as they came, and the framework's own errors.
NOT_FROM_THE_ENGINE = {
    "MessageBody",
    "ShareBody",
    "ForwardBody",
    "HTTPValidationError",
    "ValidationError",
}


def test_the_answers_have_exactly_the_fields_that_are_promised(app):
    """Bots rely on every line. Add to the list freely, but never take from it."""
    assert answer_fields(app.openapi()) == set(PROMISED.read_text().splitlines())


def fill_every_list(scene):
    us, hex = scene.us, Hex.named("E3")
    us.doctrine = affairs.Doctrine()
    us.adaptations.append(affairs.Adaptation("Hide", "It shone.", ("tank",), 1))
    us.bribe, scene.hive.goals = affairs.Bribe(US, "tribute", "Pay.", 5, 99), ["ore"]
    us.ledger.append(affairs.Entry(what="Aid", rus=1))
    us.encounters.append(affairs.Encounter(species="pale", label="Pale", fm=1))
    us.sorties.append(affairs.Sortie(vehicle=1, patrol=hex))
    us.standing_patrols.append(affairs.StandingPatrol(vehicle=1, hex=hex))
    us.studies.append(affairs.Study(topic="laser_weaponry", base=1))
    us.jobs.append(affairs.Job(id=1, blueprint="laser_rifles", base=1, ordered=1, count=1))
    us.squads.append(things.Squad(id=9, kind="infantry", base=1, name="New", due=99))
    us.dilemmas.append(
        dealings.Dilemma(9, None, "Toll", "Pay.", [dealings.Option("a", "Yes", {})], 99)
    )
    us.deals.append(dealings.Deal(US, NEIGHBOUR, 1, dealings.Goods(1), dealings.Goods(2), 99))
    us.calls.append(dealings.Call(US, 1, "", 0, 99))
    scene.hive.gifts.append(hive.Gift(country=NEIGHBOUR, what="rus", ap=1))


def ask_late_in_a_war(app):
    game = late_war(app)
    game.api(US).put(HIRE).raise_for_status()
    assert game.api(US).put(HIRE | {"base": 9}).status_code == 422
    with backstage(game) as scene:
        fill_every_list(scene)
    for seat in ("gm", "alien", US):
        for path in ("/desk", "/reports", "/messages", "/news"):
            game.api(seat).read(path)
    rule(game, "end")
    game.api(US).read("/chronicle")


def ask_in_a_battle(app):
    game = battle_joined(app, "savage-worlds")
    for seat in (US, "alien"):
        game.api(seat).read("/battles")
        orders = {"week": 1, "country": US, "round": 1, "then": "hand_over"}
        game.api(seat).client.put("/battles", json=orders).raise_for_status()
    game.api(US).desk()


def test_every_model_can_be_filled_from_the_engine(app, tmp_path, monkeypatch):
    """`Answer.of` reads attributes by name, which mypy cannot check. So a rename must fail here."""
    filled, fill = set(), Answer.__init__

    def noting(answer, **fields):
        filled.add(type(answer).__name__)
        fill(answer, **fields)

    monkeypatch.setattr(Answer, "__init__", noting)
    elsewhere = create_app(Settings(database_url=f"sqlite:///{tmp_path}/elsewhere.db"))
    ask_late_in_a_war(app)
    ask_in_a_battle(elsewhere)
    elsewhere.state.engine.dispose()
    assert set(app.openapi()["components"]["schemas"]) - filled == NOT_FROM_THE_ENGINE


def test_a_field_that_the_engine_gains_is_not_sent_and_one_that_it_loses_is_an_error():
    team = {"id": 1, "kind": "science_team", "base": 1, "due": None, "moving": False, "ready": True}
    assert Team.of(SimpleNamespace(**team, secret=7)).model_dump() == team
    team["arrives"] = team.pop("due")
    with pytest.raises(AttributeError, match="due"):
        Team.of(SimpleNamespace(**team))


def test_a_whole_number_is_sent_without_a_point():
    assert LedgerEntry(what="Aid", rus=3).model_dump_json() == '{"what":"Aid","rus":3}'


def test_the_schema_names_nothing_from_the_hidden_half_of_the_ruleset(app):
    rules = standard()
    tables = [rules.topics, rules.species, rules.craft, rules.missions, rules.objectives]
    names = [name for table in tables for key, each in table.items() for name in (key, each.label)]
    names += [*rules.blueprints, *get_args(Effect)]
    schema = json.dumps(app.openapi())
    assert [name for name in names if re.search(rf"\b{name}\b", schema, re.IGNORECASE)] == []


def test_fields_that_do_not_apply_are_left_out_and_not_null(app):
    game = sandbox(app, weeks=2)
    assert {"troopers", "lockers"}.isdisjoint(game.api(US).desk())
    assert {"seat" in report for report in game.api(US).reports()} == {False}
    assert {"seat" in report for report in game.api("gm").reports()} == {True}
