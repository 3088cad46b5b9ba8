"""A seat is woken only when what it may see has changed."""

import pytest

from app.accounts.keys import digest
from app.campaigns.setup.lobby import place_first_base
from app.campaigns.turns.amend import amend_campaign
from app.campaigns.updates import Snapshot
from app.common.hexes import Hex
from app.engine.rules.sharing import Forward, Share
from app.engine.rulings.countries import AdjustFigures
from app.web.core.request import COOKIE
from tests.campaigns.schedule.hosted import act, say, schedule
from tests.kit import FAR, NEIGHBOUR, US
from tests.site import HIRE
from tests.table import hosted_war, take_on_deputy
from tests.web import scenes


def woken(game, deed, browsers):
    """The names of those whose marks the deed changes. `browsers` are (seat, browser) by name."""

    def marks(db, campaign):
        keys = {n: (seat, digest(b.client.cookies[COOKIE])) for n, (seat, b) in browsers.items()}
        return {name: Snapshot(db, campaign).marks(*key) for name, key in keys.items()}

    before = act(game, marks)
    assert all(before.values())
    deed(game)
    return {name for name, now in act(game, marks).items() if now != before[name]}


def everyone(game, *seats):
    return {seat: (game.seat(seat).number, game.browser(seat)) for seat in seats}


def amending(deed):
    return lambda game: act(game, lambda db, c: amend_campaign(db, c, c.turn, deed))


DEEDS = {
    "a sheet": (lambda game: game.api(US).put(), {US}),
    "a private word": (lambda game: say(game, US, "Psst", FAR), {FAR}),
    "a public word": (lambda game: say(game, US, "Hello"), {"alien", NEIGHBOUR, FAR}),
    "reading": (lambda game: game.browser(US).get(game.url(US, "reports")), set()),
    "a sighting": (amending(Forward(country=US, contact=1, to=[FAR])), {US, FAR}),
    "sharing": (amending(Share(country=NEIGHBOUR, to=[])), set()),
    "a quiet ruling": (amending(AdjustFigures(country=US, funds=5, reason="Why not")), set()),
    "an advance": (lambda game: game.advance(), {"alien", US, NEIGHBOUR, FAR}),
}


@pytest.mark.parametrize("what", DEEDS)
def test_a_deed_wakes_only_those_who_are_told_of_it(app, what):
    game, (deed, expected) = scenes.raider_in_reach(app), DEEDS[what]
    assert woken(game, deed, everyone(game, "alien", US, NEIGHBOUR, FAR)) == expected


def test_in_live_battles_only_a_whole_round_wakes_and_only_its_two_sides(app):
    def sends(seat):
        orders = {"week": 1, "country": US, "round": 1}
        return lambda game: game.api(seat).client.put("/battles", json=orders).raise_for_status()

    schedule(game := scenes.battle_joined(app), mode="live")
    seats = everyone(game, "alien", US, NEIGHBOUR)
    assert woken(game, lambda game: game.api(US).put(), seats) == {US}
    assert woken(game, sends(US), seats) == set()
    assert woken(game, sends("alien"), seats) == {"alien", US}


def test_neither_a_host_nor_a_deputy_is_woken_by_what_is_not_theirs(app):
    war = hosted_war(app)
    seats = everyone(war, 1, 2) | {"deputy": (2, take_on_deputy(war, 2))}
    assert woken(war, lambda war: say(war, 3, "Psst", 2), seats) == {2}
    assert woken(war, lambda war: war.api(3).put(HIRE), seats) == set()


def test_placing_a_first_base_wakes_nobody(app):
    war = hosted_war(app, start=False)
    hex = Hex.named(war.browser(2).get(war.url(2)).forms["base"].fields["hex"][0])
    assert woken(war, lambda war: act(war, place_first_base, 2, hex), everyone(war, 1, 3)) == set()
