"""What happens with nobody at a page: deadlines, notices and comparison battles.

Any number of workers may run.
"""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Event, Thread

from sqlalchemy import Engine

from app.accounts.limits import forget_old_counts
from app.accounts.receipts import forget_old_receipts
from app.campaigns.schedule.deadlines import run_due_tasks
from app.campaigns.schedule.due import due_campaigns
from app.campaigns.schedule.outages import beat
from app.campaigns.turns.battles import fight_comparisons, uncompared
from app.notifications.sending import send_due
from app.settings import Settings
from app.store.database import session
from app.store.failures import describe
from app.store.subprocesses import is_heavy
from app.store.tables.campaigns import Campaign

log = logging.getLogger("skywatch")

TICK_SECONDS = 1  # live players wait for it
PAUSE_SECONDS = 3
TIDYING_SECONDS = 3600
CAMPAIGNS_AT_ONCE = 4


class Timekeeper:
    """Each campaign's work gets a thread, so that a slow advance delays no other deadline."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.pool = engine, ThreadPoolExecutor(CAMPAIGNS_AT_ONCE)
        self.heavy_pool = ThreadPoolExecutor(1)  # they take turns, and must not hold up the rest
        self.busy: dict[int, Future[None]] = {}

    def tick(self) -> None:
        self.busy = {campaign: work for campaign, work in self.busy.items() if not work.done()}
        with session(self.engine) as db:
            beat(db)  # first, so that no deadline is played before an outage is known
            for due in [each for each in due_campaigns(db) if each not in self.busy]:
                pool = self.heavy_pool if is_heavy(db, db.get_one(Campaign, due)) else self.pool
                self.busy[due] = pool.submit(self._run, due)

    def _run(self, campaign: int) -> None:
        try:
            with session(self.engine) as db:
                run_due_tasks(db, campaign)
        except Exception as error:  # too broken even to tell its GM; the others still go on
            log.error("Campaign %s's deadline failed with %s", campaign, describe(error))


def compare_battles(engine: Engine) -> None:
    with session(engine) as db:
        campaigns = uncompared(db)
    for campaign in campaigns:
        try:
            with session(engine) as db:
                fight_comparisons(db, db.get_one(Campaign, campaign))
        except Exception as error:  # its advance will fail too, and tell its GM
            log.error("Campaign %s's battles failed with %s", campaign, describe(error))


def send_notices(engine: Engine, settings: Settings, site: str) -> None:
    with session(engine) as db:
        send_due(db, settings, site)


def forget_the_expired(engine: Engine) -> None:
    with session(engine) as db:
        forget_old_counts(db)
        forget_old_receipts(db)


def start(engine: Engine, settings: Settings, site: str, stop: Event) -> list[Thread]:
    """A thread each, so that a slow mail server never holds up a deadline."""
    jobs = [
        (Timekeeper(engine).tick, TICK_SECONDS),
        (lambda: send_notices(engine, settings, site), PAUSE_SECONDS),
        (lambda: compare_battles(engine), PAUSE_SECONDS),
        (lambda: forget_the_expired(engine), TIDYING_SECONDS),
    ]
    threads = [Thread(target=_repeat, args=(*job, stop), daemon=True) for job in jobs]
    for thread in threads:
        thread.start()
    return threads


def _repeat(job: Callable[[], None], seconds: float, stop: Event) -> None:
    while not stop.is_set():
        try:
            job()
        except Exception as error:  # the database may be restarting; the next round tries again
            log.error("The worker's round failed with %s", describe(error))
        stop.wait(seconds)
