"""The ledger: who was sent which issue, and who must never be mailed."""

import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from zary.diagnostics import Place, Problems
from zary.engine.lock import locked
from zary.read.addresses import identity
from zary.read.folder import Content

FILE = "delivery.sqlite3"
APPLICATION_ID = int.from_bytes(b"Zary")
FORMAT = 1
DAY = 24 * 60 * 60

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS issues (
    issue INTEGER PRIMARY KEY, subject TEXT NOT NULL, digest TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS deliveries (
    issue INTEGER NOT NULL, identity TEXT NOT NULL, address TEXT NOT NULL,
    state TEXT NOT NULL, reply TEXT NOT NULL DEFAULT '', tried INTEGER,
    PRIMARY KEY (issue, identity)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS suppressed (identity TEXT PRIMARY KEY, since INTEGER NOT NULL);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""
UNLIST = "UPDATE deliveries SET state = 'unlisted' WHERE issue = ? AND state = 'pending'"


class State(StrEnum):
    DELIVERED = "delivered"
    SUPPRESSED = "suppressed"  # never stored: how a suppressed reader without the issue is shown
    UNLISTED = "unlisted"  # was waiting, and is not on the latest list
    PENDING = "pending"
    FAILED = "failed"
    UNCERTAIN = "uncertain"


class Entry(NamedTuple):
    address: str
    state: State
    reply: str
    tried: int | None  # Unix time


class Ledger:
    """Each write outlives a killed process, and all but `settle` outlive a power cut."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def issue(self, number: int) -> tuple[str, str] | None:
        """The subject and the digest with which the issue last went out."""
        query = "SELECT subject, digest FROM issues WHERE issue = ?"
        found: tuple[str, str] | None = self.database.execute(query, [number]).fetchone()
        return found

    def entries(self, number: int) -> Iterator[Entry]:
        query = """
            SELECT address, CASE WHEN state != 'delivered' AND since IS NOT NULL
                THEN 'suppressed' ELSE state END, reply, tried
            FROM deliveries LEFT JOIN suppressed USING (identity)
            WHERE issue = ? ORDER BY identity
        """
        for address, state, reply, tried in self.database.execute(query, [number]):
            yield Entry(address, State(state), reply, tried)

    def sent_today(self) -> list[int]:
        """When each message of the last 24 hours left, of any issue, oldest first."""
        query = """
            SELECT tried FROM deliveries
            WHERE state IN ('delivered', 'uncertain') AND tried > ? ORDER BY tried
        """
        return [tried for (tried,) in self.database.execute(query, [time.time() - DAY])]

    def enrol(self, number: int, subject: str, digest: str, addresses: Iterable[str]) -> None:
        """Makes these readers, and no others, the ones who wait. A doubt stays until delivery."""
        add = """
            INSERT INTO deliveries (issue, identity, address, state) VALUES (?, ?, ?, 'pending')
            ON CONFLICT (issue, identity) DO UPDATE SET state = 'pending' WHERE state != 'uncertain'
        """
        with self.database:
            self.database.execute("REPLACE INTO issues VALUES (?, ?, ?)", [number, subject, digest])
            self.database.execute(UNLIST, [number])
            self.database.executemany(add, ((number, identity(a), a) for a in addresses))

    def unlist(self, number: int) -> None:
        """Nobody waits for the issue any more."""
        with self.database:
            self.database.execute(UNLIST, [number])

    def record(self, number: int, address: str, state: State, reply: str = "") -> None:
        query = """
            UPDATE deliveries SET state = ?, reply = ?, tried = ? WHERE issue = ? AND identity = ?
        """
        with self.database:
            now = int(time.time())
            self.database.execute(query, [state.value, reply, now, number, identity(address)])

    def settle(self, number: int, address: str, state: State, reply: str) -> None:
        """Records an outcome without waiting for the disk; the next `record` takes it there.

        A power cut before that leaves the reader as they were, uncertain or pending, which is safe.
        """
        self.database.execute("PRAGMA synchronous = NORMAL")
        try:
            self.record(number, address, state, reply)
        finally:
            self.database.execute("PRAGMA synchronous = FULL")

    def suppress(self, address: str) -> bool:
        """Says whether the address is new to the table."""
        query = "INSERT OR IGNORE INTO suppressed VALUES (?, ?)"
        with self.database:
            return self.database.execute(query, [identity(address), int(time.time())]).rowcount > 0

    def is_suppressed(self, address: str) -> bool:
        query = "SELECT 1 FROM suppressed WHERE identity = ?"
        return self.database.execute(query, [identity(address)]).fetchone() is not None


@contextmanager
def open_ledger(folder: Path, problems: Problems, *, create: bool) -> Iterator[Ledger]:
    """The newsletter's ledger. Without `create`, a missing one is empty and leaves no file."""
    if not Content(folder).named("site"):
        raise problems.fatal(Place(str(folder)), "send.no_newsletter")
    path = folder / FILE if create or (folder / FILE).exists() else ":memory:"
    try:
        with closing(sqlite3.connect(path, timeout=60, isolation_level="IMMEDIATE")) as database:
            prepare(database, problems)
            yield Ledger(database)
    except sqlite3.DatabaseError as error:
        code = "unwritable" if isinstance(error, sqlite3.OperationalError) else "damaged"
        raise problems.fatal(Place(FILE), f"send.ledger_{code}", reason=error) from None


def prepare(database: sqlite3.Connection, problems: Problems) -> None:
    query = """
        SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version
    """
    application, version, tables = database.execute(query).fetchone()
    if tables and application != APPLICATION_ID:
        raise problems.fatal(Place(FILE), "send.ledger_foreign")
    if version > FORMAT:
        raise problems.fatal(Place(FILE), "send.ledger_newer", version=version)
    # A record must outlive a power cut. On macOS only `fullfsync` gets it past the disk's cache.
    database.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    if not tables:
        database.executescript("PRAGMA journal_mode = WAL;" + SCHEMA)


def only_send(folder: Path, problems: Problems) -> AbstractContextManager[None]:
    """Keeps a second send out, for as long as this process lives and no longer."""

    def refuse() -> None:
        raise problems.fatal(Place(FILE), "send.running")

    return locked(folder / f"{FILE}.lock", refuse)
