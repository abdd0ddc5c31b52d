"""Driving the dice widgets in a browser."""

from playwright.sync_api import expect

from support import Newsletter

ISSUE = """\
## First

```calculator
```

```calculator
dice: 6-6-6-6-6
```

## Second

```game
players: Ann
```

```game
players: Boris, Vera
```
"""
PATIENCE = 30_000  # milliseconds; a busy machine is slow to start Python on a page

expect.set_options(timeout=PATIENCE)


def build_club(folder, language="en"):
    """A site whose first issue has two calculators and two games."""
    newsletter = Newsletter(folder, language)
    newsletter.issue(ISSUE)
    newsletter.build()
    return newsletter.site


class Live:
    """A widget that has come to life. `widget["die"]` finds its parts."""

    def __init__(self, page, name, place=0):
        self.page = page
        self.root = page.locator(f'[data-widget="{name}"]').nth(place)
        self.wait()

    def __getitem__(self, part):
        return self.root.locator(f'[data-part="{part}"]')

    def wait(self):
        self.root.scroll_into_view_if_needed()
        expect(self.root).to_have_attribute("data-ready", "")

    def reload(self):
        self.page.reload()
        self.wait()

    def row(self, row):
        return self.root.locator(f'[data-row="{row}"]')

    def dice(self):
        return "".join(self["face"].all_text_contents())

    def rig(self, faces):
        """The next dice thrown on the page land as given. Brython draws numbers of its own too."""
        self.page.evaluate(
            """(faces) => {
                window.fair ??= Math.random;
                const forDie = () => new Error().stack.includes("random_below");
                Math.random = () => faces.length && forDie() ? (faces.shift() - 0.5) / 6 : fair();
            }""",
            [int(face) for face in faces],
        )


def run_python(page, source):
    """Runs a program in the page's Brython, and gives what it left in `result`."""
    ending = (
        "\nimport browser, javascript\nbrowser.window.result = javascript.JSON.stringify(result)"
    )
    page.evaluate("(source) => { __BRYTHON__.runPythonSource(source); }", source + ending)
    return page.evaluate("JSON.parse(window.result)")


def scripts_fetched(page):
    names = (
        "[...document.scripts].filter(s => s.src).map(s => s.src.split('/').pop().split('.')[0])"
    )
    return page.evaluate(names)
