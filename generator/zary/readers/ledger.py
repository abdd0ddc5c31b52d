"""The ledger: who was sent which issue, who reads the newsletter, and who must never be mailed."""

import json
import secrets
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from zary.diagnostics import Place, Problems
from zary.editing import replace_file
from zary.engine.lock import locked
from zary.read.addresses import identity
from zary.read.folder import Content
from zary.readers.imprint import Imprint
from zary.readers.ledger_format import FILE, connect, make_ready, prepare
from zary.readers.roster import Reason, Roster, Standing
from zary.readers.witness import Witness, read_note, write_note

DAY = 24 * 60 * 60
CLOCKS_DIFFER = 60 * 60  # seconds; a record that is dated further ahead was made by a wrong clock
DEPARTED = f"{FILE}.departed"
UNLIST = "UPDATE deliveries SET state = 'unlisted' WHERE issue = ? AND state = 'pending'"


class State(StrEnum):
    DELIVERED = "delivered"
    SUPPRESSED = "suppressed"  # never stored: how a suppressed reader without the issue is shown
    UNLISTED = "unlisted"  # was pending, and is not on the latest list
    WAITING = "waiting"  # never stored: for the editor to decide about a letter
    PENDING = "pending"
    FAILED = "failed"
    UNCERTAIN = "uncertain"


class Entry(NamedTuple):
    address: str
    state: State
    reply: str
    tried: int | None  # Unix time


class Ledger:
    """Each write outlives a killed process and, unless made `without_sync`, a power cut."""

    def __init__(
        self, database: sqlite3.Connection, problems: Problems, folder: Path | None = None
    ) -> None:
        """With no `folder` it is a ledger in memory."""
        self.database, self.roster = database, Roster(database)
        self.problems, self.folder = problems, folder

    def is_behind(self, witness: Witness) -> bool:
        query = "SELECT 1 FROM checkpoints WHERE checkpoint = ?"
        return not all(self.database.execute(query, [c]).fetchone() for c in witness.checkpoints)

    def require_current(self, host: Witness | None = None) -> None:
        """Before any letter or post: an old ledger would repeat them, and forget who has left."""
        if self.folder and self.is_behind(read_note(self.folder)):
            raise self.problems.fatal(Place(FILE), "send.ledger_behind")
        if host and self.is_behind(host):
            raise self.problems.fatal(Place(FILE), "send.ledger_behind_host")

    def checkpoint(self) -> None:
        """Has the note witness what has changed, unless the note knows of a later ledger."""
        if self.folder and self.note("changed") and not self.is_behind(read_note(self.folder)):
            self.witness()

    def witness(self) -> Witness:
        """Adds a checkpoint, and tells the note of it."""
        assert self.folder
        checkpoint = secrets.token_hex(8)
        with self.transaction():
            self.add_checkpoints([checkpoint])
            self.database.execute("DELETE FROM notes WHERE name = 'changed'")
        witness = Witness([checkpoint], sorted(self.announced()))
        write_note(self.folder, FILE, witness)
        replace_file(self.folder / DEPARTED, json.dumps(self.roster.departed()).encode())
        return witness

    def add_checkpoints(self, checkpoints: Iterable[str]) -> None:
        rows = ((checkpoint, int(time.time())) for checkpoint in checkpoints)
        self.database.executemany("INSERT OR IGNORE INTO checkpoints VALUES (?, ?)", rows)

    def announced(self) -> set[int]:
        """The issues whose mailing or post has begun."""
        query = """
            SELECT issue FROM issues UNION SELECT issue FROM sealed
            UNION SELECT issue FROM publications WHERE step = 'telegram'
        """
        return {issue for (issue,) in self.database.execute(query)}

    def sealed(self) -> set[int]:
        """The issues that a later ledger announced, so this one cannot say who has them."""
        return {issue for (issue,) in self.database.execute("SELECT issue FROM sealed")}

    def issue(self, number: int) -> tuple[str, str] | None:
        """The subject and the digest with which the issue last went out."""
        query = "SELECT subject, digest FROM issues WHERE issue = ?"
        found: tuple[str, str] | None = self.database.execute(query, [number]).fetchone()
        return found

    def imprints(self) -> dict[int, Imprint]:
        """Of the issues that someone may have got, in the order in which they began to go out."""
        query = """
            SELECT issue, subject, date, sketch FROM issues WHERE EXISTS (
                SELECT 1 FROM deliveries
                WHERE issue = issues.issue AND state IN ('delivered', 'uncertain')
            ) ORDER BY began
        """
        return {issue: Imprint(*imprint) for issue, *imprint in self.database.execute(query)}

    def entries(self, number: int) -> Iterator[Entry]:
        query = """
            SELECT d.address, CASE
                WHEN d.state = 'delivered' THEN d.state
                WHEN d.state = 'failed' AND r.state = 'bounced' THEN d.state
                WHEN r.state IN ('left', 'bounced', 'suppressed') THEN 'suppressed'
                WHEN d.state IN ('pending', 'unlisted') AND (identity, issue) IN
                    (SELECT identity, issue FROM waiting_copies)
                THEN CASE WHEN identity IN (SELECT identity FROM concerns WHERE undecided)
                    THEN 'waiting' ELSE 'pending' END
                ELSE d.state END, reply, tried
            FROM deliveries AS d LEFT JOIN readers AS r USING (identity)
            WHERE issue = ? ORDER BY identity
        """
        for address, state, reply, tried in self.database.execute(query, [number]):
            yield Entry(address, State(state), reply, tried)

    def copy_sent(self, number: int, address: str) -> tuple[str, str, int]:
        """The issue's digest, the address as it was spelled, and the time."""
        query = """
            SELECT digest, address, ifnull(tried, 0) FROM deliveries JOIN issues USING (issue)
            WHERE issue = ? AND identity = ?
        """
        digest, spelling, tried = self.database.execute(
            query, [number, identity(address)]
        ).fetchone()
        return digest, spelling, tried

    def sent_today(self) -> list[int]:
        """When each message of the last 24 hours left, of any issue, oldest first."""
        query = """
            SELECT tried FROM deliveries
            WHERE state IN ('delivered', 'uncertain') AND tried BETWEEN :since AND :until
            UNION ALL SELECT sent FROM farewells WHERE sent BETWEEN :since AND :until
            UNION ALL SELECT sent FROM invitations WHERE sent BETWEEN :since AND :until ORDER BY 1
        """
        day = {"since": time.time() - DAY, "until": time.time() + CLOCKS_DIFFER}
        return [tried for (tried,) in self.database.execute(query, day)]

    def enrol(self, number: int, digest: str, addresses: Iterable[str], imprint: Imprint) -> None:
        """Makes these readers, and no others, the ones who wait. A doubt stays until delivery."""
        add = """
            INSERT INTO deliveries (issue, identity, address, state) VALUES (?, ?, ?, 'pending')
            ON CONFLICT (issue, identity) DO UPDATE SET state = 'pending' WHERE state != 'uncertain'
        """
        issue = """
            INSERT INTO issues VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (issue) DO UPDATE
            SET subject = excluded.subject, digest = excluded.digest,
                date = excluded.date, sketch = excluded.sketch
        """
        subject, date, sketch = imprint
        with self.database:
            self.database.execute(issue, [number, subject, digest, time.time(), date, sketch])
            self.database.execute(UNLIST, [number])
            self.database.executemany(add, ((number, identity(a), a) for a in addresses))
        self.checkpoint()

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
        with self.without_sync():
            self.record(number, address, state, reply)

    @contextmanager
    def without_sync(self) -> Iterator[None]:
        """What is committed meanwhile outlives a killed process, but does not wait for the disk."""
        self.database.execute("PRAGMA synchronous = NORMAL")
        try:
            yield
        finally:
            self.database.execute("PRAGMA synchronous = FULL")

    def suppress(self, address: str) -> bool:
        """Says whether the address was not suppressed before."""
        with self.transaction():
            reader = self.roster.find(address)
            if is_new := not reader or reader.state is not Standing.SUPPRESSED:
                self.roster.change(address, Standing.SUPPRESSED, Reason.EDITOR)
        return is_new

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.database:
            self.database.execute("BEGIN IMMEDIATE")
            yield

    def has_read(self, digest: bytes) -> bool:
        query = "SELECT 1 FROM letters WHERE digest = ?"
        return bool(self.database.execute(query, [digest]).fetchone())

    def mark_read(self, digests: Iterable[bytes]) -> None:
        self.database.executemany("REPLACE INTO letters VALUES (?)", zip(digests))

    def note(self, name: str) -> str:
        found = self.database.execute("SELECT value FROM notes WHERE name = ?", [name]).fetchone()
        return str(found[0]) if found else ""

    def keep_note(self, name: str, value: str) -> None:
        self.database.execute("REPLACE INTO notes VALUES (?, ?)", [name, value])

    @contextmanager
    def copy_in_memory(self) -> Iterator["Ledger"]:
        """A copy in memory, on which a dry run may do all that the real one would."""
        with closing(connect(":memory:")) as copy:
            self.database.backup(copy)
            yield Ledger(copy, self.problems)


@contextmanager
def open_ledger(folder: Path, problems: Problems, *, create: bool) -> Iterator[Ledger]:
    """The newsletter's ledger. Without `create`, a missing one is empty and leaves no file."""
    if not Content(folder).named("site"):
        raise problems.fatal(Place(str(folder)), "send.no_newsletter")
    try:
        on_disk = make_ready(folder, problems, create=create)
        with closing(connect(folder / FILE if on_disk else ":memory:")) as database:
            prepare(database, problems)
            ledger = Ledger(database, problems, folder if on_disk else None)
            try:
                yield ledger
            finally:
                ledger.checkpoint()
    except sqlite3.DatabaseError as error:
        code = "unwritable" if isinstance(error, sqlite3.OperationalError) else "damaged"
        raise problems.fatal(Place(FILE), f"send.ledger_{code}", reason=error) from None


def only_send(folder: Path, problems: Problems) -> AbstractContextManager[None]:
    """Keeps a second send out, for as long as this process lives and no longer."""

    def refuse() -> None:
        raise problems.fatal(Place(FILE), "send.running")

    return locked(folder / f"{FILE}.lock", refuse)
