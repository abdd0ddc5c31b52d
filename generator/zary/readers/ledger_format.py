"""The ledger's file: its tables, how an older one is brought up to date, and its loss."""

import os
import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from zary.diagnostics import Place, Problems
from zary.engine.files import patiently
from zary.engine.lock import locked
from zary.readers.witness import NOTE, Witness, write_note

FILE = "delivery.sqlite3"
BACKUP = f"{FILE}.format-1"
APPLICATION_ID = int.from_bytes(b"Zary")
FORMAT = 3
OWNER_ONLY = 0o600

SCHEMA = f"""
CREATE TABLE issues (issue INTEGER PRIMARY KEY, subject TEXT NOT NULL, digest TEXT NOT NULL);
CREATE TABLE deliveries (
    issue INTEGER NOT NULL, identity TEXT NOT NULL, address TEXT NOT NULL,
    state TEXT NOT NULL, reply TEXT NOT NULL DEFAULT '', tried INTEGER,
    PRIMARY KEY (issue, identity)
) WITHOUT ROWID;
CREATE TABLE suppressed (identity TEXT PRIMARY KEY, since INTEGER NOT NULL);
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1;
"""
TO_FORMAT_2 = """
ALTER TABLE issues ADD COLUMN began REAL NOT NULL DEFAULT 0;
ALTER TABLE issues ADD COLUMN date TEXT NOT NULL DEFAULT '';
ALTER TABLE issues ADD COLUMN sketch TEXT NOT NULL DEFAULT '';
UPDATE issues SET began = (SELECT ifnull(min(tried), 0) FROM deliveries WHERE issue = issues.issue);
CREATE TABLE readers (
    identity TEXT PRIMARY KEY, address TEXT NOT NULL, name TEXT NOT NULL DEFAULT '',
    state TEXT NOT NULL, reason TEXT NOT NULL, detail TEXT NOT NULL DEFAULT '',
    since INTEGER NOT NULL, consent TEXT NOT NULL DEFAULT '', consented INTEGER
) WITHOUT ROWID;
INSERT INTO readers (identity, address, state, reason, since)
    SELECT identity, identity, 'suppressed', 'editor', since FROM suppressed;
DROP TABLE suppressed;
CREATE TABLE changes (issue INTEGER, identity TEXT NOT NULL, gained INTEGER NOT NULL);
CREATE TABLE bounces (
    identity TEXT NOT NULL, issue INTEGER NOT NULL, permanent INTEGER NOT NULL, reply TEXT NOT NULL,
    PRIMARY KEY (identity, issue)
) WITHOUT ROWID;
CREATE TABLE invitations (
    token TEXT PRIMARY KEY, identity TEXT NOT NULL, address TEXT NOT NULL, name TEXT NOT NULL,
    asked INTEGER NOT NULL, sent INTEGER, closed INTEGER
) WITHOUT ROWID;
CREATE TABLE letters (digest BLOB PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE notes (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO notes VALUES ('key', '{key}');
CREATE TABLE publications (
    issue INTEGER NOT NULL, step TEXT NOT NULL, state TEXT NOT NULL,
    detail TEXT NOT NULL DEFAULT '', at INTEGER NOT NULL, PRIMARY KEY (issue, step)
) WITHOUT ROWID;
PRAGMA user_version = 2;
"""
# Any change to these tables leaves a note, which `Ledger.checkpoint` takes away.
NOTE_CHANGES = "".join(
    f"""
    CREATE TRIGGER {table}_{change} AFTER {change} ON {table}
    WHEN NOT EXISTS (SELECT 1 FROM notes WHERE name = 'changed')
    BEGIN INSERT INTO notes VALUES ('changed', 'yes'); END;
    """
    for table in (
        "readers",
        "deliveries",
        "publications",
        "concerns",
        "waiting_copies",
        "farewells",
    )
    for change in ("insert", "update")
)
TO_FORMAT_3 = f"""
CREATE TABLE checkpoints (checkpoint TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE sealed (issue INTEGER PRIMARY KEY);
CREATE TABLE kept_letters (
    letter INTEGER PRIMARY KEY AUTOINCREMENT, address TEXT NOT NULL, name TEXT NOT NULL,
    subject TEXT NOT NULL, received INTEGER NOT NULL, text TEXT NOT NULL, outcome TEXT NOT NULL,
    digest BLOB NOT NULL UNIQUE
);
CREATE TABLE concerns (
    identity TEXT NOT NULL, letter INTEGER NOT NULL, address TEXT NOT NULL,
    undecided INTEGER NOT NULL, PRIMARY KEY (identity, letter)
) WITHOUT ROWID;
CREATE TABLE waiting_issues (issue INTEGER PRIMARY KEY, letter BLOB NOT NULL);
CREATE TABLE waiting_copies (
    identity TEXT NOT NULL, issue INTEGER NOT NULL, address TEXT NOT NULL, name TEXT NOT NULL,
    put_off INTEGER NOT NULL, PRIMARY KEY (identity, issue)
) WITHOUT ROWID;
CREATE TABLE farewells (
    identity TEXT NOT NULL, address TEXT NOT NULL, asked INTEGER NOT NULL, sent INTEGER
);
CREATE TABLE answers (
    issue INTEGER NOT NULL, identity TEXT NOT NULL, address TEXT NOT NULL, name TEXT NOT NULL,
    code TEXT NOT NULL, text TEXT NOT NULL, received INTEGER NOT NULL, digest BLOB NOT NULL UNIQUE
);
CREATE TABLE appearances (issue INTEGER PRIMARY KEY, at INTEGER NOT NULL);
ALTER TABLE invitations ADD COLUMN doubts INTEGER NOT NULL DEFAULT 0;
{NOTE_CHANGES}
INSERT INTO notes VALUES ('changed', 'yes');
PRAGMA user_version = 3;
"""


def connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=60, isolation_level="IMMEDIATE")


def format_of(database: sqlite3.Connection, problems: Problems) -> int:
    """0 for a database with nothing in it."""
    query = """
        SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)
        FROM pragma_application_id, pragma_user_version
    """
    application, version, tables = database.execute(query).fetchone()
    if tables and application != APPLICATION_ID:
        raise problems.fatal(Place(FILE), "send.ledger_foreign")
    if version > FORMAT:
        raise problems.fatal(Place(FILE), "send.ledger_newer", version=version)
    return int(version) if tables else 0


def prepare(database: sqlite3.Connection, problems: Problems) -> None:
    """Brings the database to today's format, in one transaction."""
    version = format_of(database, problems)
    # A record must outlive a power cut. On macOS only `fullfsync` gets it past the disk's cache.
    database.executescript("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
    if version < FORMAT:
        steps = [SCHEMA, TO_FORMAT_2.format(key=secrets.token_hex(32)), TO_FORMAT_3][version:]
        database.executescript(f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE;{''.join(steps)}COMMIT")


def make_ready(folder: Path, problems: Problems, *, create: bool) -> bool:
    """Says whether the folder now has a ledger. One that has vanished is never made anew."""
    path, version = folder / FILE, format_on_disk(folder, problems)
    if version == 0 and ((folder / NOTE).exists() or path.exists()):
        version = format_on_disk(folder, problems)  # another command may have just made it
        if version == 0:
            raise problems.fatal(Place(FILE), "send.ledger_lost")
    if version == 0 and not create:
        return False
    if version < FORMAT:
        with locked(folder / f"{FILE}.setup", lambda: None):
            set_up(folder, problems)
    if not (folder / NOTE).exists():
        write_note(folder, FILE, Witness([], []))
    for file in folder.glob(f"{FILE}*"):
        with suppress(OSError):  # some disks have no permissions
            file.chmod(OWNER_ONLY)
    return True


def format_on_disk(folder: Path, problems: Problems) -> int:
    if not (folder / FILE).exists():
        return 0
    with closing(connect(folder / FILE)) as database:
        return format_of(database, problems)


def set_up(folder: Path, problems: Problems) -> None:
    version = format_on_disk(folder, problems)
    with closing(connect(folder / FILE if version else ":memory:")) as database:
        if version == 1:
            save_copy(database, folder / BACKUP)
        prepare(database, problems)
        if version == 0:  # it appears whole, so an empty file is always one that was emptied
            save_copy(database, folder / FILE)


def save_copy(database: sqlite3.Connection, path: Path) -> None:
    unfinished = path.with_name(f"{path.name}.part")
    remove(unfinished)
    unfinished.touch(OWNER_ONLY)
    with closing(connect(unfinished)) as copy:
        database.backup(copy)
        copy.execute("PRAGMA journal_mode = WAL")
    remove(path)
    patiently(os.replace, unfinished, path)


def remove(database: Path) -> None:
    for suffix in "-wal", "-shm", "-journal", "":
        database.with_name(database.name + suffix).unlink(missing_ok=True)


def start_afresh(folder: Path, problems: Problems) -> None:
    """Lets a new ledger take the place of a lost one. A ledger that is there is left alone."""
    try:
        if format_on_disk(folder, problems) == 0:
            remove(folder / FILE)
            (folder / NOTE).unlink(missing_ok=True)
    except sqlite3.DatabaseError:
        return  # opening it says what is wrong


def erase_from_backup(folder: Path, identity: str) -> None:
    if (folder / BACKUP).exists():
        with closing(connect(folder / BACKUP)) as database:
            with database:
                for table in "deliveries", "suppressed":
                    database.execute(f"DELETE FROM {table} WHERE identity = ?", [identity])
            wipe_free_space(database)


def wipe_free_space(database: sqlite3.Connection) -> None:
    """A deleted row stays in the file, and in its log, until they are written again."""
    database.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
