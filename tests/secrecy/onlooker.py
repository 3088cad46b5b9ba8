"""A seat that reads all that it can get, and keeps every answer."""

import html
import re
from urllib.parse import parse_qsl, urljoin, urlsplit

from fastapi.routing import iter_route_contexts

from tests.kit import WINGMAN
from tests.secrecy.probes import probes
from tests.secrecy.stories import HEXES, do, launch

IDS = (1, 2, 3)


class Onlooker:
    def __init__(self, client, slug, seat):
        """`seat` is as in an address. The client is signed in, and sends the seat's token."""
        self.client, self.slug, self.seat = client, slug, seat
        self.answers, self.moment, self.shut = {}, "", set()

    def ask(self, method, url, note="", **body):
        response = self.client.request(method, url, follow_redirects=False, **body)
        head = [str(response.status_code), *map(": ".join, response.headers.items())]
        self.answers[f"{self.moment}: {method} {url}{note}"] = "\n".join([response.text, *head])
        return response

    def routes(self, seat):
        """Every address that the app serves by GET, as this campaign and seat would fill it."""
        known = {"slug": self.slug, "seat": seat}
        return [
            re.sub(r"{(\w+)[^}]*}", lambda part: known.get(part[1], "1"), route.path)
            for route in iter_route_contexts(self.client.app.routes)
            if "GET" in (route.methods or ())
        ]

    def look(self, now, last):
        """Past phases, and addresses that have been shut so far, wait for the last look."""
        self.moment = f"Week {now.week}, {now.phase}"
        self.read_everything(thorough=last)
        self.fish_in_the_api(now.week, now.phase)
        self.fish_in_the_pages(now.turn)

    def read_everything(self, thorough):
        waiting, asked = self.routes(self.seat), set()
        while waiting:
            url = waiting.pop(0)
            can_wait = url in self.shut or "turn=" in url
            if url in asked or (can_wait and not thorough):
                continue
            asked.add(url)
            response = self.ask("GET", url)
            if not response.is_success:
                self.shut.add(url)
            waiting += [link for link in _links(url, response.text) if _worth_it(link)]

    def try_the_doors_of(self, seat):
        for url in sorted(set(self.routes(seat)) - set(self.routes(self.seat))):
            self.ask("GET", url)

    def fish_in_the_api(self, week, phase):
        for number in IDS:
            # The last order is always refused, so nothing is stored.
            sheet = {"week": week, "phase": phase, "orders": [*probes(number), {}]}
            response = self.ask("PUT", "/api/v1/orders", f" (probes {number})", json=sheet)
            assert "refusals" in response.json(), response.text

    def fish_in_the_pages(self, turn):
        """An order at a guessed contact or an empty hex, posted as a form would be."""
        url = f"/campaigns/{self.slug}/{self.seat}/orders"
        csrf = re.search(r'name="_csrf" value="(\w+)"', self.client.get(url).text)[1]
        country = do("intercept", aircraft=WINGMAN, contact=IDS[-1])
        probe = launch("abduction", "T2") if self.seat == "alien" else country
        response = self.ask(
            "POST", url, data=probe | {"_act": "order", "_csrf": csrf, "_turn": turn}
        )
        assert response.status_code in (303, 422), "The form did not reach the rules."


class Spectator(Onlooker):
    """It has no seat, and tries its one key in every address."""

    def __init__(self, client, key):
        super().__init__(client, "twin", "1")
        self.key = key

    def routes(self, seat):
        return [re.sub("^/(watch|join)/1", rf"/\1/{self.key}", url) for url in super().routes(seat)]

    def look(self, now, last):
        self.moment = f"Week {now.week}, {now.phase}"
        self.read_everything(thorough=last)


def _links(url, page):
    hrefs = [html.unescape(href) for href in re.findall(r'<a\s[^>]*?href="([^"#]+)', page)]
    return [urljoin(url, href) for href in hrefs if not urlsplit(href).netloc]


def _worth_it(link):
    """Every link but the map's many hexes, and those that combine two choices."""
    query = dict(parse_qsl(urlsplit(link).query))
    return len(query) <= 1 and query.get("hex", HEXES[0]) in HEXES
