"""`zary send` beside a bare smtplib loop, and its peak memory with a long list.

Zary is timed as a whole process, with its reading of the newsletter and its ledger. The bare loop
is timed from its connection on, and sends the bytes that the server received from Zary.
"""

import argparse
import base64
import collections
import multiprocessing
import os
import smtplib
import socketserver
import ssl
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "kit"))

from mail_server import PASSWORD, USER, MailServer
from mailing import ISSUE, SENDER, sample_club
from support import ZARY

ROUNDS = 5


class Sink(socketserver.StreamRequestHandler):
    """A server that costs almost nothing, so that every cost of the client shows."""

    def handle(self):
        self.wfile.write(b"220 sink\r\n")
        for command in self.rfile:
            if command.upper() == b"DATA\r\n":
                self.wfile.write(b"354 Go on\r\n")
                data = bytearray()
                while not data.endswith(b"\r\n.\r\n") and (more := self.rfile.read1(1 << 20)):
                    data += more
                self.server.message = data[:-3]
                self.server.count += 1
            self.wfile.write(b"221 Bye\r\n" if command.upper() == b"QUIT\r\n" else b"250 OK\r\n")


def zary_send(folder, readers, environment=None):
    """Seconds, and peak megabytes, of a first send from a newsletter that has been built."""
    subprocess.run([*ZARY, "build", folder, "--no-search"], check=True, capture_output=True)
    (folder / "delivery.sqlite3").unlink(missing_ok=True)
    with (folder / "readers.csv").open("w", encoding="utf-8") as file:
        print("Имя;Почта;Статус", file=file)
        for n in range(readers):
            print(f"Читатель {n};reader{n}@example.org;подписан", file=file)
    command = [*ZARY, "send", ISSUE, folder, "--list", folder / "readers.csv", "--yes"]
    command.append("--start-afresh")
    began = time.perf_counter()
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return time.perf_counter() - began, megabytes


def bare_loop(port, message, readers, authority=None):
    began = time.perf_counter()
    with smtplib.SMTP("127.0.0.1", port, "[127.0.0.1]") as client:
        if authority:
            client.starttls(context=ssl.create_default_context(cafile=authority))
            client.ehlo()
            client.docmd("AUTH PLAIN", base64.b64encode(f"\0{USER}\0{PASSWORD}".encode()).decode())
        for n in range(readers):
            client.sendmail(SENDER, f"reader{n}@example.org", message)
    return time.perf_counter() - began


def compare(name, folder, readers, port, last_message, server=None):
    """They take turns, so that a busy spell on the computer does not fall on one alone."""
    environment, authority = (server.environment(), server.authority) if server else (None, None)
    rates = []
    with multiprocessing.get_context("spawn").Pool(1) as apart:  # away from the server's thread
        for _ in range(ROUNDS):
            zary, _ = zary_send(folder, readers, environment)
            message = last_message()
            bare = apart.apply(bare_loop, (port, message, readers, authority))
            rates.append((readers / zary, readers / bare, bare / zary))
    zary, bare, ratios = zip(*rates, strict=True)
    print(
        f"{name}, {readers:,} messages of {len(message) / 1000:.0f} KB:"
        f" Zary {median(zary):.0f}/s, smtplib {median(bare):.0f}/s,"
        f" ratio {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f} in {ROUNDS} rounds;"
        " target: 0.5 or more)"
    )


def with_aiosmtpd(folder, readers):
    server = MailServer(folder.parent)
    server.received = collections.deque(maxlen=1)
    sample_club(folder, server.port, "starttls", USER)
    name = "aiosmtpd with STARTTLS and a login"
    compare(name, folder, readers, server.port, lambda: server.received[0].content, server)
    server.stop()


def with_sink(folder, readers, many):
    with socketserver.TCPServer(("127.0.0.1", 0), Sink) as sink:
        sink.count, port = 0, sink.server_address[1]
        threading.Thread(target=sink.serve_forever, daemon=True).start()
        sample_club(folder, port)
        compare("a sink with no TLS", folder, readers, port, lambda: bytes(sink.message))
        seconds, megabytes = zary_send(folder, many)
        assert sink.count == 2 * ROUNDS * readers + many
        print(f"{many:,} readers, to the sink: {seconds:.0f} s, peak memory {megabytes:.0f} MB")
        sink.shutdown()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--readers", type=int, default=2_000, help="for the rate")
    parser.add_argument("--many", type=int, default=100_000, help="for the memory")
    args = parser.parse_args()
    (work := Path(__file__).parent / ".work").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=work) as folder:  # on a disk: /tmp may be memory
        with_aiosmtpd(Path(folder, "aiosmtpd"), args.readers)
        with_sink(Path(folder, "sink"), args.readers, args.many)


if __name__ == "__main__":
    main()
