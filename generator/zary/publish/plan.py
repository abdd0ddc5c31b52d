"""What publishing an issue would do. Finding out changes nothing."""

from collections.abc import Collection
from pathlib import Path

from msgspec import Struct

from zary import build
from zary.audience.ledger import State
from zary.diagnostics import Problems
from zary.model.issue import Header
from zary.model.site import Site
from zary.publish.hosts import require_library
from zary.publish.journal import Stage, Step, open_journal
from zary.send import plan as mailing
from zary.send.preparation import require_server


class Plan(Struct, frozen=True):
    site: Site
    header: Header
    readers: int  # on the kept list
    letters: int  # those of them who are due to get the issue
    post: Stage | None


def foresee(folder: Path, number: int, problems: Problems, again: Collection[State] = ()) -> Plan:
    """Checks the newsletter with this issue in it, and stops at what would stop it halfway."""
    newsletter, header = build.with_issue(folder, number, problems)
    site = newsletter.edition.site
    if site.deploy:
        require_library(site.deploy, problems)
    with open_journal(folder, problems, create=False) as journal:
        readers = [reader.mailbox for reader in journal.ledger.roster.subscribed()]
        due = mailing.plan(number, readers, journal.ledger, again).due
        post = journal.find(number, Step.POST)
    if site.mail.smtp and due:
        if not site.mail.unsubscribe:
            problems.error(site.mail.place, "send.no_unsubscribe")
        require_server(site.mail, problems)
    return Plan(site, header, len(readers), len(due), post.stage if post else None)
