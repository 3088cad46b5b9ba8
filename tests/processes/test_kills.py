import signal
from collections import Counter
from contextlib import contextmanager
from datetime import datetime
from random import Random

import httpx
import pytest
from sqlmodel import SQLModel

from app.campaigns.lock import lock_campaign
from app.campaigns.setup.sandbox import make_sandbox, newest_sandbox
from app.campaigns.turns.advance import advance_campaign
from app.campaigns.turns.battles import battles_of, fight_comparisons
from app.engine.seats import GM
from app.store.checkpoints import head
from app.store.connections import connect
from app.store.database import session
from app.store.worlds import load_world, save_world
from tests import kit
from tests.cli.server import PATIENCE
from tests.processes.doom import Steps, doomed_site
from tests.processes.sites import tokens

NO_PART_OF_AN_ADVANCE = {"token", "rate_limit_counter", "invitation", "heartbeat"}
# Random names, and serial numbers, which PostgreSQL uses up even in a transaction that is lost.
INCIDENTAL = {"slug", "cache_key", "id", "head", "parent_id", "checkpoint_id"}
INCIDENTAL |= {"revision"}  # taking the lock to look raises it


@contextmanager
def opened(url):
    """Nothing stays open, so that a restarted server finds the database as the kill left it."""
    engine = connect(url)
    try:
        with session(engine) as db:
            yield db
    finally:
        engine.dispose()


def state(db):
    """The present world, and every row of every table."""
    campaign, rows = newest_sandbox(db), Counter()
    for name, table in SQLModel.metadata.tables.items():
        if name not in NO_PART_OF_AN_ADVANCE:
            for row in db.connection().execute(table.select()).mappings():
                kept = [value for column, value in row.items() if column not in INCIDENTAL]
                rows[name, repr([each for each in kept if not isinstance(each, datetime)])] += 1
    return load_world(db, campaign, head(db, campaign)), rows


def advance_in_peace(url):
    """Gives how many steps it took, and the state after it."""
    with opened(url) as db:
        campaign = newest_sandbox(db)
        with Steps() as steps:
            advance_campaign(db, campaign, campaign.turn)
        return steps.count, state(db)


def random_moment(dice, steps):
    """One in three is about the commit, where a kill could go either way."""
    step = dice.choice([steps - 1, steps]) if dice.random() < 1 / 3 else dice.randint(1, steps)
    return step, dice.uniform(0, 0.002)


def quiet_war(db):
    return make_sandbox(db, seed=1, weeks=2)


def war_in_battle(db):
    """In Battles, with a base's defence still to be fought."""
    campaign = make_sandbox(db, seed=1, autopilot=False, tactics="cortex")
    scene = kit.Game()
    scene.world = load_world(db, campaign, head(db, campaign))
    scene.us.commands_defences = True
    scene.place(scene.us.bases[0].hex, "base_assault")
    save_world(db, campaign, scene.world)
    db.commit()
    while head(db, campaign).phase != "battles":
        advance_campaign(db, campaign, campaign.turn)
    fight_comparisons(db, campaign)
    assert battles_of(db, campaign, campaign.turn)
    return campaign


@pytest.mark.parametrize(("make_war", "kills"), [(quiet_war, 40), (war_in_battle, 20)])
def test_a_server_killed_in_an_advance_comes_back_wholly_before_or_wholly_after_it(
    database_url, new_database, make_war, kills
):
    peace = new_database("peace")
    with opened(peace) as db:
        make_war(db)
        before = state(db)
    with opened(database_url) as db:
        gm = tokens(db, make_war(db))[GM]
    steps, after = advance_in_peace(peace)
    dice, outcomes = Random(1), Counter()

    for _ in range(kills):
        moment = random_moment(dice, steps)
        with doomed_site(moment) as (client, server):
            desk = client.get("/api/v1/desk", headers=gm).raise_for_status().json()
            now = {"week": desk["week"], "phase": desk["phase"]}
            assert now == {"week": before[0].board.week, "phase": before[0].board.phase}
            with pytest.raises(httpx.TransportError):
                client.post("/api/v1/advance", json=now, headers=gm)
            server.join(PATIENCE)
            assert server.exitcode == -signal.SIGKILL
        # A commit that was sent may outlive its sender. Taking the row waits for it.
        with opened(database_url) as db, lock_campaign(db, newest_sandbox(db)):
            found = state(db)
        outcome = "before" if found == before else "after" if found == after else "torn"
        assert outcome != "torn", f"killed at {moment} of {steps} steps: {found[1] - after[1]}"
        outcomes[outcome] += 1
        if outcome == "after":
            before, (steps, after) = after, advance_in_peace(peace)

    print(outcomes)
    assert outcomes["before"] and outcomes["after"]
