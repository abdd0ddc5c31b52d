"""What a query downloads, and what a week changes in the index, with 1,000 issues.

    python bench/search.py [PROSE.txt]

The archive's own vocabulary is tiny. Given a few megabytes of Russian prose in UTF-8, the issues
are filled with that instead. Nothing is compressed, and each query starts with an empty cache.
"""

import itertools
import re
import subprocess
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from archive import write_archive
from browsers import launch

ISSUES = 1000
QUERY_TARGET_KB, WEEK_TARGET_KB = 300, 1000
QUERIES = [
    *("ставок", "людьми", "и", "собака", "сдача на туза", "первый вопрос"),
    *("хороший игрок всегда", "ставка на первый ход", "когда игрок думает только о картах"),
]


class Counting(SimpleHTTPRequestHandler):
    sent: list[int] = []  # noqa: RUF012 (one list for all requests)

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.sent.append(int(value))
        super().send_header(keyword, value)

    def log_message(self, *_: object) -> None:
        pass


def fill_with(prose: Path, issues: Path) -> None:
    """Each paragraph gives way to as many letters of the prose."""
    words = itertools.cycle(re.findall(r"\b[А-Яа-яЁё]+\b[.,]?", prose.read_text("utf-8")))

    def paragraph(old: re.Match[str]) -> str:
        text = next(words)
        while len(text) < len(old[0]):
            text += f" {next(words)}"
        return text

    for file in sorted(issues.iterdir()):
        file.write_text(re.sub(".{200,}", paragraph, file.read_text("utf-8")), "utf-8")


def index_after_build(club: Path) -> dict[Path, bytes]:
    subprocess.run([sys.executable, "-m", "zary", "build", club], check=True, capture_output=True)
    return {file: file.read_bytes() for file in (club / "build/site/search").rglob("*.*")}


def measure_week(club: Path) -> None:
    """The last issue, which fills its volume, comes with two tips and a term."""
    last = club / f"content/issues/{ISSUES - 1:05}.md"
    aside = last.rename(club / last.name)
    newest = last.with_name(f"{ISSUES:05}.md").rename(club / "newest.md")
    before = index_after_build(club)
    aside.rename(last)
    with (club / "content/tips.yaml").open("a", encoding="utf-8") as tips:
        tips.write(
            "- {title: Отдыхайте, text: Усталость мешает.}\n- {title: Ждите, text: Не спешите.}\n"
        )
    with (club / "content/glossary.yaml").open("a", encoding="utf-8") as terms:
        terms.write("- {term: Прикуп, definition: две закрытые карты.}\n")
    after = index_after_build(club)
    changed = sum(len(data) for file, data in after.items() if before.get(file) != data)
    print(f"the index: {len(after)} files, {sum(map(len, after.values())) / 1000:.0f} KB")
    print(f"a week changes {changed / 1000:.0f} KB of it (target {WEEK_TARGET_KB})")
    newest.rename(last.with_name(f"{ISSUES:05}.md"))
    index_after_build(club)


def measure_queries(site: Path) -> None:
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Counting, directory=site))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(f"KB for a query, with the page and its styles (target {QUERY_TARGET_KB}):")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for query in QUERIES:
            Counting.sent.clear()
            with browser.new_context() as context:
                page = context.new_page()
                page.goto(f"http://127.0.0.1:{server.server_port}/search/?q={query}")
                verdict = page.locator("#verdict:not(:empty)").inner_text()
            size, files = sum(Counting.sent) / 1000, len(Counting.sent)
            print(f"{size:6.0f} in {files:3} files  «{query}»  {verdict}")
    server.shutdown()


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        club = Path(scratch)
        write_archive(club, ISSUES)
        for prose in sys.argv[1:2]:
            fill_with(Path(prose), club / "content/issues")
        measure_week(club)
        measure_queries(club / "build/site")


if __name__ == "__main__":
    main()
