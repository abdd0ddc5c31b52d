"""Checking a page with axe."""

from axe_playwright_python.sync_playwright import Axe

SCRIPT = Axe().axe_script
RUN = """async ([part, options]) => {
    const {violations} = await axe.run(part ?? document, {resultTypes: ["violations"], ...options});
    return violations.map((each) => [each.id, each.nodes[0].html, each.nodes[0].failureSummary]);
}"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]  # all that a scheme can change


def violations(page, part=None, **options):
    """Each broken rule, with the first element that breaks it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(SCRIPT)
    return page.evaluate(RUN, [part, options])


def assert_accessible(page):
    """In both schemes, and with nothing wider than the window."""
    for scheme, options in ("light", {}), ("dark", {"runOnly": COLOUR_RULES}):
        page.emulate_media(color_scheme=scheme)
        found = violations(page, **options)
        assert found == [], (page.url, scheme, found)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
