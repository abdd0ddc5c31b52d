"""Who on a list is still due to get an issue."""

from collections import Counter
from collections.abc import Collection, Iterable

from msgspec import Struct

from zary.model.site import Mailbox
from zary.read.addresses import identity
from zary.readers.ledger import Ledger, State
from zary.readers.roster import Standing


class Plan(Struct, frozen=True):
    due: list[Mailbox]
    counts: Counter[State]  # of all the list's readers; those due count as pending
    waiting: list[Mailbox]  # would be due, but for a letter that the editor has to decide about


def plan(
    number: int, readers: Iterable[Mailbox], ledger: Ledger, again: Collection[State] = ()
) -> Plan:
    """`again` names the states, failed or uncertain, whose readers the editor wants tried anew."""
    tried = {identity(e.address): e.state for e in ledger.entries(number) if e.tried is not None}
    unsent = {State.PENDING, State.UNLISTED, State.WAITING}
    unknown = {*unsent, State.FAILED} if number in ledger.sealed() else ()
    roster, due, waiting, counts = ledger.roster, [], [], Counter[State]()
    for reader in readers:
        state = tried.get(identity(reader.address), State.PENDING)
        state = State.UNCERTAIN if state in unknown else state
        # `entries` has already weighed a failure against the retirement that it brought.
        if state not in (State.DELIVERED, State.FAILED) and roster.is_barred(reader.address):
            state = State.SUPPRESSED
        elif roster.is_waiting(reader.address):
            if state in unsent:
                state = State.WAITING
                waiting.append(reader)
        elif state in unsent or state in again:
            state = State.PENDING
            due.append(reader)
        counts[state] += 1
    # Whoever was tried before goes last, so one address that stops a run cannot block the rest.
    due.sort(key=lambda reader: identity(reader.address) in tried)
    return Plan(due, counts, waiting)


def kept_readers(number: int, ledger: Ledger) -> list[Mailbox]:
    """All who are subscribed, and those whom a failure of this very issue has retired."""
    failed = (entry for entry in ledger.entries(number) if entry.state is State.FAILED)
    found = (ledger.roster.find(entry.address) for entry in failed)
    retired = [r for r in found if r and r.state is Standing.BOUNCED and r.consent]
    return [reader.mailbox for reader in ledger.roster.subscribed() + retired]
