"""What is wrong with the page that somebody has open."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.person import DESKTOP, PHONE

AXE = Axe().axe_script
UNFOLD = "document.querySelectorAll('main details').forEach((fold) => (fold.open = true))"
OVERHANG = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes
    .filter((node) => ["serious", "critical"].includes(node.impact))
    .map((node) => `${id}: ${node.target}. ${node.failureSummary}`));
}"""


def flaws(page):
    """With every fold open: in the dark on a desktop, and then in the light on a phone."""
    page.evaluate(UNFOLD)
    page.evaluate(AXE)
    found = []
    for theme, size in [("dark", DESKTOP), ("light", PHONE)]:
        page.emulate_media(color_scheme=theme)
        page.set_viewport_size(size)
        here = page.evaluate(VIOLATIONS)
        if overhang := page.evaluate(OVERHANG):
            here.append(f"scrolls sideways by {overhang} px")
        found += [f"{page.url}, {theme} at {size['width']} px: {flaw}" for flaw in here]
    return found
