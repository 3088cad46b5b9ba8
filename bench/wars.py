"""A sample of whole wars between bots, scaled up to ten minutes."""

import os
import time
from collections.abc import Iterator

from app.bots.simulation import Terms, simulate
from app.engine.ruleset.reading import read_ruleset, standard_files
from bench.results import Row
from bench.scenes import Scenes

SAMPLE, CORES = 100, 2
ABOUT_1000 = 950


def measure(scenes: Scenes) -> Iterator[Row]:
    ruleset = read_ruleset(standard_files())
    start, spent = time.perf_counter(), os.times().children_user
    wars = list(simulate(ruleset, Terms(countries=6), range(1, SAMPLE + 1), CORES))
    rate = len(wars) * 600 / (time.perf_counter() - start)
    each = (os.times().children_user - spent) / len(wars)
    weeks = sum(war.weeks for war in wars) / len(wars)
    measured = (
        f"{rate:,.0f}, from a sample of {SAMPLE}: {each:.2f} CPU-seconds and {weeks:.0f} weeks each"
    )
    work = "Six-country wars in ten minutes on two cores"
    yield Row(work, "about 1,000", measured, rate >= ABOUT_1000)
