"""Timing an issue, calling it off and taking it down, for a caller that never shows a header."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from msgspec.structs import replace

from zary.caller import Caller, Event
from zary.catalog import unheard
from zary.diagnostics import COMMAND_LINE, Place, Stopped
from zary.newsletter.autosave import save_typed
from zary.newsletter.publishing import publish
from zary.newsletter.writing import open_file, save_file
from zary.publish.approval import Store
from zary.publish.journal import only_publisher
from zary.publish.plan import PublishOptions
from zary.publish.planning import typed_header
from zary.read.folder import Content
from zary.read.header_values import parts_of, with_header_values
from zary.read.schedule import instant
from zary.read.settings import sound_site

CALLED_OFF = {"draft": "true", "publish_at": ""}


class CalledOff(Event, frozen=True):
    phrase = "app_publish.called_off"
    number: int


def publish_at(
    folder: Path, moment: datetime | None, options: PublishOptions, caller: Caller
) -> None:
    """At that moment by the club's clocks, or else now."""
    assert options.number is not None
    zone, now = sound_site(folder, caller.problems).timezone, time.time()
    if moment and instant(moment, zone) <= now:
        raise caller.problems.fatal(COMMAND_LINE, "app_publish.past")
    header, values = typed_header(Content(folder), options.number, caller), {}
    if moment:
        values["publish_at"] = f"{moment:%Y-%m-%d %H:%M}"
    elif header.publish_at and instant(header.publish_at, zone) > now:
        values["publish_at"] = ""
    with changed_if_approved(folder, header.file, values, caller):
        publish(folder, options, caller)


def call_off(folder: Path, number: int, caller: Caller) -> None:
    """The issue is a draft again. Unless a later one is scheduled, it needs no build or host."""
    problems = caller.problems
    with only_publisher(folder, caller):
        approval = (store := Store(folder)).load(problems)
        if not approval or not (issue := approval.issue(number)) or not issue.sources:
            raise problems.fatal(COMMAND_LINE, "app_publish.not_scheduled", number=number)
        rest = approval.without(number)
        if not any(other.sources and other.at >= issue.at for other in rest.issues):
            store.save(replace(rest, releases=[r for r in rest.releases if r.at < issue.at]))
            caller.tell(CalledOff(number))
            change_header(folder, issue.file, CALLED_OFF, caller)
            return
    with changed_if_approved(folder, issue.file, CALLED_OFF, caller):
        publish(folder, PublishOptions(), caller)


def take_down(folder: Path, number: int, options: PublishOptions, caller: Caller) -> None:
    """The issue is a draft again, and leaves the site with its pictures and attachments."""
    file = typed_header(Content(folder), number, caller).file
    with changed_if_approved(folder, file, CALLED_OFF, caller):
        publish(folder, replace(options, withdraw=number), caller)


@contextmanager
def changed_if_approved(
    folder: Path, file: str, values: Mapping[str, str], caller: Caller
) -> Iterator[None]:
    """A plan is made from the files, so the change comes first, and a "no" takes it back."""
    aside = Caller(unheard())  # which has not been cancelled
    earlier = Store(folder).load(aside.problems)
    before, after = change_header(folder, file, values, caller)
    try:
        yield
    except Exception:
        if before != after and Store(folder).load(aside.problems) == earlier:
            with suppress(Stopped):
                save_typed(folder, file, after, before, {}, aside)  # what was typed meanwhile stays
        raise


def change_header(
    folder: Path, file: str, values: Mapping[str, str], caller: Caller
) -> tuple[str, str]:
    """Gives the file's text before and after."""
    if not values or (opened := open_file(folder, file, caller)).data is None:
        return "", ""
    if parts_of(file, opened.text).values is None:
        raise caller.problems.fatal(Place(file, 1), "app_publish.odd_header")
    saved = save_file(folder, opened, with_header_values(file, opened.text, values), caller)
    return opened.text, saved.text
