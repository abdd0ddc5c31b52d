"""The kept list: each reader's standing, the reason for it, and how they consented."""

import hmac
import sqlite3
import time
from enum import StrEnum
from typing import NamedTuple

from zary.model.site import Mailbox
from zary.read.addresses import identity

LONGEST_NAME = 80
BOUNCES_IN_A_ROW = 3  # of a full or blocking mailbox, before it is given up
TOKEN_DIGITS = 20
# `IN` makes this a look-up by the primary key.
THEIRS = "issue IN (SELECT issue FROM issues) AND identity = ?"


class Standing(StrEnum):
    SUBSCRIBED = "subscribed"
    UNCONFIRMED = "unconfirmed"
    LEFT = "left"
    BOUNCED = "bounced"
    SUPPRESSED = "suppressed"


BARRED = (Standing.LEFT, Standing.BOUNCED, Standing.SUPPRESSED)  # whatever a list says


class Reason(StrEnum):
    EDITOR = "editor"
    FILE = "file"
    ASKED = "asked"
    REPLY = "reply"
    LETTER = "letter"
    COMPLAINT = "complaint"
    NO_MAILBOX = "no_mailbox"
    REPEATED = "repeated"
    ERASED = "erased"
    RECOVERED = "recovered"


class Reader(NamedTuple):
    address: str  # "" once erased
    name: str
    state: Standing
    reason: Reason
    detail: str  # a file's name, or a server's reply
    since: int  # Unix time
    consent: str  # the reason for which they were last subscribed, or ""
    consented: int | None

    @property
    def mailbox(self) -> Mailbox:
        """A file's names may hold the editor's private notes, so they stay out of the headers."""
        return Mailbox("" if self.consent == Reason.FILE else self.name, self.address)


FIELDS = ", ".join(Reader._fields)


class Roster:
    """It commits nothing: changes belong inside `Ledger.transaction`."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        [key] = database.execute("SELECT value FROM notes WHERE name = 'key'").fetchone()
        self.key = bytes.fromhex(key)

    def find(self, address: str) -> Reader | None:
        keys = identity(address), self.erased_identity(address)
        return next(iter(self.select("identity IN (?, ?)", *keys)), None)

    def everyone(self) -> list[Reader]:
        return self.select("address != '' ORDER BY identity")

    def subscribed(self) -> list[Reader]:
        return self.select("state = 'subscribed' ORDER BY identity")

    def select(self, condition: str, *values: object) -> list[Reader]:
        rows = self.database.execute(f"SELECT {FIELDS} FROM readers WHERE {condition}", values)
        return [Reader(a, n, Standing(s), Reason(r), *rest) for a, n, s, r, *rest in rows]

    def is_barred(self, address: str) -> bool:
        """By the editor, by the reader's own wish, or for bouncing."""
        reader = self.find(address)
        return reader is not None and reader.state in BARRED

    def is_known(self, address: str) -> bool:
        """On the kept list, or on a list from which an issue was sent."""
        listed = self.database.execute(
            f"SELECT 1 FROM deliveries WHERE {THEIRS}", [identity(address)]
        )
        return bool(listed.fetchone() or self.find(address))

    def is_reading(self, address: str) -> bool:
        """Subscribed, or mailed from a file and not barred since."""
        reader = self.find(address)
        return reader.state is Standing.SUBSCRIBED if reader else self.is_known(address)

    def is_waiting(self, address: str) -> bool:
        """A letter may have asked to remove them, and the editor has yet to decide."""
        query = "SELECT 1 FROM concerns WHERE identity = ? AND undecided"
        return bool(self.database.execute(query, [identity(address)]).fetchone())

    def issues_mailed(self, address: str) -> list[int]:
        """Those that we tried to give them, the latest first."""
        query = f"""
            SELECT issue FROM deliveries JOIN issues USING (issue)
            WHERE {THEIRS} AND state IN ('delivered', 'uncertain', 'failed')
            ORDER BY tried DESC, began DESC
        """
        return [issue for (issue,) in self.database.execute(query, [identity(address)])]

    def subscribe(self, mailbox: Mailbox, reason: Reason, detail: str = "") -> None:
        self.change(mailbox.address, Standing.SUBSCRIBED, reason, detail)
        key = identity(mailbox.address)
        query = "UPDATE readers SET consent = ?, consented = since WHERE identity = ?"
        self.database.execute(query, [reason, key])
        self.rename(mailbox)

    def rename(self, mailbox: Mailbox) -> None:
        name = "".join(mark if mark.isprintable() else " " for mark in mailbox.name[:LONGEST_NAME])
        if name := " ".join(name.split()):
            query = "UPDATE readers SET name = ? WHERE identity = ?"
            self.database.execute(query, [name, identity(mailbox.address)])

    def change(self, address: str, state: Standing, reason: Reason, detail: str = "") -> None:
        before, key = self.find(address), identity(address)
        if before and not before.address:
            self.rekey(self.erased_identity(address), key, address)
        was_reading = before.state is Standing.SUBSCRIBED if before else False
        was_listed = not before and state in BARRED and bool(self.issues_mailed(address))
        if (was_reading or was_listed) != (state is Standing.SUBSCRIBED):
            latest = "SELECT issue FROM issues ORDER BY began DESC LIMIT 1"
            query = f"INSERT INTO changes VALUES (({latest}), ?, ?)"
            self.database.execute(query, [key, state is Standing.SUBSCRIBED])
        query = """
            INSERT INTO readers (identity, address, state, reason, detail, since)
            VALUES (:key, :address, :state, :reason, :detail, :now) ON CONFLICT (identity)
            DO UPDATE SET state = :state, reason = :reason, detail = :detail, since = :now
        """
        values = {"state": state, "reason": reason, "detail": detail, "now": int(time.time())}
        self.database.execute(query, {"key": key, "address": address, **values})
        if state is not Standing.UNCONFIRMED:  # a late reply must not undo this
            query = "UPDATE invitations SET closed = ? WHERE identity = ? AND closed IS NULL"
            self.database.execute(query, [values["now"], key])
        if state in (Standing.LEFT, Standing.SUPPRESSED):  # nothing is left to decide or to send
            self.database.execute("UPDATE concerns SET undecided = 0 WHERE identity = ?", [key])
            self.database.execute("DELETE FROM waiting_copies WHERE identity = ?", [key])
        self.database.execute("DELETE FROM farewells WHERE identity = ? AND sent IS NULL", [key])

    def bounce(self, address: str, issue: int, permanent: bool, reply: str) -> bool:
        """Records that an issue came back. Says whether that has retired the reader."""
        key = identity(address)
        query = """
            INSERT INTO bounces VALUES (?, ?, ?, ?) ON CONFLICT (identity, issue)
            DO UPDATE SET permanent = 1, reply = excluded.reply WHERE excluded.permanent > permanent
        """
        if not self.database.execute(query, [key, issue, permanent, reply]).rowcount:
            return False
        query = "SELECT issue FROM bounces WHERE identity = ?"
        bounced = {issue for (issue,) in self.database.execute(query, [key])}
        repeated = len(bounced.intersection(self.issues_mailed(address)[:BOUNCES_IN_A_ROW]))
        if self.is_barred(address) or not (permanent or repeated == BOUNCES_IN_A_ROW):
            return False
        reason = Reason.NO_MAILBOX if permanent else Reason.REPEATED
        self.change(address, Standing.BOUNCED, reason, reply)
        return True

    def undo_bounce(self, address: str, issue: int) -> None:
        """Takes back a bounce, and the retirement that followed, for another try."""
        key, reader = identity(address), self.find(address)
        self.database.execute("DELETE FROM bounces WHERE identity = ? AND issue = ?", [key, issue])
        if not reader or reader.state is not Standing.BOUNCED:
            return
        last = "SELECT max(rowid) FROM changes WHERE identity = ? AND NOT gained"
        self.database.execute(f"DELETE FROM changes WHERE rowid = ({last})", [key])
        restore = """
            UPDATE readers
            SET state = 'subscribed', reason = consent, detail = '', since = consented
            WHERE identity = ?
        """
        forget = "DELETE FROM readers WHERE identity = ?"
        self.database.execute(restore if reader.consent else forget, [key])

    def erase(self, address: str) -> None:
        """Leaves only a keyed hash of the address, by which it is still never mailed."""
        self.change(address, Standing.SUPPRESSED, Reason.ERASED)
        key = identity(address)
        for query in (
            "UPDATE readers SET name = '', consent = '', consented = NULL WHERE identity = ?",
            "UPDATE bounces SET reply = '' WHERE identity = ?",
            f"UPDATE deliveries SET reply = '' WHERE {THEIRS}",
            "DELETE FROM invitations WHERE identity = ?",
        ):
            self.database.execute(query, [key])
        self.rekey(key, self.erased_identity(address), "")

    def bar_unseen(self, address: str) -> None:
        """Of a stranger who asks to leave, only the keyed hash is kept. They may still join."""
        self.change(address, Standing.LEFT, Reason.LETTER)
        self.rekey(identity(address), self.erased_identity(address), "")

    def rekey(self, old: str, new: str, address: str) -> None:
        for table in "readers", "deliveries", "farewells":
            query = f"UPDATE {table} SET identity = ?, address = ? WHERE identity = ?"
            self.database.execute(query, [new, address, old])
        for table in "bounces", "changes":
            self.database.execute(f"UPDATE {table} SET identity = ? WHERE identity = ?", [new, old])

    def departed(self) -> dict[str, str]:
        """The standing of all who must not be mailed, each under the keyed hash of the address."""
        query = "SELECT identity, address, state FROM readers WHERE state IN (?, ?, ?)"
        rows = self.database.execute(query, BARRED)
        return {self.erased_identity(a) if a else key: state for key, a, state in rows}

    def erased_identity(self, address: str) -> str:
        return self.signed("erased", address)

    def token(self, address: str) -> str:
        """What the reader's letters carry, with which they can leave from any address."""
        return "leave-" + self.signed("leave", address)[:TOKEN_DIGITS]

    def addresses(self) -> list[str]:
        """All that `is_known` knows, but for the erased."""
        query = "SELECT address FROM readers UNION SELECT address FROM deliveries"
        return [address for (address,) in self.database.execute(query) if address]

    def signed(self, purpose: str, address: str) -> str:
        return hmac.digest(self.key, f"{purpose} {identity(address)}".encode(), "sha256").hex()
