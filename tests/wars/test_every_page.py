"""Every page of every seat opens, whatever random players have done. `make test-wars` runs it.

`WARS=20 pytest tests/wars/test_every_page.py` plays twenty wars in place of the usual few.
"""

import re

import pytest

from app.engine.orders import KINDS
from app.engine.seats import ALIEN, GM
from tests.campaigns.schedule.hosted import turn
from tests.site import pages_of
from tests.wars.stored import StoredWar
from tests.wars.war import EVENTFUL, seeds

USUAL = (1009, 1024)  # without battles, and with them
CODE = re.compile(r"\b(?:week|at|Contact|of) None\b|\b(?:nan|inf)\b|<\w+ object|\w+\(id=")
RUN_ON = re.compile(r"[a-z0-9]\.[A-Z][a-z]* [a-z]")  # two sentences, with no space between


def addresses(war):
    """Each seat's pages, and each thing that can be chosen on them."""
    world, url = war.world, war.game.url
    yield from ((GM, url("gm", page)) for page in pages_of("gm"))
    for id in [ALIEN, *(nation.id for nation in world.nations)]:
        yield from (
            (GM, url("gm", f"rulings?country={id}")),
            (GM, url("gm", f"overview?sees={id}")),
        )
    chosen = [f"hive?craft={craft.id}" for craft in world.hive.craft]
    chosen += [f"hive?hex={base.hex}" for base in world.hive.found]
    yield from ((ALIEN, url("alien", page)) for page in pages_of("alien") + chosen)
    for nation in world.nations:
        places = {each.hex for each in (*nation.bases, *nation.threats, *nation.targets)}
        chosen = [f"briefing?hex={hex}" for hex in sorted(places)]
        chosen += [f"briefing?contact={contact.id}" for contact in nation.contacts]
        chosen += [f"forces?base={base.id}" for base in nation.bases[1:]]
        pages = pages_of("country", tactics=bool(world.board.tactics)) + chosen
        yield from ((nation.id, url(nation.id, page)) for page in pages)


def require_open(browsers, visits):
    for seat, url in visits:
        page = browsers[seat].get(url)
        assert page.status == 200, url
        assert not CODE.findall(page.text) + RUN_ON.findall(page.html), url


def browsers_of(war):
    return {seat.number: war.game.browser(slug) for slug, seat in war.game.seats.items()}


def as_history(visits, when):
    return [(seat, f"{url}{'&' if '?' in url else '?'}turn={when}") for seat, url in visits]


@pytest.mark.parametrize("seed", seeds(*USUAL))
def test_every_page_opens_in_every_phase_of_a_war_and_again_as_history(app, seed):
    war, past = StoredWar(app, seed), {}
    browsers = browsers_of(war)
    while not war.over:
        war.write_sheets()
        past[turn(war.game)] = visits = list(addresses(war))
        require_open(browsers, visits)
        war.advance()
        war.rule()
    require_open(browsers, addresses(war))
    for when in list(past)[::5]:  # five is out of step with weeks of two phases and of three
        require_open(browsers, as_history(past[when], when))


def test_every_page_opens_before_and_after_every_kind_of_order(app):
    awaited = set(KINDS)
    for seed in EVENTFUL:
        war = StoredWar(app, seed)
        browsers = browsers_of(war)
        while not war.over:
            new, when, visits = war.write_sheets() & awaited, turn(war.game), list(addresses(war))
            require_open(browsers, visits if new else [])
            war.advance()
            require_open(browsers, [*addresses(war), *as_history(visits, when)] if new else [])
            war.rule()
            if not (awaited := awaited - new):
                return
    pytest.fail(f"Never accepted: {', '.join(sorted(awaited))}.")
