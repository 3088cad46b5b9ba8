from dataclasses import dataclass, fields, is_dataclass

import pytest
from pydantic import BaseModel

from app.engine.desk import Desk
from app.engine.seats import ALIEN
from app.engine.state.secrets import Secrets
from tests.kit import US, Game
from tests.secrecy.fields import REVIEWED, desk_fields, fields_under

ADVICE = """The fields that a desk can hold have changed:
{changes}
Whatever is on a desk can reach that seat's pages, API and bot. If the seat may know each new
field, run `python -m tests.secrecy.fields` and commit desk_fields.txt. If it may not, keep the
field in Secrets or in the hidden half of the ruleset."""


def test_every_field_that_a_desk_can_hold_has_been_reviewed():
    now, reviewed = desk_fields(), set(REVIEWED.read_text().splitlines())
    changes = [f"  {'new' if line in now else 'gone'}: {line}" for line in sorted(now ^ reviewed)]
    if changes:
        pytest.fail(ADVICE.format(changes="\n".join(changes)), pytrace=False)


def test_a_field_is_found_however_deep_it_lies():
    @dataclass
    class Leaky(Desk):
        extra: dict[str, list[Secrets | None]]

    assert "Leaky: Cost.points" in fields_under(Leaky)


@pytest.mark.parametrize("seat", [US, ALIEN])
def test_a_real_desk_holds_no_class_that_its_types_do_not_name(seat):
    """The whole ruleset, for one, would pass for its public half."""
    game = Game()
    game.know(*game.world.rules.topics)
    game.sight("E4")
    desk = game.desk(seat)
    named = {line.split()[1].split(".")[0] for line in fields_under(type(desk))}
    assert set(classes_held(desk)) <= named


def classes_held(value):
    if isinstance(value, BaseModel):
        yield type(value).__name__
        value = dict(value)
    elif is_dataclass(value):
        yield type(value).__name__
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from classes_held(part)
