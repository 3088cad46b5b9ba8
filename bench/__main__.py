from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bench import (
    advance,
    armies,
    campaigns,
    crowd,
    imports,
    map_page,
    memory,
    neighbours,
    streams,
    wars,
    weeks,
    weight,
)
from bench.results import HEADING, Row, hardware
from bench.scenes import Scenes

BENCHMARKS: dict[str, Callable[[Scenes], Iterable[Row]]] = {
    "map-page": map_page.measure,
    "weeks": weeks.measure,
    "campaigns": campaigns.measure,
    "advance": advance.measure,
    "crowd": crowd.measure,
    "streams": streams.measure,
    "neighbours": neighbours.measure,
    "armies": armies.measure,
    "memory": memory.measure,
    "imports": imports.measure,
    "wars": wars.measure,
    "weight": weight.measure,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
def main(names: tuple[str, ...]) -> None:
    """Run the benchmarks named, or all, and print a Markdown table."""
    click.echo(f"{hardware()}\n\n{HEADING}")
    with TemporaryDirectory(prefix="skywatch-bench-") as folder:
        scenes = Scenes(Path(folder))
        for name in names or BENCHMARKS:
            for row in BENCHMARKS[name](scenes):
                click.echo(row)


if __name__ == "__main__":
    main()
