"""`zary inbox` on ten new letters: alone, and after 10,000 old ones. It needs Dovecot."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "kit"))

from imap_server import ImapServer
from letters import LEAVE, NEWS, letter
from mail_server import PASSWORD, certificates
from support import SETTINGS, ZARY, Newsletter

NEW, ROUNDS = 10, 5


def fill(server, count):
    """Straight into the Maildir, as letters that were opened a year ago."""
    server.count()  # which makes the folders
    text, year_ago = (
        letter("anna@a.example", NEWS, "Old", "Hello. " * 500),
        time.time() - 365 * 86400,
    )
    for n in range(count):
        path = server.maildir / "cur" / f"{n}.old:2,S"
        path.write_bytes(text.replace(b"Old", b"Old %d" % n))
        os.utime(path, (year_ago, year_ago))
        os.chown(path, server.owner.pw_uid, server.owner.pw_gid)
    with server.client() as client:  # a server in use has its index
        client.search("SINCE 1-Jan-2000")


def seconds_to_read(server, club, environment):
    server.put(*(letter(f"reader{n}@example.org", LEAVE) for n in range(NEW)))
    command, began = [*ZARY, "inbox", club.folder, "--yes", "--json"], time.perf_counter()
    printed = subprocess.run(command, env=environment, check=True, capture_output=True).stdout
    assert len(json.loads(printed)) == NEW
    return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--old", type=int, default=10_000)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        certificates("127.0.0.1")[0].cert_pem.write_to_path(authority := f"{folder}/authority.pem")
        environment = {**os.environ, "SSL_CERT_FILE": authority, "ZARY_IMAP_PASSWORD": PASSWORD}
        environment["PYTHON_KEYRING_BACKEND"] = "keyring.backends.null.Keyring"
        sides = []
        for name, old in ("empty", 0), ("full", args.old):
            server, club = ImapServer(), Newsletter(Path(folder, name))
            stack.callback(server.stop)
            club.write("content/site.yaml", SETTINGS.format(language="en") + server.settings())
            fill(server, old)
            sides.append((server, club, environment))
        first, *later = [[seconds_to_read(*side) for side in sides] for _ in range(ROUNDS + 1)]
    usual = map(median, zip(*later, strict=True))
    for title, (empty, full) in (
        ("first reading", first),
        (f"later ones, median of {ROUNDS}", usual),
    ):
        print(
            f"{title}: {NEW} letters alone {empty:.2f} s, after {args.old:,} old ones {full:.2f} s,"
            f" ratio {full / empty:.2f} (target: about 1)"
        )


if __name__ == "__main__":
    main()
