"""The bytes that a first visit fetches: the heaviest briefing of week 50, and all that it names."""

import re
from collections.abc import Iterator

from bench.looks import site_on
from bench.results import Row
from bench.scenes import Scenes

MOST_KB = 100


def measure(scenes: Scenes) -> Iterator[Row]:
    with site_on(scenes.copy(50), scenes.war) as site:
        pages = [site.look(country) for country in site.countries]
        site.advance()
        pages += [site.look(country) for country in site.countries]
        page = max(pages, key=lambda each: len(each.sent))
        named = re.findall(r'<(?:link|script|img)\b[^>]*?(?:href|src)="([^"]+)"', page.text)
        files = sum(len(site.client.fetch(path, {}).sent) for path in named)
    total = (len(page.sent) + files) / 1000
    measured = f"{total:.0f} KB: the page, and {files / 1000:.0f} KB in {len(named)} files"
    yield Row(
        "A first visit in week 50", f"under {MOST_KB} KB compressed", measured, total < MOST_KB
    )
