"""A backup, and what restoring may and may not do."""

import json
import zipfile

import pytest

from support import ROOT, zary_here
from zary import limits
from zary.caller import Caller, GoAhead
from zary.catalog import load_words
from zary.diagnostics import Problems, Stopped
from zary.newsletter import history
from zary.newsletter.backup import LABEL, back_up, restore
from zary.newsletter.readers import everyone, subscribe, suppress

FROZEN = ROOT / "tests/frozen/backup-1.zip"
ISSUE = "content/issues/001.md"


class Editor(Caller):
    def __init__(self, trusting=False):
        super().__init__(Problems(load_words("en")))
        self.trusting = trusting

    def ask(self, question):
        return self.trusting or isinstance(question, GoAhead)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def states(folder):
    return {reader.address: reader.state for reader in everyone(folder, Editor())}


def archive(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as file:
        for name, data in {LABEL: json.dumps({"format": 1}), **members}.items():
            file.writestr(name, data)
    return path


def test_the_frozen_backup_opens_in_an_empty_folder(tmp_path):
    assert restore(club := tmp_path / "club", FROZEN, Editor())
    assert states(club) == {"anna@a.example": "subscribed", "boris@b.example": "suppressed"}
    assert zary_here("check", club).returncode == 0


def test_restoring_loses_no_later_text_and_brings_back_nobody_who_has_left(newsletter, tmp_path):
    folder = newsletter.folder
    newsletter.issue("Old.")
    (picture := folder / "content/issues/dice.png").write_bytes(b"old picture")
    subscribe(folder, ["anna@a.example"], Editor())
    with (backup := tmp_path / "backup.zip").open("wb") as file:
        back_up(folder, file, Editor())
    newsletter.issue("New.")
    picture.write_bytes(b"new picture")
    newsletter.write("content/issues/002.md", "Later.")
    suppress(folder, ["anna@a.example"], Editor())
    assert not restore(folder, backup, Editor(trusting=True))
    assert "Old." in (folder / ISSUE).read_text()
    assert "New." in history.versions(folder, ISSUE)[0].path(folder).read_text()
    assert (folder / "content/issues/002.md").exists()
    assert picture.read_bytes() == b"old picture"
    assert [version.file for version in history.latest_versions(folder)] == [ISSUE]
    assert b"new picture" in [kept.read_bytes() for kept in folder.rglob("dice.png")]
    assert states(folder) == {"anna@a.example": "suppressed"}


def test_another_ledger_and_programs_come_only_at_the_editors_word(newsletter, tmp_path):
    subscribe(folder := newsletter.folder, ["own@o.example"], Editor())
    with zipfile.ZipFile(FROZEN) as frozen:
        members = {"delivery.sqlite3": frozen.read("delivery.sqlite3"), "widgets/own.py": "1"}
    backup = archive(tmp_path / "backup.zip", members)
    restore(folder, backup, Editor())
    assert ([*states(folder)], (folder / "widgets").exists()) == (["own@o.example"], False)
    restore(folder, backup, Editor(trusting=True))
    assert "anna@a.example" in states(folder)
    assert b"own@o.example" in next(folder.glob(".zary-replaced/*/delivery.sqlite3")).read_bytes()


@pytest.mark.parametrize(
    "members",
    [
        *({name: "x"} for name in ("../out", "content/../../out", "content/..\\out", "out")),
        *(
            {name: "x"}
            for name in ("content/C:x", "content/NUL.md", ".git/config", "content/link/x")
        ),
        {"delivery.sqlite3": "not a database"},
        {LABEL: '{"format": 2}'},
        {LABEL: "{"},
        {"content/large": bytes(200_000)},
    ],
)
def test_an_unsound_backup_changes_nothing(newsletter, tmp_path, monkeypatch, members):
    monkeypatch.setattr(limits, "BACKUP_BYTES", 100_000)
    (tmp_path / "elsewhere").mkdir()
    (newsletter.folder / "content/link").symlink_to(tmp_path / "elsewhere")
    backup = archive(tmp_path / "backup.zip", {"content/first.md": "x", **members})
    before = files_in(tmp_path)
    with pytest.raises(Stopped):
        restore(newsletter.folder, backup, Editor(trusting=True))
    assert files_in(tmp_path) == before


def test_a_damaged_backup_is_refused_or_whole(tmp_path):
    data = FROZEN.read_bytes()
    for at in range(0, len(data), 97):
        (backup := tmp_path / "backup.zip").write_bytes(data[:at] + b"\xff\xfe" + data[at + 2 :])
        try:
            restore(club := tmp_path / str(at), backup, Editor())
        except Stopped:
            assert not club.exists()
        else:
            assert len(states(club)) == 2
