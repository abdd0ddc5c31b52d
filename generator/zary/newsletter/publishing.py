"""Publishing: the editor sees a plan and approves it, and only that goes out."""

from contextlib import closing
from pathlib import Path

from zary.caller import Caller, Event, GoAhead
from zary.catalog import own_words, unheard
from zary.editing import save
from zary.publish.approval import Store, planning_folder
from zary.publish.built import issues_among
from zary.publish.going_out import GoingOut
from zary.publish.hosts import Connection
from zary.publish.journal import only_publisher, open_journal
from zary.publish.owed import keep_list
from zary.publish.plan import Plan, PublishOptions
from zary.publish.planning import plan_publish
from zary.read.folder import Content
from zary.read.settings import settings_file, sound_site
from zary.readers.waiting_copies import WaitingCopies
from zary.send.delivery import Mailed
from zary.send.mailbox import LettersRead, take_in
from zary.send.review import review


class ConfirmPlan(GoAhead, frozen=True):
    phrase = "publish.ask"
    plan: Plan


class Lifted(Event, frozen=True):
    phrase = "publish.lifted"
    number: int


class Scheduled(Event, frozen=True):
    phrase = "publish.scheduled"
    number: int
    when: str


def publish(folder: Path, options: PublishOptions, caller: Caller) -> Mailed | None:
    """Tells the `Plan`, asks `ConfirmPlan`, and carries it out. Gives how the mail went, if any.

    The lock is not held during the question, or an open window would hold up Friday's issue.
    """
    settings_file(Content(folder), caller.problems)
    if options.number is not None and options.read_inbox:
        read_first(folder, caller)
    while True:
        with planning_folder(folder) as planned, closing(Connection(folder, caller)) as connection:
            store = Store(folder, planned)
            with only_publisher(folder, caller):
                plan = plan_publish(folder, options, store, connection, caller)
            caller.tell(plan)
            caller.go_ahead(ConfirmPlan(plan))
            with only_publisher(folder, caller):
                if store.load(unheard()) == plan.earlier:
                    return carry_out(folder, plan, options, store, connection, caller)


def read_first(folder: Path, caller: Caller) -> None:
    """So that the plan is true. Any trouble is met again, and told, by the step that it stops."""
    apart = caller.with_problems(unheard())
    with apart.carrying_on() as own:
        if letters := take_in(folder, sound_site(folder, own.problems).mail, own):
            own.tell(LettersRead(letters))
    with apart.carrying_on() as own:
        review(folder, own)


def carry_out(
    folder: Path,
    plan: Plan,
    options: PublishOptions,
    store: Store,
    connection: Connection,
    caller: Caller,
) -> Mailed | None:
    issue = plan.approval.issue(plan.issue.number) if plan.issue else None
    if issue and plan.lift:
        save(folder, [plan.lift], caller.problems)
        caller.tell(Lifted(issue.number))
    store.save(plan.approval)
    if issue and plan.later:
        caller.tell(Scheduled(issue.number, issue.when))
        send_copies(folder, plan, caller)
        return None
    with open_journal(folder, caller.problems, create=bool(issue)) as journal:
        with journal.ledger.transaction():
            WaitingCopies(journal.ledger).call_off(issues_among(plan.survey.withdrawn))
        going_out = GoingOut(
            folder, store, plan.approval, plan.release, options, journal, connection, caller
        )
        mailed = going_out.run(issue, bool(plan.announcement), plan)
    if not plan.announcement:
        send_copies(folder, plan, caller)
    return mailed


def send_copies(folder: Path, plan: Plan, caller: Caller) -> None:
    """Those that the plan names go, though it announces nothing now."""
    if plan.issue and plan.copies:
        site = plan.approval.site
        keep_list(folder, site, own_words(site.language, plan.approval.phrases), caller)
