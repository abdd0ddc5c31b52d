"""What is still to go out, and who has yet to get what has. It builds nothing and asks no host."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from zary.caller import Caller
from zary.catalog import unheard
from zary.diagnostics import COMMAND_LINE
from zary.model.site import Site
from zary.newsletter.logins import passwords_of
from zary.publish.approval import ApprovedIssue, Store
from zary.publish.journal import Stage, Step, open_journal
from zary.read.folder import Content
from zary.read.settings import read_site
from zary.readers.ledger import State, open_ledger
from zary.secrets import TOKEN, Secret, deploy_secret, lasts
from zary.send.plan import kept_readers, plan


class Outlook(NamedTuple):
    site: Site | None  # as it was last approved
    scheduled: list[ApprovedIssue]
    unfinished: list[ApprovedIssue]
    settings_differ: bool  # from those with which a run from the clock works


class Reach(NamedTuple):
    """Of the readers on the kept list."""

    counts: Counter[State]
    due: int
    post_in_doubt: bool


def outlook(folder: Path, caller: Caller) -> Outlook:
    if not (approval := Store(folder).load(caller.problems)):
        return Outlook(None, [], [], settings_differ=False)
    site = read_site(Content(folder), unheard())
    return Outlook(
        approval.site,
        [issue for issue in approval.issues if issue.sources],
        [issue for issue in approval.issues if not issue.sources and issue.announce],
        settings_differ=routes_of(site) != routes_of(approval.site),
    )


def routes_of(site: Site) -> tuple[object, ...]:
    return site.base_url, site.deploy, site.telegram, replace(site.mail, place=COMMAND_LINE)


def missing_secrets(site: Site) -> list[Secret]:
    """Those that a run with nobody at hand would lack. SFTP and S3 may have keys of their own."""
    spared = deploy_secret(site.deploy) if site.deploy and site.deploy.kind != "ftps" else None
    wanted = (secret for secret in passwords_of(site) if secret != spared)
    return [s for s in wanted if not lasts(s) and not lasts(s._replace(variable=TOKEN))]


def reach(folder: Path, number: int, caller: Caller) -> Reach:
    with open_journal(folder, caller.problems, create=False) as journal:
        whom = plan(number, kept_readers(number, journal.ledger), journal.ledger)
        post = journal.find(number, Step.POST)
        return Reach(whom.counts, len(whom.due), bool(post and post.stage is Stage.UNCERTAIN))


def require_current_ledger(folder: Path, caller: Caller) -> None:
    with open_ledger(folder, caller.problems, create=False) as ledger:
        ledger.require_current()
