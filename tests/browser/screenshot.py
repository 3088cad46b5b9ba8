"""Retake the README's pictures, from a sandbox that bots have played."""

from base64 import b64encode
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from app.main import create_app
from app.settings import Settings
from tests.browser.live import launched, served
from tests.site import sandbox

PICTURE = Path(__file__).parents[2] / "docs" / "briefing.png"
SEED, COUNTRIES, WEEKS = 3, 4, 12
PHONES = PICTURE.with_name("phones.png")
ON_PHONES = ["forces", "work#tree", "dossiers", "reports?kind=engagement#main", "paper"]
WINDOW = {"width": 1360, "height": 800}


def send_patrols(api):
    """Each interceptor that can fly goes to a city of its own, away from the bases."""
    desk, orders = api.desk(), []
    bases = {base["hex"] for base in desk["bases"]}
    own = [cell for cell in desk["map"] if cell["country"] == desk["country"]["id"]]
    cities = [cell["hex"] for cell in own if cell["name"] and cell["hex"] not in bases]
    jets = [vehicle["id"] for vehicle in desk["vehicles"] if vehicle["kind"] == "interceptor"]
    for jet, city in zip(jets, cities, strict=False):
        order = {"kind": "patrol", "aircraft": jet, "hex": city}
        if api.put(*orders, order).is_success:
            orders.append(order)


def intercept_one(api):
    desk = api.desk()
    flying = [contact for contact in desk["contacts"] if contact["status"] == "flying"]
    for sortie, contact in product(desk["sorties"], flying):
        order = {"kind": "intercept", "aircraft": sortie["vehicle"], "contact": contact["id"]}
        if api.put(order, ready=False).is_success:
            return


def liveliness(desk):
    statuses = [contact["status"] for contact in desk["contacts"]]
    patrols = [sortie for sortie in desk["sorties"] if sortie["patrol"]]
    return len(statuses) + len(set(statuses)) + len(patrols)


def set_the_scene(app):
    """Returns a link to the chosen country, in Reactions, when the contacts are fresh."""
    demo, countries = sandbox(app, COUNTRIES, SEED, WEEKS, autopilot=True), range(1, COUNTRIES + 1)
    for country in countries:
        demo.browser(country).get(demo.url(country, "reports"))  # so that only the news is unread
        send_patrols(demo.api(country))
    demo.advance()
    country = max(countries, key=lambda each: liveliness(demo.api(each).desk()))
    intercept_one(demo.api(country))
    return demo.link(country)


def photograph(app, link):
    with served(app) as site, launched() as browser:
        page = browser.new_page(viewport=WINDOW, color_scheme="dark", reduced_motion="reduce")
        page.goto(site + link)
        page.screenshot(path=PICTURE)
        seat, shots = page.url.rpartition("/")[0], []
        page.set_viewport_size({"width": 390, "height": 800})
        for name in ON_PHONES:
            page.goto(f"{seat}/{name}")
            shots.append(b64encode(page.screenshot()).decode())
        side_by_side(browser, shots)


def side_by_side(browser, shots):
    page = browser.new_page(viewport={"width": 404 * len(shots), "height": 816})
    images = "".join(f'<img src="data:image/png;base64,{shot}">' for shot in shots)
    page.set_content(f'<body style="display:flex;gap:12px;background:#4b6074">{images}')
    page.screenshot(path=PHONES)


def main():
    with TemporaryDirectory() as folder:
        app = create_app(Settings(database_url=f"sqlite:///{folder}/site.db"))
        photograph(app, set_the_scene(app))
        app.state.engine.dispose()
    print(f"Saved {PICTURE}, {PICTURE.stat().st_size // 1000} KB.")


if __name__ == "__main__":
    main()
