"""The whole path, from an empty database to the end of the second month."""

import re

import pytest
from playwright.sync_api import expect
from sqlmodel import select

from app.common.hexes import DIRECTIONS
from app.store.checkpoints import head
from app.store.database import session
from app.store.tables.campaigns import Campaign
from app.store.worlds import load_world
from tests.kit.dice import QUIET, loaded


@pytest.fixture(autouse=True)
def fixed_luck(monkeypatch):
    """The first country alone detects the craft, downs it, and wins on the ground."""
    monkeypatch.setattr("app.campaigns.setup.create.fresh_seeds", lambda: (1, "5eed" * 16))
    with loaded(QUIET | {"detect": [1, 100], "air": 6, "total": 85}):
        yield


def test_two_players_and_a_gm_play_eight_weeks(person, owner_link, app):
    gm, ada, ben, alien = map(person, ["Grace", "Ada", "Ben", "Zed"])
    gm.sign_up(owner_link)
    create_campaign(gm)
    gm.open_tab("Seats")
    seats = [country.name for country in stored_world(app).board.countries] + ["The aliens"]
    for player, seat in zip([ada, ben, alien], seats, strict=True):
        player.sign_up(gm.field(f"Invitation link for {seat}").input_value())
        expect(player.page.get_by_role("heading", level=1)).to_have_text(seat)
    gm.follow("Go to the lobby")
    gm.press("Start the war")
    for player in (ada, ben, alien):
        expect(player.page.locator("#whereabouts")).to_contain_text("Week 1")  # with no reload

    launch_an_abduction(alien, *flight_past_the_base(stored_world(app)))
    send_a_patrol(ada)
    start_research(ben)
    end_orders(gm, waiting_for=[ada, ben, alien])  # a preview would use up the loaded detection

    only_one_reads_the_detection(ada, ben)
    intercept(ada)
    publish(gm)
    expect(reports(ada)).to_contain_text("The craft was shot down")

    storm_the_wreck(ada)
    end_week(gm, 2, waiting_for=[ada, ben, alien])
    expect(reports(ada)).to_contain_text(re.compile(r"victory against the .* survivors"))
    expect(reports(ben)).not_to_contain_text("survivors")

    for week in range(3, 9):
        end_week(gm, week, waiting_for=[ada, ben, alien])
    for player in (ada, ben):
        for week in (4, 8):
            expect(reports(player, week)).to_contain_text(re.compile(r"upkeep took [1-9]"))


def stored_world(app):
    with session(app.state.engine) as db:
        campaign = db.exec(select(Campaign)).one()
        return load_world(db, campaign, head(db, campaign))


def create_campaign(gm):
    gm.follow("Start a campaign")
    gm.fill("Name of the campaign", "First Light")
    gm.fill("Countries for players", 2)
    gm.tick("The full")
    gm.tick("I am the GM")
    gm.tick("A person")
    gm.press("Create the campaign")


def flight_past_the_base(world):
    """A target and approach that end the first leg over the first country, near its base."""
    board, base = world.board, world.nation(1).bases[0].hex
    flights = [
        (over.distance(base), target, way)
        for target in board.territory(1)
        for way in DIRECTIONS
        if board.atlas[target].multiplier
        and board.owner(over := target.step(way, world.rules.hive.legs[1])) == 1
    ]
    return min(flights)[1:]


def launch_an_abduction(alien, target, approach):
    alien.choose(re.compile("choose its target"), target)
    alien.press("Show")
    alien.unfold("Abduction")
    alien.choose("Coming from the", approach)
    alien.press("Launch: Abduction")
    expect(alien.saved).to_contain_text("Abduction at")


def send_a_patrol(player):
    player.follow("Send a patrol")
    first = player.page.get_by_role("button", name="Patrol here with").first
    player.press(first.get_attribute("aria-label"))
    expect(player.saved).to_contain_text("patrols")


def start_research(player):
    player.follow("Choose research")
    player.press("Research Medikits")
    expect(player.saved).to_contain_text("Research Medikits")


def only_one_reads_the_detection(finder, other):
    sighting = reports(finder).get_by_text(re.compile(r"Contact 1: .* heading")).inner_text()
    expect(reports(other)).not_to_contain_text("Contact")
    own_page = other.page.url
    assert other.visit(finder.page.url) == 404
    assert sighting not in other.page.content()
    other.visit(own_page)
    other.open_tab("Briefing")
    other.visit(other.page.url + "?contact=1")
    assert "Contact 1" not in other.page.content()


def intercept(player):
    player.open_tab("Briefing")
    player.follow("Intercept")
    player.tick("Aggressive")
    player.press("Intercept")
    expect(player.saved).to_contain_text("intercepts Contact 1 (Aggressive)")


def storm_the_wreck(player):
    player.open_tab("Briefing")
    player.follow("Send squads")
    player.press("Send them")
    expect(player.saved).to_contain_text("Attack Contact 1")


def end_orders(gm, waiting_for):
    for player in waiting_for:
        player.open_tab("Orders")
        player.press("I'm ready")
    gm.open_tab("Overview")
    expect(gm.main.get_by_text("Ready", exact=True)).to_have_count(len(waiting_for))
    gm.press("Advance to Reactions")


def end_week(gm, week, waiting_for):
    end_orders(gm, waiting_for)
    publish(gm)
    expect(gm.page.get_by_role("heading", level=1)).to_have_text(f"Week {week + 1}, Orders")


def publish(gm):
    gm.follow("Preview the result")
    gm.press("Publish")


def reports(player, week=None):
    player.open_tab("Reports")
    if week:
        player.choose("Week", str(week))
        player.press("Show")
    return player.main
