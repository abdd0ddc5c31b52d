"""Whatever happens to a build, the output holds whole files, and nobody else's are lost."""

import os
import shutil
import subprocess
import sys

import pytest

from showcase import picture
from support import ZARY, files_in, zary, zary_here
from zary.engine.lock import locked

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs signals, rlimits or symlinks")

# The real command, killed just before its Nth change to the disk.
KILLED_AT = """
import os, signal, sys
from zary.cli import main
left = int(sys.argv[1])
def hook(event, args):
    global left
    writes = event == "open" and args[2] & (os.O_WRONLY | os.O_RDWR)
    if writes or event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir"):
        left -= 1
        if left == 0:
            os.kill(os.getpid(), signal.SIGKILL)
sys.dont_write_bytecode = True
sys.addaudithook(hook)
sys.exit(main(sys.argv[2:]))
"""


def published(out):
    return {name: data for name, data in files_in(out).items() if not name.startswith(".zary")}


@pytest.fixture
def change(newsletter, tmp_path):
    """A built newsletter whose content has changed since, with its outputs before and after."""
    newsletter.issue("One.")
    newsletter.issue("Two.", 2)
    newsletter.build()
    before = published(newsletter.folder / "build")
    (newsletter.folder / "content/issues/002.md").unlink()
    newsletter.issue("One, changed. " * 900)
    newsletter.issue("Three.", 3)
    shutil.copytree(newsletter.folder, tmp_path / "after")
    assert zary_here("build", tmp_path / "after", "--no-search").returncode == 0
    return before, files_in(tmp_path / "after" / "build")


@posix_only
def test_killed_at_any_change_to_the_disk_it_leaves_whole_files_and_the_next_build_is_right(
    newsletter, change, tmp_path
):
    before, after = change
    for moment in range(1, 1000, 3):
        club = shutil.copytree(newsletter.folder, tmp_path / f"killed{moment}")
        command = [sys.executable, "-c", KILLED_AT, str(moment), "build", club, "--no-search"]
        if subprocess.run(command, capture_output=True).returncode == 0:
            break
        for name, data in published(club / "build").items():
            assert data in (before.get(name), after.get(name)), (moment, name)
        assert zary_here("build", club, "--no-search").returncode == 0
        assert files_in(club / "build") == after, moment
    assert 30 < moment < 900


@posix_only
@pytest.mark.parametrize("room", [0, 5_000, 20_000])
def test_when_no_more_can_be_written_it_says_so_and_the_output_is_as_it_was(
    newsletter, change, room
):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    before, after = change
    quiet = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    done = zary("build", newsletter.folder, "--no-search", preexec_fn=limit, env=quiet)
    assert (done.returncode, "free space" in done.stderr) == (1, True)
    assert published(newsletter.folder / "build") == before
    newsletter.build()
    assert files_in(newsletter.folder / "build") == after


def test_a_second_build_waits_for_the_first(newsletter, change):
    before, after = change
    out = newsletter.folder / "build"
    command = [*ZARY, "build", newsletter.folder, "--no-search"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with locked(out / ".zary" / "lock", pytest.fail):
        builds = [subprocess.Popen(command, **pipes) for _ in range(2)]
        assert all(b"Waiting" in build.stdout.readline() for build in builds)
        assert published(out) == before
    assert [(build.communicate()[1], build.returncode) for build in builds] == [(b"", 0)] * 2
    assert files_in(out) == after


def test_other_files_in_the_output_outlive_every_build(newsletter):
    theirs = {"notes.txt": b"1", "site/CNAME": b"2", "site/issues/2/mine.html": b"3"}
    for name, data in theirs.items():
        newsletter.write(f"build/{name}", data)
    issue = newsletter.issue("Two.", 2)
    newsletter.build()
    issue.unlink()
    newsletter.build()
    left = files_in(newsletter.folder / "build")
    assert theirs.items() <= left.items()
    assert "site/issues/2/index.html" not in left


@pytest.mark.parametrize("name", ["site/index.html", "site/issues", "site/feed.xml/a", "mail"])
def test_somebody_elses_file_in_the_way_stops_the_build_before_any_change(newsletter, name):
    newsletter.issue("One.")
    newsletter.write(f"other/{name}", b"precious")
    done = zary_here("build", newsletter.folder, "-o", newsletter.folder / "other")
    assert (done.returncode, "Zary did not write it" in done.stderr) == (1, True)
    assert files_in(newsletter.folder / "other") == {name: b"precious"}


@pytest.mark.parametrize("out", ["content", "content/issues", "templates", "content/../content/x"])
def test_the_output_may_not_lie_among_the_sources(newsletter, out):
    newsletter.issue("One.")
    before = files_in(newsletter.folder)
    assert zary_here("build", newsletter.folder, "-o", newsletter.folder / out).returncode == 1
    assert files_in(newsletter.folder) == before


@posix_only
@pytest.mark.parametrize(
    "link", ["content/issues/a.png", "content/issues/002.md", "templates/static/logo.png"]
)
def test_a_symlink_publishes_nothing_from_outside(newsletter, tmp_path, link):
    (tmp_path / "private").write_bytes(picture())
    newsletter.write("content/issues/a.png", picture())
    newsletter.issue("![a](a.png)")
    newsletter.write(link, b"").unlink()
    (newsletter.folder / link).symlink_to(tmp_path / "private")
    assert [problem["code"] for problem in newsletter.problems()] == ["problem.outside"]


@posix_only
def test_a_symlink_in_the_output_is_never_written_or_deleted_through(newsletter, tmp_path):
    issue = newsletter.issue("Two.", 2)
    newsletter.build()
    moved = (newsletter.site / "issues").rename(tmp_path / "elsewhere")
    (newsletter.site / "issues").symlink_to(moved)
    before = files_in(moved)
    newsletter.issue("Changed.", 2)
    assert zary_here("build", newsletter.folder).returncode == 1
    issue.unlink()
    newsletter.build()
    assert files_in(moved) == before


def test_a_file_that_another_program_holds_for_a_moment_is_waited_for(
    newsletter, change, monkeypatch
):
    refusals, replace = [PermissionError()] * 2, os.replace

    def as_on_windows(*files):
        if refusals:
            raise refusals.pop()
        replace(*files)

    monkeypatch.setattr(os, "replace", as_on_windows)
    newsletter.build()
    assert files_in(newsletter.folder / "build") == change[1]


def test_no_file_has_a_name_that_windows_reserves(newsletter):
    settings = newsletter.folder / "content/site.yaml"
    settings.write_text(settings.read_text() + "rubrics: [Con]")
    newsletter.write("content/glossary.yaml", "- {term: aux, definition: x}")
    newsletter.write("content/issues/Нул.png", picture())
    for number in range(1, 11):
        newsletter.issue("## Con\n\n[All](rubrics/con/) aux ![a](Нул.png)", number)
    newsletter.build()
    names = {path.name.partition(".")[0] for path in newsletter.site.rglob("*")}
    assert (names & {"con", "aux", "nul"}, names >= {"con_", "aux_", "nul_"}) == (set(), True)
    assert "glossary/aux_/index.html" in newsletter.built("site/glossary/index.html")
    assert "rubrics/con_/" in newsletter.forms()[2]
