"""Finding out what a `zary publish` would do. It stops at whatever would stop it halfway."""

import time
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from msgspec.structs import replace

from zary import building
from zary.caller import Caller
from zary.catalog import unheard
from zary.model.issue import Header
from zary.publish.approval import ApprovedIssue, Release, Store
from zary.publish.built import Built, issues_among, site_digests
from zary.publish.calendars import refuse_unseen_moves
from zary.publish.draft import without_draft
from zary.publish.due import is_overdue
from zary.publish.hosts import SETTINGS, Connection
from zary.publish.journal import Journal, Stage, Step, open_journal
from zary.publish.manifest import Manifest, read_manifest
from zary.publish.page_titles import page_titles
from zary.publish.plan import Announcement, Plan, PublishOptions
from zary.publish.proposal import Proposal
from zary.publish.survey import compare, look_at_host, maybe_announced, refuse_unasked
from zary.read.folder import Content
from zary.read.header import read_header
from zary.read.settings import sound_site
from zary.readers.waiting_copies import WaitingCopies
from zary.send.delivery import check_number, require_server
from zary.send.plan import kept_readers, plan
from zary.write.eml import encode


def plan_publish(
    folder: Path, options: PublishOptions, store: Store, connection: Connection, caller: Caller
) -> Plan:
    """It changes nothing but the cache. The caller holds `only_publisher`."""
    problems, content = caller.problems, Content(folder)
    site, earlier = sound_site(folder, problems), store.load(problems)
    if (urlsplit(site.base_url).hostname or "").endswith(".example"):
        problems.warning(SETTINGS, "publish.sample_address", url=site.base_url)
    named = None if options.number is None else typed_header(content, options.number, caller)
    current = earlier.release_at(time.time()) if earlier else None
    with ExitStack() as stack:
        journal = stack.enter_context(open_journal(folder, problems, create=False))
        host = site.deploy and stack.enter_context(connection.host(site.deploy, keep=True))
        manifest = read_manifest(host) if host else manifest_of(current)
        announced = maybe_announced(manifest, journal.ledger, site)
        others = [i for i in (earlier.issues if earlier else ()) if i.number != options.number]
        called_off = [issue for issue in others if is_called_off(issue, content, journal)]
        carried = [issue for issue in others if issue not in called_off]
        out = {*announced, *issues_among(manifest.files), *issues_among(manifest_of(current).files)}
        proposal = Proposal(folder, site, named, carried, out, store, caller)
        dropped = [issue for issue in (earlier.issues if earlier else ()) if issue not in carried]
        never_went_up = any(issue.sources and issue.at <= proposal.now for issue in dropped)
        approval = proposal.approval(current, anew=never_went_up)
        release = approval.release_at(proposal.moment)
        assert release
        if current:
            refuse_unseen_moves(current, release, store, problems)
        built = Built(release.files, store.read, site.base_url)
        take_down = manifest.files if options.take_down is None else options.take_down
        take_down = [*take_down, *only_in_mail_of(options.withdraw, manifest)]
        survey = compare(built, manifest, site, announced, take_down)
        if host:
            look_at_host(survey, built, manifest, host, caller)
        meant = [page for page in survey.withdrawn if options.withdraw in issues_among([page])]
        overruled = [*survey.foreign, *survey.withdrawn] if options.anyway else meant
        refuse_unasked(survey, overruled, problems)
        overruled += sorted(set(compare(built, manifest, site, announced).kept) - set(survey.kept))
        issue, quiet, announcement = approval.issue(named.number) if named else None, "", None
        if issue:
            journal.ledger.require_current(manifest.witness)
            if quiet := reason_for_quiet(issue, options, journal):
                if quiet == "corrected" and not options.anyway:
                    check_number(issue.letter, False, journal.ledger, caller)
                # Letters that were approved before, and are held back, still go when they may.
                held = bool(
                    earlier and earlier.issue(issue.number) and journal.is_held(issue.number)
                )
                issues = [replace(i, announce=held) if i is issue else i for i in approval.issues]
                approval = replace(approval, issues=issues)
            else:
                announcement = plan_announcement(issue, options, journal, caller)
        copies = WaitingCopies(journal.ledger).released()
        if issue and announcement:  # which counts them
            copies.pop(issue.number, None)
    touched = [*survey.new, *survey.changed, *survey.unwanted]
    return Plan(
        approval=replace(approval, overruled=overruled),
        release=release,
        later=proposal.moment > proposal.now,
        survey=survey,
        titles={header.number: header.title for header in proposal.built[release.at].headers},
        page_titles=page_titles(touched, [current or release, release], store, site.title),
        edited=edited_issues(current, release),
        issue=issue,
        announcement=announcement,
        quiet=quiet,
        lift=without_draft(content, named.file, problems) if named and named.draft else None,
        called_off=called_off,
        withheld=list(proposal.withheld.values()),
        copies=copies,
        earlier=earlier,
        manifest=manifest,
    )


def typed_header(content: Content, number: int, caller: Caller) -> Header:
    """It is most often the last, so this spares a pass over the archive."""
    for file in reversed(content.issue_files()):
        header = read_header(content, file, unheard())
        if header and header.number == number:
            return header
    return building.with_issue(Path(content.root), number, caller)[1]  # which says what is wrong


def manifest_of(release: Release | None) -> Manifest:
    """With no `deploy`, the site is taken to be as it was last approved."""
    return Manifest(files=site_digests(release.files) if release else {})


def only_in_mail_of(number: int | None, manifest: Manifest) -> set[str]:
    own = {path for each, paths in manifest.mail.items() if each == number for path in paths}
    return own.difference(*(paths for each, paths in manifest.mail.items() if each != number))


def is_called_off(issue: ApprovedIssue, content: Content, journal: Journal) -> bool:
    """The editor has made it a draft, renumbered or deleted it, or left it for too long."""
    if not issue.sources:
        return is_overdue(issue, journal)
    header = read_header(content, issue.file, unheard())
    is_other = header and (header.draft or header.number != issue.number)
    return issue.file not in content.issue_files() or bool(is_other)


def reason_for_quiet(issue: ApprovedIssue, options: PublishOptions, journal: Journal) -> str:
    ledger, number = journal.ledger, issue.number
    if number < max({*ledger.imprints(), *ledger.sealed(), *journal.notes(Step.POST)}, default=0):
        return "older"
    if options.again or options.repost:
        return ""
    if number in ledger.sealed():
        return "sealed"
    note, sent = journal.find(number, Step.ISSUE), ledger.issue(number)
    is_finished = note and note.stage is Stage.DONE
    return "corrected" if is_finished and sent and sent[1] != encode(issue.letter).digest else ""


def plan_announcement(
    issue: ApprovedIssue, options: PublishOptions, journal: Journal, caller: Caller
) -> Announcement:
    ledger, problems, mail = journal.ledger, caller.problems, issue.letter.site.mail
    issue.letter.refuse_raw("publish.raw_text", problems)
    readers = kept_readers(issue.number, ledger)
    whom = plan(issue.number, readers if mail.smtp else [], ledger, options.again)
    if mail.smtp and readers:
        require_server(mail, problems, for_readers=True)
        if not options.anyway:
            check_number(issue.letter, bool(whom.due), ledger, caller)
    post = journal.may_post(issue.number, options.repost)
    return Announcement(len(readers), len(whom.due), post, whom.waiting)


def edited_issues(before: Release | None, after: Release) -> list[int]:
    """A page also changes with its neighbours, and its plain text does not."""
    old = before.files if before else {}
    texts = (path for path in after.files if path.startswith("mail/") and path.endswith(".txt"))
    return [
        int(Path(path).stem) for path in texts if old.get(path) not in (None, after.files[path])
    ]
