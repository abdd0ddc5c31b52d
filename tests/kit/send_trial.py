"""A send that is killed again and again, against a server that fails at random."""

import random
import sqlite3
import subprocess
import threading
from collections import Counter
from contextlib import closing
from typing import NamedTuple

from mail_server import DROP, SWALLOW, MailServer
from support import SETTINGS, ZARY, Newsletter

FAULTS = {  # each strikes one attempt in a hundred
    "MAIL": ["451 4.3.0 Try later", "421 4.3.2 Closing", DROP],
    "RCPT": ["450 4.2.0 Mailbox busy", "550 5.1.1 No such user", DROP],
    "DATA": ["451 4.3.0 Try later", "554 Transaction failed", DROP, SWALLOW],
}
LONGEST_DELAY = 0.01  # seconds from a step to the kill: a message or two, so any moment can be hit


class Outcome(NamedTuple):
    addresses: list
    copies: Counter  # what the server took, by address
    ledger: dict  # address: (state, reply)
    rejected: set  # who was given a 5xx
    kills: int
    lost_replies: int
    runs: int


def trial(folder, readers, kills, seed):
    """Runs the same `zary send` until nobody is pending."""
    chance, server = random.Random(seed), MailServer(folder, keep=False)
    club = Newsletter(folder / "club")
    club.write("content/site.yaml", SETTINGS.format(language="en") + server.settings())
    club.issue("Кости брошены. " * 200)
    addresses = [f"reader{n}@example.org" for n in range(readers)]
    listed = club.write("readers.csv", "\n".join(["Email", *addresses]))
    command = [*ZARY, "send", "1", club.folder, "--list", listed, "--yes"]
    moments = sorted(chance.sample(range(readers * 3 // 4), kills), reverse=True)
    rejected, lost, timers, processes = set(), [], [], []

    def script(step, address):
        if not timers and moments and len(server.received) >= moments[-1]:
            moments.pop()
            timers.append(threading.Timer(chance.uniform(0, LONGEST_DELAY), processes[-1].kill))
            timers[0].start()
        draw = chance.randrange(100)
        fault = FAULTS[step][draw] if draw < len(FAULTS[step]) else None
        if fault and fault.startswith("5"):
            rejected.add(address)
        if step == "DATA" and fault in (DROP, SWALLOW):
            lost.append(address)
        return fault

    server.script = script
    try:
        for _ in range(kills + 5):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
            processes.append(subprocess.Popen(command, env=server.environment(), **quiet))
            assert b"Traceback" not in processes[-1].communicate(timeout=600)[1]
            if timers:
                timers.pop().join()
            ledger = read_ledger(club.folder)
            if all(state != "pending" for state, _ in ledger.values()):
                break
    finally:
        processes[-1].kill()
        server.stop()
    killed = kills - len(moments)
    return Outcome(addresses, server.copies(), ledger, rejected, killed, len(lost), len(processes))


def read_ledger(folder, issue=1):
    with closing(sqlite3.connect(folder / "delivery.sqlite3")) as database:
        query = "SELECT address, state, reply FROM deliveries WHERE issue = ?"
        return {row[0]: row[1:] for row in database.execute(query, [issue])}


def broken_promises(outcome):
    """What the trial must never find."""
    for address in outcome.addresses:
        (state, reply), copies = outcome.ledger[address], outcome.copies[address]
        if copies not in {"delivered": [1], "failed": [0], "uncertain": [0, 1]}.get(state, []):
            yield f"{address} is {state}, and has {copies} copies"
        if state == "failed" and not (address in outcome.rejected and reply.startswith("5")):
            yield f"{address} failed without a reason"
    uncertain = sum(state == "uncertain" for state, _ in outcome.ledger.values())
    if uncertain > outcome.kills + outcome.lost_replies:
        yield f"{uncertain} are uncertain, which is more than one per interruption"
