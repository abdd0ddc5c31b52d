"""Follows a page of the docs as a reader would."""

import re
import shlex
import subprocess
from contextlib import chdir
from pathlib import Path
from urllib.request import urlopen

from mail_server import MailServer
from previewing import serving
from publishing_club import WebServer
from showcase import picture
from support import ROOT, ZARY, zary_here

FENCE = re.compile(r"([^\n]*(?:\n[^\n`][^\n]*)?)\n\n(`{3,4})(\w+)\n(.*?\n)\2\n", re.DOTALL)
FILE_NAMED_ABOVE = re.compile(r"`([\w.]+/[\w./]+)`:$")


def examples(page, until="\0"):
    """Each fenced example of a page: the words above it, its language and its text."""
    text = (ROOT / page).read_text("utf-8").partition(until)[0]
    return [(above, language, body) for above, _, language, body in FENCE.findall(text)]


class Reader:
    """Without an installed `zary` to run, a command that needs no server runs in this process."""

    def __init__(self, folder, zary=ZARY):
        self.folder, self.zary, self.typed = Path(folder), zary, []

    def follow(self, examples):
        for above, language, text in examples:
            if language == "sh":
                for line in text.splitlines():
                    self.type(line)
            elif named := FILE_NAMED_ABOVE.search(above):
                self.save(named[1], text, "ab" if "add this" in above else "wb")
            elif language == "markdown":
                self.save("content/issues/099.md", f"---\ntitle: T\ndate: 2026-12-24\n---\n{text}")
                self.type("zary check --strict")

    def save(self, name, text, mode="wb"):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        with (self.folder / name).open(mode) as file:
            file.write(text.encode())

    def type(self, line):
        self.typed.append(line)
        program, command, *rest = shlex.split(line)
        if program == "cd":
            self.folder /= command
            self.bring_own_files()
        elif command == "serve":
            with serving(*rest, command=self.zary, cwd=self.folder) as url, urlopen(url) as page:
                assert page.status == 200
        elif command == "send":
            self.send(rest)
        elif command == "publish":
            self.publish(rest)
        elif self.zary is ZARY:
            with chdir(self.folder):
                done = zary_here(command, *rest)
            assert done.returncode == 0, done.stderr
        else:
            self.run(command, *rest)

    def bring_own_files(self):
        """What the docs take the reader to have: a picture, a list and an old issue."""
        (self.folder / "content/issues/table.png").write_bytes(picture())
        self.save("readers.csv", "Почта\nanna@example.org\n")
        self.save("old/spring.txt", "Issue 7\n\nWe played dice all evening.\n")

    def send(self, arguments):
        """Really sends, but to a server on loopback in place of the example's."""
        server = MailServer(self.folder.parent)
        settings = (self.folder / "content/site.yaml").read_text("utf-8")
        local = re.sub(r"(?m)^ +(?:# )?smtp: .*\n", lambda _: server.settings(), settings)
        assert local != settings
        self.save("content/site.yaml", local)
        try:
            self.run("send", *arguments, "--yes", env=server.environment())
        finally:
            server.stop()
        assert len(server.received) == 1

    def publish(self, arguments):
        """Really publishes, but every address in the settings gives way to one on loopback."""
        www, settings = (
            self.folder.parent / "www",
            (self.folder / "content/site.yaml").read_text("utf-8"),
        )
        web, server = WebServer(www), MailServer(self.folder.parent)
        local = re.sub(r"(?m)^ *(?:base_url|deploy|telegram|imap): .*\n", "", settings)
        local, mails = re.subn(r"(?m)^ +smtp: .*\n", lambda _: server.settings(), local)
        self.save("content/site.yaml", f"{local}base_url: {web.url}\ndeploy: ../www\n")
        try:
            self.run("publish", *arguments, "--yes", env=server.environment())
        finally:
            self.save("content/site.yaml", settings)
            web.stop()
            server.stop()
        assert (www / "issues" / arguments[0] / "index.html").exists()
        assert len(server.received) == mails

    def run(self, *arguments, **options):
        quiet = {"stdin": subprocess.DEVNULL, "capture_output": True, "encoding": "utf-8"}
        done = subprocess.run([*self.zary, *arguments], cwd=self.folder, **quiet, **options)
        assert done.returncode == 0, done.stderr
