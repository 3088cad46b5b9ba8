"""Wars with a host: Ann holds country 1 and hosts, Bob has 2 and Cy has 3."""

import html
import re

from app.store.database import session
from app.store.tables.campaigns import Campaign
from tests.campaigns.schedule.hosted import deadline, tick, turn
from tests.site import PASSWORD, Browser, Game, real_campaign
from tests.web.scenes import backstage


def hosted_war(app, people=("Ann", "Bob", "Cy"), **plan):
    usual = {"players": len(people), "part": "country", "one_deadline": True}
    return real_campaign(app, people, **usual | plan)


def afresh(game):
    """With its seats as they now are."""
    with session(game.app.state.engine) as db:
        return Game(game.app, db, db.get_one(Campaign, game.campaign.id))


def link_on(page):
    return html.unescape(re.search(r'value="[^"]*(/join/[^"]+)"', page.html)[1])


def join(app, link, name, **typed):
    """A new browser, and the page that it lands on."""
    browser = Browser(app)
    return browser, browser.submit(link, "sign-up", name=name, password=PASSWORD, **typed)


def take_on_deputy(game, seat, name="Dee"):
    link = link_on(game.browser(seat).submit(game.url(seat, "table"), "invite-deputy"))
    return join(game.app, link, name)[0]


def play_phase(game, clock, *ready):
    """Those seats say that they are ready. If that is not all, the deadline comes."""
    before = turn(game)
    for seat in ready:
        game.api(seat).put().raise_for_status()
    tick(game)
    if turn(game) == before:
        clock.now = deadline(game)
        tick(game)


def fell(game, seat):
    with backstage(game) as scene:
        scene.world.board.country(seat).fallen = True
